#include "mastermind/strategy/family_queue.hpp"

#include <algorithm>
#include <array>

namespace mastermind {

void FamilyQueue::load(const ColorFamilies& families, Candidates secrets, const Symmetry& symmetry) {
  const Board& board = families.board();
  families_ = &families;
  secrets_ = secrets.size();
  classes_ = board.rules().pegs + 1;
  wanted_.clear();
  for (std::uint32_t family = 0; family < families.count(); ++family) {
    if (symmetry.are_lowest(board.colors(families.lowest(family)))) wanted_.push_back(family);
  }
  sizes_.assign(wanted_.size() * classes_, 0);
  const std::size_t classes = classes_;  // a copy, which the stores below cannot alias
  for (const ColorFamilies::FamilyCount group : families.count_by_family(secrets)) {
    const std::uint8_t* present = families.present(group.family);
    std::uint32_t* sizes = sizes_.data();
    for (const std::uint32_t family : wanted_) {
      sizes[present[family]] += group.secrets;
      sizes += classes;
    }
  }
}

/// `least_cost(sizes)` is a lower bound on the cost of a family whose classes have these sizes.
template <typename LeastCost>
void FamilyQueue::rank(Cost limit, const LeastCost& least_cost) {
  heap_.clear();
  words_.clear();
  const std::uint32_t* sizes = sizes_.data();
  for (const std::uint32_t family : wanted_) {
    if (const Cost least = least_cost(sizes); least <= limit) heap_.push_back({least, family});
    sizes += classes_;
  }
  std::make_heap(heap_.begin(), heap_.end(), std::greater{});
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
  rank(limit, [&](const std::uint32_t* sizes) {
    Cost sum = 0;
    for (std::size_t p = 0; p < classes_; ++p) sum += least_[p * (secrets_ + 1) + sizes[p]];
    return sum;
  });
}

void FamilyQueue::rank_by_largest_part(Cost limit) {
  // At best, a class is split evenly among its answers. A denominator that every number of answers divides turns those
  // divisions into multiplications.
  constexpr Cost denominator = 720'720;
  static_assert(max_pegs <= 16);
  std::array<Cost, max_pegs + 1> shares{};
  for (std::size_t p = 0; p < classes_; ++p) shares[p] = denominator / static_cast<Cost>(answers_for(p));
  rank(limit, [&](const std::uint32_t* sizes) {
    Cost largest = 0;
    for (std::size_t p = 0; p < classes_; ++p) largest = std::max(largest, sizes[p] * shares[p]);
    return (largest + denominator - 1) / denominator;
  });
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
