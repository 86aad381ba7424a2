#pragma once

#include <span>
#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/coach/evidence.hpp"

namespace mastermind {

/// The same for rows that are known to contradict each other. It takes one of the two ways below.
Contradiction explain_contradiction(const Rules& rules, std::span<const Row> rows, const Work& work = {});

/// By going through every code: exact, and complete unless `work` stops.
Contradiction listed_contradiction(const Board& board, std::span<const Row> rows, const Work& work = {});
/// Without listing the codes, within a fixed effort or else the work's deadline.
Contradiction searched_contradiction(const Rules& rules, std::span<const Row> rows, const Work& work = {});

}  // namespace mastermind
