#pragma once

#include <span>
#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/coach/evidence.hpp"

namespace mastermind {

/// Finds the conflict and the repairs of rows that no code fits. The guesses must be legal, but the answers may be
/// impossible. It calls `searched_contradiction` on a huge board, and `listed_contradiction` otherwise.
Contradiction explain_contradiction(const Rules& rules, std::span<const Row> rows, const Work& work = {});

/// Explains a contradiction by going through every code. The counts are exact, and the result is complete unless `work`
/// stops.
Contradiction listed_contradiction(const Board& board, std::span<const Row> rows, const Work& work = {});
/// Explains a contradiction without listing the codes, within a fixed effort or else until the deadline of `work`.
Contradiction searched_contradiction(const Rules& rules, std::span<const Row> rows, const Work& work = {});

}  // namespace mastermind
