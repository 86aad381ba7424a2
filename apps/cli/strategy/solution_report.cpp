#include "cli/strategy/solution_report.hpp"

#include <algorithm>
#include <stdexcept>

#include "cli/strategy/totals_report.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/rules_json.hpp"
#include "mastermind/tree/verify.hpp"
#include "terminal/json_output.hpp"

namespace mastermind::cli {
namespace {

/// The strategy's name, with every option that narrows what its proof claims, and a mark if the search was stopped.
std::string strategy_label(const SolutionReport& report, bool with_shared_options = true) {
  const SolveOptions& options = report.options;
  std::string label = std::string(name_of(options.strategy));
  if (with_shared_options && options.consistent) label += " --consistent";
  if (options.search.objective == Objective::worst) label += " --minimize worst";
  if (with_shared_options && options.first) label += " --first " + to_text(report.rules, *options.first);
  if (options.width != 0) label += " --width " + std::to_string(options.width);
  if (options.search.max_guesses != 0) label += " --max-guesses " + std::to_string(options.search.max_guesses);
  return report.stopped ? translate(Message("solve.stopped_label").with("strategy", label)) : label;
}

std::string solving_time(const SolutionReport& report) {
  return translate(Message("io.seconds").with("seconds", Message::decimal(report.seconds, 2)));
}

Message total_verdict(const SolutionReport& report) {
  if (report.proven) return Message("solve.proven_by_search");
  return report.lower_bound ? Message("solve.unproven_from").with("lower", *report.lower_bound)
                            : Message("solve.unproven");
}

Message worst_verdict(const SolutionReport& report) {
  const bool was_sought = report.options.search.objective == Objective::worst;
  if (report.totals.max() == report.least_worst) {
    return Message(was_sought ? "solve.proven_by_search" : "solve.proven_by_counting");
  }
  return was_sought ? Message("solve.unproven_from").with("lower", report.least_worst)
                    : Message("solve.worst_unsought");
}

Json solution_json(const SolutionReport& report) {
  Json json{{"strategy", name_of(report.options.strategy)},
            {"consistent", report.options.consistent},
            {"rules", rules_to_json(report.rules)},
            {"secrets", report.totals.games()},
            {"total", report.totals.total()},
            {"average", report.totals.average()},
            {"max", report.totals.max()},
            {"first", to_text(report.rules, report.first)},
            {"lengths", report.totals.lengths},
            {"proven", report.proven},
            {"max_proven", report.totals.max() == report.least_worst},
            {"max_lower_bound", report.least_worst}};
  for (const Row& row : report.options.rows) json["rows"].push_back(to_text(report.rules, row));
  if (report.options.first) json["first_given"] = true;
  if (const int limit = report.options.search.max_guesses; limit != 0) json["max_guesses"] = limit;
  if (report.options.width != 0) json["width"] = report.options.width;
  if (report.lower_bound) json["lower_bound"] = *report.lower_bound;
  if (report.stopped) json["stopped"] = true;
  add_turns_figure(json, report.totals, report.turns);
  return json;
}

/// One strategy's column in the comparison table. Strategies are columns so that any number of game lengths fits.
std::vector<std::string> comparison_column(const SolutionReport& report, int longest) {
  std::vector<std::string> cells{strategy_label(report, false)};
  for (const auto& figure : strategy_figures(report.rules, report.first, report.totals, report.turns))
    cells.push_back(figure.back());
  cells.push_back(solving_time(report));
  for (int length = 1; length <= longest; ++length) {
    cells.push_back(std::to_string(length <= report.totals.max() ? report.totals.lengths[length - 1] : 0));
  }
  return cells;
}

TableRows comparison_labels(const SolutionReport& any, int longest) {
  TableRows rows{{any.options.consistent ? "--consistent" : ""}};
  for (const auto& figure : strategy_figures(any.rules, any.first, any.totals, any.turns))
    rows.push_back({figure.front()});
  rows.push_back({translate(Message("solve.time"))});
  for (int length = 1; length <= longest; ++length) {
    rows.push_back({translate(Message("solve.won_at").with("guess", length))});
  }
  return rows;
}

}  // namespace

SolutionReport report_on(const Solution& solution, const SolveOptions& options, double seconds, const Work& work) {
  SolutionReport report{.rules = solution.tree.rules,
                        .options = options,
                        .first = solution.tree.root.guess,
                        .totals = totals_of(solution.tree, work),
                        .proven = solution.proven,
                        .lower_bound = solution.lower_bound,
                        .least_worst = solution.least_worst,
                        .seconds = seconds,
                        .stopped = solution.stopped};
  // The replay also checks the search's lower bounds: no real strategy can do better than they say.
  const std::uint64_t total = report.totals.total();
  if (report.totals.max() < report.least_worst || total < report.lower_bound.value_or(0) ||
      (report.proven && total != report.lower_bound)) {
    throw std::logic_error("the replay of the strategy contradicts what the search has proven");
  }
  return report;
}

void print_solution(const SolutionReport& report, Stream stream) {
  print_line(
      Message("solve.heading").with("strategy", strategy_label(report)).with("board", board_summary(report.rules)),
      stream);
  print_position(report.rules, report.options.rows, stream);
  TableRows figures = strategy_figures(report.rules, report.first, report.totals, report.turns);
  figures.push_back({translate(Message("solve.least_total")), translate(total_verdict(report))});
  figures.push_back({translate(Message("solve.least_worst")), translate(worst_verdict(report))});
  figures.push_back({translate(Message("solve.time")), solving_time(report)});
  print_figures_and_chart(figures, report.totals, stream);
}

void print_solution_json(const SolutionReport& report) { print_json(solution_json(report)); }

void print_no_solution(const Message& cause, bool as_json) {
  print_line(cause, Stream::err);
  if (as_json) print_json({{"total", nullptr}, {"problem", cause.in(Language::english)}});
}

void print_comparison(std::span<const SolutionReport> reports) {
  int longest = 0;
  for (const SolutionReport& report : reports) longest = std::max(longest, report.totals.max());
  TableRows rows = comparison_labels(reports.front(), longest);
  std::vector<Align> aligns{Align::left};
  for (const SolutionReport& report : reports) {
    const std::vector<std::string> column = comparison_column(report, longest);
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row].push_back(column[row]);
    aligns.push_back(Align::right);
  }
  print_line(Message("solve.compare_heading").with("board", board_summary(reports.front().rules)));
  print_position(reports.front().rules, reports.front().options.rows, Stream::out);
  write_text('\n' + format_table(rows, aligns));
}

void print_comparison_json(std::span<const SolutionReport> reports) {
  Json strategies = Json::array();
  for (const SolutionReport& report : reports) strategies.push_back(solution_json(report));
  print_json({{"strategies", strategies}});
}

}  // namespace mastermind::cli
