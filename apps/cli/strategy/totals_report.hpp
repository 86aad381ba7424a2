#pragma once

#include <span>
#include <string>

#include "mastermind/base/json.hpp"
#include "mastermind/rules/rules.hpp"
#include "mastermind/tree/totals.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

// The figures and the chart that `solve`, `verify` and `simulate` all print.

namespace mastermind::cli {

/// The rules on one line, such as "4 pegs, 6 colours (--feedback pegs, --repeats both)".
Message board_summary(const Rules& rules);

/// Says which rows a strategy starts from, if any.
void print_position(const Rules& rules, std::span<const Row> rows, Stream stream);

/// The average length of a game, with enough decimals to tell close strategies apart.
std::string average_text(const Totals& totals);

/// A table of labels and values: secrets, first guess, total, average, worst case and, with `turns`, games lost.
TableRows strategy_figures(const Rules& rules, const Code& first, const Totals& totals, int turns);

/// Adds how many games would be lost under --turns, unless `turns` is 0. The other figures play every game to its end.
void add_turns_figure(TableRows& figures, const Totals& totals, int turns);
void add_turns_figure(Json& figures, const Totals& totals, int turns);

/// Prints the figures, then a bar chart of the lengths of the games.
void print_figures_and_chart(const TableRows& figures, const Totals& totals, Stream stream = Stream::out);

}  // namespace mastermind::cli
