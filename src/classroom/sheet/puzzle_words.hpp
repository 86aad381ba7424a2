#pragma once

#include "mastermind/puzzle/puzzle.hpp"

// The sentences about puzzles that the terminal and the worksheet share.

namespace mastermind::classroom {

Message level_name(Level level);

/// States a puzzle's rules: the pegs, the palette, whether colours repeat, and that exactly one code fits.
Message puzzle_goal(const Rules& rules);

/// What the worked answers mean by "present" and by "the 1st peg".
Message answer_vocabulary(const Rules& rules);

}  // namespace mastermind::classroom
