#pragma once

#include <cstddef>
#include <string_view>

#include "mastermind/base/error.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/tree/format.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind {

/// These limits cap the time and memory that reading a file can take. They allow for the largest listable board.
inline constexpr std::size_t max_strategy_bytes = std::size_t{1} << 30;
inline constexpr std::size_t max_strategy_nodes = std::size_t{1} << 25;
inline constexpr std::size_t max_strategy_depth = 100;

/// Thrown if a guess in a `braces` file does not fit `braces_rules`. The format stores no rules, so the caller's may be
/// wrong.
struct OtherBracesRules : Error {
  using Error::Error;
};

/// Returns `json` or `braces`, according to how `text` starts. Throws Error if it is neither.
TreeFormat detect_format(std::string_view text);

/// Reads a `json` or `braces` strategy from UTF-8 text. A `braces` file stores no rules, so it is read with
/// `braces_rules`. Every guess of the result is legal, but branches may be missing, which `verify` detects. Throws
/// Error, with a line and a column, if the text is invalid, and Stopped if `work` stops.
StrategyTree read_strategy(std::string_view text, const Rules& braces_rules = {}, const Work& work = {});

}  // namespace mastermind
