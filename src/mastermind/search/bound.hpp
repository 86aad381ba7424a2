#pragma once

#include <cstdint>

#include "mastermind/kernel/board.hpp"
#include "mastermind/kernel/part_costs.hpp"

// The "total" of a set of candidates is the least possible number of further guesses, summed over all its secrets. For
// a given first guess, it is the size of the set plus the totals of the parts that do not win.

namespace mastermind {

/// The total of a set that cannot be solved in the guesses left. Real totals stay far below it.
inline constexpr Cost unsolvable = Cost{1} << 30;

/// The value of `guesses_left` when there is no limit on guesses.
inline constexpr int unlimited = 255;

/// What the search knows about one set's total.
///
/// The "branching factor" of a guess is its number of parts, with the win counted twice. That of a set is the highest
/// over all guesses. Certificates call it the spread.
struct Bound {
  std::int32_t lower = 0;
  CodeId guess = 0;  ///< The best guess if `exact`. Otherwise, if `branching` is known, a guess that reaches it.
  std::uint32_t branching = 0;  ///< The set's branching factor, or 0 if it is not known.
  bool exact = false;           ///< True if `lower` is the total itself.
};

}  // namespace mastermind
