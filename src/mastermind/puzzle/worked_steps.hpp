#pragma once

#include <vector>

#include "mastermind/coach/findings.hpp"
#include "mastermind/puzzle/puzzle.hpp"

namespace mastermind {

/// One step of a worked answer, with what a front end needs to lay it out.
struct WorkedStep {
  Message words;
  RowNumbers rows{};      ///< The numbers of the clues that the step cites, from 1.
  bool supposed = false;  ///< The step holds only under the preceding supposition, which will prove false.
};

/// Returns the steps of `worked_answer` with their layout, and throws in the same cases.
std::vector<WorkedStep> worked_steps(const Rules& rules, const Puzzle& puzzle);

}  // namespace mastermind
