#pragma once

#include <span>

#include "mastermind/player/solve.hpp"
#include "mastermind/tree/totals.hpp"
#include "terminal/console.hpp"

namespace mastermind::cli {

/// The figures that `solve` prints about a solution. The tree is left out, so that --compare holds only one in memory.
struct SolutionReport {
  Rules rules;
  SolveOptions options;
  Code first;
  Totals totals;
  bool proven = false;
  std::optional<std::uint64_t> lower_bound{};
  int least_worst = 1;
  double seconds = 0;  ///< The solving time. It is left out of --json, whose output is the same on every run.
  bool stopped = false;
  int turns = 0;
};

/// Builds the report. The totals come from replaying every secret, so they do not depend on the solver being right.
SolutionReport report_on(const Solution& solution, const SolveOptions& options, double seconds, const Work& work);

void print_solution(const SolutionReport& report, Stream stream);
void print_solution_json(const SolutionReport& report);

/// Says why no strategy fits the options.
void print_no_solution(const Message& cause, bool as_json);

/// Prints the table of --compare. There must be at least one report, and all must be for the same rules.
void print_comparison(std::span<const SolutionReport> reports);
void print_comparison_json(std::span<const SolutionReport> reports);

}  // namespace mastermind::cli
