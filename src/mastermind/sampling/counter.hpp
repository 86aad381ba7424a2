#pragma once

#include <map>
#include <optional>
#include <span>

#include "mastermind/base/meter.hpp"
#include "mastermind/rules/rules.hpp"

// Counts the secrets that fit some rows without visiting them. It fills one peg after another, and merges the
// prefixes that can be finished in the same ways. That is quick when the rows are few, use few colours or nearly
// win, however many codes fit. Otherwise the prefixes soon grow too many for the budget, and it gives up early.
// The guesses are legal. A count is a double, so it is rounded from 2^53 on.

namespace mastermind {

template <typename Value>
struct Counted {
  std::optional<Value> value{};  ///< Empty if the counter gave up, or the work stopped.
  Effort effort = 0;             ///< What it took either way.
};

Counted<double> count_exactly(const Rules& rules, std::span<const Row> rows, const Work& work, Effort budget);

using CodesByAnswer = std::map<Feedback, double>;

/// How many of those secrets would give each answer to `guess`. It gives up under `positions`: marks are not sums.
Counted<CodesByAnswer> count_by_answer(const Rules& rules, std::span<const Row> rows, const Code& guess,
                                       const Work& work, Effort budget);

}  // namespace mastermind
