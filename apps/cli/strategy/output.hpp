#pragma once

#include <optional>
#include <string>

#include "cli/options/outputs.hpp"
#include "cli/strategy/solution_report.hpp"
#include "mastermind/tree/format.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind::cli {

/// Where a strategy goes, and in which format.
struct StrategyOutput {
  std::string path;
  TreeFormat format;

  [[nodiscard]] bool is_stdout() const { return names_stdout(path); }
};

/// The output that --output and --format ask for, or nothing if neither is given. Throws Error, before any work is
/// done, if it cannot be written or the format cannot hold this strategy.
std::optional<StrategyOutput> chosen_output(const Arguments& arguments, const Rules& rules, std::span<const Row> rows,
                                            Outputs& outputs);

/// The path of --certificate, if that was given. Throws Error, before any work is done, if it cannot be written.
std::optional<std::string> chosen_certificate(const Arguments& arguments, Outputs& outputs);

void save_strategy(const StrategyTree& tree, const SolutionReport& report, const StrategyOutput& output);
void save_certificate(std::string_view certificate, const std::string& path);

}  // namespace mastermind::cli
