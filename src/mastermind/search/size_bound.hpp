#pragma once

#include <algorithm>
#include <cstddef>

#include "mastermind/search/bound.hpp"

namespace mastermind {

/// Lower bounds that depend only on a set's size and its branching factor (see Bound). A guess makes no more parts of a
/// subset than of the set, so the same factor holds for the rest of the game.
///
/// Why it is sound, by induction on j: suppose that every set of m secrets totals at least `j * m - saving(j)`. This
/// holds for j = 2 with a saving of 1, since the first guess finds at most one secret. A guess with k parts that do not
/// win, and w (0 or 1) that does, then totals at least `m + j * (m - w) - k * saving(j)`, where `k + 2 * w <=
/// branching`.
class SizeBound {
 public:
  /// `answers` is the number of possible answers, including the win.
  SizeBound(std::uint32_t branching, std::uint32_t answers)
      : probe_parts_(std::min(branching, answers - 1)),
        candidate_parts_(std::min(std::max(branching, 2U) - 2, answers - 1)) {}

  Cost operator()(std::size_t secrets) const {
    const auto size = static_cast<Cost>(secrets);
    Cost least = size;
    for (Cost j = 2, saving = 1; j * size - saving > least; ++j) {
      least = j * size - saving;
      saving = std::max(probe_parts_ * saving, j + candidate_parts_ * saving);
    }
    return least;
  }

  /// Returns an upper bound on the size of a set that can be solved in this many guesses.
  [[nodiscard]] Cost capacity(int guesses) const {
    Cost most = 0;
    for (; guesses > 0 && most < unsolvable; --guesses)
      most = std::max(probe_parts_ * most, 1 + candidate_parts_ * most);
    return most;
  }

  /// Returns a lower bound on the worst case of a set of this size.
  [[nodiscard]] int least_worst(std::size_t secrets) const {
    int guesses = 1;
    while (capacity(guesses) < static_cast<Cost>(secrets)) ++guesses;
    return guesses;
  }

 private:
  Cost probe_parts_;      // the most parts that a guess can make if it cannot win
  Cost candidate_parts_;  // the most parts, not counting the win, that a candidate can make
};

}  // namespace mastermind
