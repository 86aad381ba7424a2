#pragma once

#include <span>
#include <string>

#include "mastermind/base/json.hpp"
#include "mastermind/rules/rules.hpp"
#include "mastermind/tree/totals.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

// What solve, verify and simulate print alike.

namespace mastermind::cli {

/// "4 pegs, 6 colours, feedback: pegs, repeats: both".
Message board_summary(const Rules& rules);

/// Says which rows a strategy starts from, if any.
void print_position(const Rules& rules, std::span<const Row> rows, Stream stream);

/// With enough decimals to tell close strategies apart.
std::string average_text(const Totals& totals);

/// A label and a value a line: secrets, first guess, total, average, worst case, and `add_turns_figure`.
TableRows strategy_figures(const Rules& rules, const Code& first, const Totals& totals, int turns);

/// Games are always played to their end. With `turns`, which is --turns or 0, these say how many it would have lost.
void add_turns_figure(TableRows& figures, const Totals& totals, int turns);
void add_turns_figure(Json& figures, const Totals& totals, int turns);

/// Prints the figures, then a bar chart of the lengths of the games.
void print_figures_and_chart(const TableRows& figures, const Totals& totals, Stream stream = Stream::out);

}  // namespace mastermind::cli
