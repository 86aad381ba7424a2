#pragma once

#include <algorithm>
#include <cstddef>

#include "mastermind/search/bound.hpp"

namespace mastermind {

/// The least total that any set of a given size could have, when no guess spreads it over more than `branching`
/// (see Bound). A guess makes no more parts of a subset than of the set, so one branching serves all that follows.
///
/// Why it is sound: say that every set of m secrets totals at least `j * m - saving(j)`, as holds for j = 2 with a
/// saving of 1, since one secret at most is found by the first guess. A guess with k parts that do not win, and w
/// (0 or 1) that does, then totals at least `m + j * (m - w) - k * saving(j)`, where `k + 2 * w <= branching`.
class SizeBound {
 public:
  /// `answers` is how many there are, the win included.
  SizeBound(std::uint32_t branching, std::uint32_t answers)
      : probe_parts_(std::min(branching, answers - 1)), candidate_parts_(std::min(std::max(branching, 2U) - 2, answers - 1)) {}

  Cost operator()(std::size_t secrets) const {
    const auto size = static_cast<Cost>(secrets);
    Cost least = size;
    for (Cost j = 2, saving = 1; j * size - saving > least; ++j) {
      least = j * size - saving;
      saving = std::max(probe_parts_ * saving, j + candidate_parts_ * saving);
    }
    return least;
  }

  /// No larger set can be solved in this many guesses.
  [[nodiscard]] Cost capacity(int guesses) const {
    Cost most = 0;
    for (; guesses > 0 && most < unsolvable; --guesses) most = std::max(probe_parts_ * most, 1 + candidate_parts_ * most);
    return most;
  }

  /// No set of this size can be solved in fewer guesses.
  [[nodiscard]] int least_worst(std::size_t secrets) const {
    int guesses = 1;
    while (capacity(guesses) < static_cast<Cost>(secrets)) ++guesses;
    return guesses;
  }

 private:
  Cost probe_parts_;  // the most that a guess makes, if it cannot win
  Cost candidate_parts_;    // and besides the win, if it can
};

}  // namespace mastermind
