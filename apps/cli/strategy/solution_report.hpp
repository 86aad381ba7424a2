#pragma once

#include <span>

#include "mastermind/player/solve.hpp"
#include "mastermind/tree/totals.hpp"
#include "terminal/console.hpp"

namespace mastermind::cli {

/// What `solve` says of a solution. It holds no tree, so that a comparison keeps only one in memory.
struct SolutionReport {
  Rules rules;
  SolveOptions options;
  Code first;
  Totals totals;
  bool proven = false;
  std::optional<std::uint64_t> lower_bound{};
  int least_worst = 1;
  double seconds = 0;  ///< Left out of JSON, which is the same on every run.
  bool stopped = false;
  int turns = 0;
};

/// The totals come from replaying every secret, so the solver's word is never taken for them.
SolutionReport report_on(const Solution& solution, const SolveOptions& options, double seconds, const Work& work);

void print_solution(const SolutionReport& report, Stream stream);
void print_solution_json(const SolutionReport& report);

/// Says why no strategy fits the options.
void print_no_solution(const Message& cause, bool as_json);

/// There is at least one report, and all are for the same rules.
void print_comparison(std::span<const SolutionReport> reports);
void print_comparison_json(std::span<const SolutionReport> reports);

}  // namespace mastermind::cli
