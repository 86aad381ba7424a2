#pragma once

#include <cstdint>

#include "mastermind/kernel/board.hpp"
#include "mastermind/kernel/part_costs.hpp"

// The total of a set of candidates is the least sum, over its secrets, of the guesses that a strategy still makes.
// With a guess chosen, it is the size of the set plus the totals of the parts that do not win.

namespace mastermind {

/// The total of a set that cannot be solved in the guesses left. Real totals stay far below it.
inline constexpr Cost unsolvable = Cost{1} << 30;

/// The guesses left when there is no limit.
inline constexpr int unlimited = 255;

/// What is known of one set's total.
struct Bound {
  std::int32_t lower = 0;
  CodeId guess = 0;          ///< Reaches the total if `exact`; else makes the most parts, if `branching` is known.
  std::uint32_t branching = 0;  ///< The most parts that a guess makes, the win counting twice; 0 if not known.
  bool exact = false;        ///< `lower` is the total.
};

}  // namespace mastermind
