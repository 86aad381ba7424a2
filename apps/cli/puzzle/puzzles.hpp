#pragma once

#include <span>
#include "cli/options/arguments.hpp"
#include "mastermind/game/game_id.hpp"
#include "mastermind/puzzle/puzzle.hpp"
#include "terminal/keyboard.hpp"

namespace mastermind::cli {

/// Prints puzzles in the terminal, so that `hint` can read one back. Any answers come after them all.
void print_puzzles(const Rules& rules, std::span<const Puzzle> puzzles, bool with_answers, bool seed_was_given);

/// Sets a person the puzzle of `id`, then others like it until they leave. Throws as `make_puzzle` does.
void solve_puzzles(GameId id, Keyboard& keyboard, const Arguments& arguments);

}  // namespace mastermind::cli
