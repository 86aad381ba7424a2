#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mastermind/text/explain.hpp"

namespace mastermind::cli {

/// Formats the steps by which an answer is worked out as a table, with a line for each step.
std::string scoring_table(const Rules& rules, const std::vector<ScoringStep>& steps, std::string_view indent = "");

}  // namespace mastermind::cli
