#pragma once

#include <optional>
#include <string>

#include "cli/options/arguments.hpp"
#include "mastermind/tree/format.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind::cli {

/// Where a strategy goes, and in which format.
struct StrategyOutput {
  std::string path;
  TreeFormat format;

  [[nodiscard]] bool is_stdout() const { return path == "-" || path == "/dev/stdout"; }
};

/// By --output and --format; nothing if neither is given. Throws Error now, before any work, if it cannot be done.
std::optional<StrategyOutput> chosen_output(const Arguments& arguments, const Rules& rules, std::span<const Row> rows);

void save_strategy(const StrategyTree& tree, const StrategyOutput& output);

}  // namespace mastermind::cli
