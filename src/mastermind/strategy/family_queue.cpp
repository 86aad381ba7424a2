#include "mastermind/strategy/family_queue.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace mastermind {

void FamilyQueue::load(const ColorFamilies& families, Candidates secrets, const Symmetry& symmetry) {
  const Board& board = families.board();
  families_ = &families;
  secrets_ = secrets.size();
  classes_ = board.rules().pegs + 1;
  wanted_.resize(families.count());
  std::iota(wanted_.begin(), wanted_.end(), 0);
  // Symmetry can make a family redundant only if two colours are interchangeable, which is rare deep in a search.
  if (std::popcount(symmetry.swaps().absent) > 1 || std::popcount(symmetry.swaps().unused) > 1) {
    std::erase_if(wanted_,
                  [&](std::uint32_t family) { return !symmetry.are_lowest(board.colors(families.lowest(family))); });
  }
  groups_ = families.count_by_family(secrets);
}

void FamilyQueue::measure_classes() {
  sizes_.assign(wanted_.size() * classes_, 0);
  const std::size_t classes = classes_;  // a copy, which the stores below cannot alias
  for (const ColorFamilies::FamilyCount group : groups_) {
    const std::uint8_t* present = families_->present(group.family);
    std::uint32_t* sizes = sizes_.data();
    for (const std::uint32_t family : wanted_) {
      sizes[present[family]] += group.secrets;
      sizes += classes;
    }
  }
}

void FamilyQueue::rank_by_sum(const PartCosts& costs, Cost win_saving, Cost limit) {
  // An even split is cheapest only if the costs are convex, so lower the increments until they never decrease.
  steps_.assign(secrets_ + 1, std::numeric_limits<Cost>::max());
  for (std::size_t size = secrets_; size-- > 0;)
    steps_[size] = std::min(costs[size + 1] - costs[size], steps_[size + 1]);
  least_.clear();
  for (std::size_t p = 0; p < classes_; ++p) {
    least_.push_back(0);
    Cost least = p + 1 == classes_ ? -win_saving : 0;
    for (std::size_t dealt = 0, round = 0; dealt < secrets_; ++round) {
      for (std::size_t part = 0; part < answers_for(p) && dealt < secrets_; ++part, ++dealt) {
        least_.push_back(least += steps_[round]);
      }
    }
  }
  measure_classes();
  heap_.clear();
  words_.clear();
  const std::uint32_t* sizes = sizes_.data();
  for (const std::uint32_t family : wanted_) {
    Cost least = 0;
    for (std::size_t p = 0; p < classes_; ++p) least += least_[p * (secrets_ + 1) + *sizes++];
    if (least <= limit) heap_.push_back({least, family});
  }
  std::make_heap(heap_.begin(), heap_.end(), std::greater{});
}

void FamilyQueue::rank_by_largest_part(Cost limit) {
  // At best, a class is split evenly among its answers. A denominator that every number of answers divides turns those
  // divisions into multiplications.
  constexpr Cost denominator = 720'720;
  static_assert(max_pegs <= 16);
  std::array<Cost, max_pegs + 1> shares{};
  std::array<std::int32_t, max_pegs + 1> capacities{};
  for (std::size_t p = 0; p < classes_; ++p) {
    const auto answers = static_cast<Cost>(answers_for(p));
    shares[p] = denominator / answers;
    capacities[p] = static_cast<std::int32_t>(answers * std::min(limit, static_cast<Cost>(secrets_)));
  }
  // A family is dropped as soon as one of its classes overflows, which the largest groups cause soonest.
  std::sort(groups_.begin(), groups_.end(), [](const auto& a, const auto& b) { return a.secrets > b.secrets; });
  heap_.clear();
  words_.clear();
  for (const std::uint32_t family : wanted_) {
    const std::uint8_t* present = families_->present(family);
    auto room = capacities;
    const auto overflows = [&](const auto& group) { return (room[present[group.family]] -= group.secrets) < 0; };
    if (std::any_of(groups_.begin(), groups_.end(), overflows)) continue;
    Cost largest = 0;
    for (std::size_t p = 0; p < classes_; ++p) largest = std::max(largest, (capacities[p] - room[p]) * shares[p]);
    heap_.push_back({(largest + denominator - 1) / denominator, family});
  }
  std::make_heap(heap_.begin(), heap_.end(), std::greater{});
}

const GuessList* FamilyQueue::all(std::size_t longest) {
  for (const Entry& entry : heap_) families_->add_words(entry.family, words_);
  if (words_.size() * GuessList::word_guesses > longest) return nullptr;
  return &block_.emplace(families_->guesses(), words_);
}

const GuessList* FamilyQueue::next(Cost limit, CodeId last) {
  while (words_.size() < GuessList::block_words && !heap_.empty()) {
    const auto [least, family] = heap_.front();
    if (least > limit || (least == limit && families_->lowest(family) > last)) break;
    families_->add_words(family, words_);
    std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
    heap_.pop_back();
  }
  if (words_.empty()) return nullptr;
  const std::size_t kept = words_.size() - std::min(words_.size(), GuessList::block_words);
  block_.emplace(families_->guesses(), std::span(words_).subspan(kept));
  words_.resize(kept);
  return &*block_;
}

}  // namespace mastermind
