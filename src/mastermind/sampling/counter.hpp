#pragma once

#include <map>
#include <optional>
#include <span>

#include "mastermind/base/meter.hpp"
#include "mastermind/rules/rules.hpp"

// Counts the secrets that fit some rows by dynamic programming, without visiting them. It fills one peg after another,
// and merges the prefixes that can be completed in the same ways. This is fast when the rows are few, use few colours
// or nearly win, however many codes fit. Otherwise the states soon outgrow the budget, and it gives up early. The
// guesses must be legal. Counts are doubles, so they are rounded from 2^53 on.

namespace mastermind {

template <typename Value>
struct Counted {
  std::optional<Value> value{};  ///< Empty if the counter gave up or was stopped.
  Effort effort = 0;             ///< The effort spent, whether or not it succeeded.
};

Counted<double> count_exactly(const Rules& rules, std::span<const Row> rows, const Work& work, Effort budget);

using CodesByAnswer = std::map<Feedback, double>;

/// Counts the secrets that fit `rows` by their answer to `guess`. It gives up under `positions`, whose marks are not
/// sums.
Counted<CodesByAnswer> count_by_answer(const Rules& rules, std::span<const Row> rows, const Code& guess,
                                       const Work& work, Effort budget);

}  // namespace mastermind
