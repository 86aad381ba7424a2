#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "mastermind/strategy/color_families.hpp"
#include "mastermind/strategy/symmetry.hpp"

namespace mastermind {

/// Hands out the guesses for one set a block at a time, by rising order of the least that their family can cost (see
/// ColorFamilies). A scan that has found a good guess so stops after a tenth of them or less. Some guesses come several
/// times. One for each thread.
class FamilyQueue {
 public:
  /// Leaves out the families that `symmetry` shows to be no better than a lower one. Rank the others next.
  void load(const ColorFamilies& families, Candidates secrets, const Symmetry& symmetry);

  /// A guess costs the sum of its parts, and `win_saving` less if it can win. No later limit is above `limit`.
  void rank_by_sum(const PartCosts& costs, Cost win_saving, Cost limit);
  /// A guess costs the size of its largest part.
  void rank_by_largest_part(Cost limit);

  /// One more block, which lasts until the next call. Null once every guess has been handed out that costs less than
  /// `limit`, or that costs just as much and is no higher than `last`.
  const GuessList* next(Cost limit, CodeId last = std::numeric_limits<CodeId>::max());
  /// An alternative to `next`: returns all the ranked guesses as one list, in no order, or null if they are more than
  /// `longest`. Call it once after ranking. The list is valid until the next call.
  const GuessList* all(std::size_t longest);

 private:
  struct Entry {
    Cost least;
    std::uint32_t family;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  /// One peg alone cannot be misplaced, so the last class has one answer fewer.
  [[nodiscard]] std::size_t answers_for(std::size_t present) const { return std::min(present + 1, classes_ - 1); }
  template <typename LeastCost>
  void rank(Cost limit, const LeastCost& least_cost);

  const ColorFamilies* families_ = nullptr;
  std::size_t secrets_ = 0;
  std::size_t classes_ = 0;
  std::vector<std::uint32_t> wanted_;  // families
  std::vector<std::uint32_t> sizes_;   // by wanted family and class
  std::vector<Cost> steps_;            // working space of `rank_by_sum`
  std::vector<Cost> least_;            // by class and size
  std::vector<Entry> heap_;
  std::vector<std::uint32_t> words_;  // of the families that have left the heap, not yet handed out
  std::optional<GuessList> block_;
};

}  // namespace mastermind
