#pragma once

#include <span>
#include <string>

#include "mastermind/puzzle/worked_steps.hpp"

namespace mastermind::cli {

/// Wrapped beside `label`. Prose is indented, which is how `read_board` tells it from rows.
void print_prose(const Message& message, const std::string& label = "  ");

/// A puzzle's rows, under its name, level and seed.
void print_clues(const Rules& rules, const Puzzle& puzzle, const Message& name);

/// One of the `steps`, with the rows that it cites, as the puzzle may have scrolled away.
void print_step(const Rules& rules, const Puzzle& puzzle, std::span<const WorkedStep> steps, std::size_t index);

/// Prints puzzles in the terminal, so that `hint` can read one back. Any answers come after them all.
void print_puzzles(const Rules& rules, std::span<const Puzzle> puzzles, bool with_answers, bool seed_was_given);

}  // namespace mastermind::cli
