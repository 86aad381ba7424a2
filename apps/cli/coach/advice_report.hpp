#pragma once

#include <span>

#include "mastermind/game/assistant.hpp"
#include "mastermind/text/read_board.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {

/// Formats the advice as sentences and a table. Lists are indented, so that `read_board` does not take them for rows if
/// the output is pasted back. Without `all`, only the first few codes and repairs are shown.
Lines advice_lines(const assistant::View& view, bool all);

/// Formats the rows as `play` does when it prints plain lines.
Lines numbered_rows(const Rules& rules, std::span<const Row> rows);

/// Prints lines on stdout. If that is a terminal, long lines are wrapped between words.
void print_wrapped(const Lines& lines);

void print_paragraph(const Message& message);

/// Prints how a board was read. The assumed rules go to stdout, as part of the result, and the skipped lines to stderr.
void print_reading(const BoardReading& reading);

}  // namespace mastermind::cli
