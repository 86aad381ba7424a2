#pragma once

#include <span>

#include "cli/options/arguments.hpp"
#include "mastermind/game/game_id.hpp"
#include "mastermind/puzzle/puzzle.hpp"
#include "terminal/keyboard.hpp"

namespace mastermind::cli {

/// Prints puzzles in a form that `hint` can read back. Any worked answers come after the last puzzle.
void print_puzzles(const Rules& rules, std::span<const Puzzle> puzzles, bool with_answers, bool seed_was_given);

/// Lets the player solve the puzzle of `id`, then others of the same level until they leave. Throws as `make_puzzle`
/// does.
void solve_puzzles(GameId id, Keyboard& keyboard, const Arguments& arguments);

}  // namespace mastermind::cli
