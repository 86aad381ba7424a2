#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "mastermind/strategy/color_families.hpp"
#include "mastermind/strategy/symmetry.hpp"

namespace mastermind {

/// A priority queue of the guesses for one set, ordered by a lower bound on the cost of their family (see
/// ColorFamilies). A scan that finds a good guess early can stop after a tenth of the guesses or fewer. A guess may be
/// returned more than once. Each thread needs its own queue.
class FamilyQueue {
 public:
  /// Starts on a new set, skipping the families that `symmetry` makes redundant. Call a `rank_by` function next.
  void load(const ColorFamilies& families, Candidates secrets, const Symmetry& symmetry);

  /// Ranks the families for a cost that is the sum over the parts, minus `win_saving` if the guess can win. Families
  /// that must cost more than `limit` are dropped.
  void rank_by_sum(const PartCosts& costs, Cost win_saving, Cost limit);
  /// Ranks the families by the size of a guess's largest part. Families that must exceed `limit` are dropped.
  void rank_by_largest_part(Cost limit);

  /// Returns the next block of guesses, which is valid until the next call. Returns null when no guess remains that
  /// could cost less than `limit`, or cost exactly `limit` with an ID of at most `last`.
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

  /// Returns how many answers have this many pegs present. When all are present there is one fewer than the usual
  /// `present + 1`, since exactly one peg cannot be misplaced.
  [[nodiscard]] std::size_t answers_for(std::size_t present) const { return std::min(present + 1, classes_ - 1); }
  void measure_classes();

  const ColorFamilies* families_ = nullptr;
  std::size_t secrets_ = 0;
  std::size_t classes_ = 0;
  std::vector<ColorFamilies::FamilyCount> groups_;  // the secrets of the set, counted by family
  std::vector<std::uint32_t> wanted_;               // the families that symmetry leaves
  std::vector<std::uint32_t> sizes_;  // the number of secrets, indexed by position in `wanted_`, then by class
  std::vector<Cost> steps_;           // scratch space for `rank_by_sum`
  std::vector<Cost> least_;           // the least cost of a class, indexed by class, then by size
  std::vector<Entry> heap_;
  std::vector<std::uint32_t> words_;  // words of families popped from the heap but not yet returned
  std::optional<GuessList> block_;
};

}  // namespace mastermind
