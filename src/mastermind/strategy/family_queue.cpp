#include "mastermind/strategy/family_queue.hpp"

#include <algorithm>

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
  for (const ColorFamilies::Kin kin : families.kin_among(secrets)) {
    const std::uint8_t* present = families.present(kin.family);
    std::uint32_t* sizes = sizes_.data();
    for (const std::uint32_t family : wanted_) {
      sizes[present[family]] += kin.secrets;
      sizes += classes;
    }
  }
}

template <typename Combine>
void FamilyQueue::rank(Cost limit, const Combine& combine) {
  heap_.clear();
  words_.clear();
  const std::uint32_t* sizes = sizes_.data();
  for (const std::uint32_t family : wanted_) {
    Cost least = 0;
    for (std::size_t p = 0; p < classes_; ++p) least = combine(least, least_[p * (secrets_ + 1) + *sizes++]);
    if (least <= limit) heap_.push_back({least, family});
  }
  std::make_heap(heap_.begin(), heap_.end(), std::greater{});
}

void FamilyQueue::rank_by_sum(const PartCosts& costs, Cost win_saving, Cost limit) {
  // An even cut is the cheapest only if each secret adds no less to a part than the one before: lower those that do
  // not.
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
  rank(limit, std::plus{});
}

void FamilyQueue::rank_by_largest_part(Cost limit) {
  least_.clear();
  for (std::size_t p = 0; p < classes_; ++p) {
    for (std::size_t size = 0; size <= secrets_; ++size) {
      least_.push_back(static_cast<Cost>((size + answers_for(p) - 1) / answers_for(p)));
    }
  }
  rank(limit, [](Cost a, Cost b) { return std::max(a, b); });
}

const GuessList* FamilyQueue::next(Cost limit, CodeId last) {
  constexpr std::size_t block_words = block_guesses / GuessList::word_guesses;
  while (words_.size() < block_words && !heap_.empty()) {
    const auto [least, family] = heap_.front();
    if (least > limit || (least == limit && families_->lowest(family) > last)) break;
    families_->add_words(family, words_);
    std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
    heap_.pop_back();
  }
  if (words_.empty()) return nullptr;
  const std::size_t kept = words_.size() - std::min(words_.size(), block_words);
  block_.emplace(families_->guesses(), std::span(words_).subspan(kept));
  words_.resize(kept);
  return &*block_;
}

}  // namespace mastermind
