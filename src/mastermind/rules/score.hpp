#pragma once

#include <span>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// Returns the answer that `secret` gives to `guess`, which must have the same length. This is the reference
/// implementation of the feedback rules: every faster scorer is tested against it.
Feedback score(FeedbackRule rule, const Code& secret, const Code& guess);

/// Whether `secret` would have given the answer of every row.
bool is_consistent(FeedbackRule rule, const Code& secret, std::span<const Row> rows);

}  // namespace mastermind
