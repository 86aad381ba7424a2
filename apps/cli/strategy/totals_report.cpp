#include "cli/strategy/totals_report.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "mastermind/rules/notation.hpp"

namespace mastermind::cli {
namespace {

/// Draws a bar in eighths of a column, rounded up so that a single game still shows.
std::string chart_bar(std::uint64_t games, std::uint64_t most_games, std::uint64_t columns) {
  constexpr std::array eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const std::uint64_t length = (games * columns * eighths.size() + most_games - 1) / most_games;
  std::string bar;
  for (std::uint64_t full = 0; full < length / eighths.size(); ++full) bar += "█";
  return bar + eighths.at(length % eighths.size());
}

std::string length_chart(const Totals& totals, Stream stream) {
  constexpr int widest_bar = 40;
  constexpr int room_for_numbers = 36;
  const int columns = std::clamp(terminal_columns(stream) - room_for_numbers, 1, widest_bar);
  const std::uint64_t most_games = *std::max_element(totals.lengths.begin(), totals.lengths.end());
  TableRows rows{{translate(Message("totals.guesses")), translate(Message("totals.games"))}};
  for (int length = 1; length <= totals.max(); ++length) {
    const std::uint64_t games = totals.lengths[length - 1];
    const double percent = 100.0 * static_cast<double>(games) / static_cast<double>(totals.games());
    rows.push_back({std::to_string(length), std::to_string(games),
                    translate(Message("io.percent").with("number", Message::decimal(percent, 1)))});
    if (games > 0) rows.back().push_back(styled(chart_bar(games, most_games, columns), "36", stream));
  }
  return format_table(rows, {Align::right, Align::right, Align::right});
}

std::uint64_t games_longer_than(const Totals& totals, int turns) {
  return std::accumulate(totals.lengths.begin() + std::min(turns, totals.max()), totals.lengths.end(),
                         std::uint64_t{0});
}

}  // namespace

Message board_summary(const Rules& rules) {
  return Message("totals.board")
      .with("pegs", rules.pegs)
      .with("colors", rules.colors())
      .with("feedback", name_of(rules.feedback))
      .with("repeats", name_of(rules.repeats));
}

void print_position(const Rules& rules, std::span<const Row> rows, Stream stream) {
  std::vector<Message> texts;
  for (const Row& row : rows) texts.push_back(Message::text(to_text(rules, row)));
  if (!rows.empty()) print_line(Message("totals.position").with("rows", Message::all_of(texts)), stream);
}

std::string average_text(const Totals& totals) { return translate(Message::decimal(totals.average(), 4)); }

TableRows strategy_figures(const Rules& rules, const Code& first, const Totals& totals, int turns) {
  TableRows figures{{translate(Message("totals.secrets")), std::to_string(totals.games())},
                    {translate(Message("totals.first")), to_text(rules, first)},
                    {translate(Message("totals.total")), std::to_string(totals.total())},
                    {translate(Message("totals.average")), average_text(totals)},
                    {translate(Message("totals.max")), std::to_string(totals.max())}};
  add_turns_figure(figures, totals, turns);
  return figures;
}

void add_turns_figure(TableRows& figures, const Totals& totals, int turns) {
  if (turns == 0) return;
  figures.push_back(
      {translate(Message("totals.lost").with("turns", turns)), std::to_string(games_longer_than(totals, turns))});
}

void add_turns_figure(Json& figures, const Totals& totals, int turns) {
  if (turns != 0) figures["lost"] = games_longer_than(totals, turns);
}

void print_figures_and_chart(const TableRows& figures, const Totals& totals, Stream stream) {
  write_text('\n' + format_table(figures) + '\n' + length_chart(totals, stream), stream);
}

}  // namespace mastermind::cli
