#pragma once

#include <string>

#include "mastermind/game/sitting.hpp"
#include "terminal/layout.hpp"

// The sentences that describe a game, shared by the board screen and the plain screen.

namespace mastermind::cli {

/// States the goal, the pegs, the repeats and the turns in a sentence or two. If the colours' names are `listed`
/// elsewhere on the screen, only their number is given.
std::string goal_text(const GameSetup& setup, bool listed = false);

/// Tips on how to type a guess or an answer, whichever this game asks for.
Lines typing_tips(const GameSetup& setup);

/// Tells the player what to do and how to type it: in full before the first row, and afterwards only how to answer.
Lines guidance_lines(const View& view);

/// Describes the current round of a match: the roles, the score and, before the first guess, how points are won.
Lines match_lines(const Sitting& sitting);

/// A row in canonical text and in words, as in `1. 1122=1,0 (1 well placed, 0 misplaced)`. Rows are numbered from 1.
std::string row_text(const View& view, int row);

/// Describes the state of play: the codes left, a contradiction, whose move it is in a match, or how the game ended.
Lines status_lines(const Sitting& sitting);

std::string hint_text(const Hint& hint);

Lines help_lines(const GameSetup& setup);

}  // namespace mastermind::cli
