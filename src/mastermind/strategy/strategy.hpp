#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "mastermind/base/names.hpp"

namespace mastermind {

/// The ways in which the computer chooses a guess; docs/solver.md describes each.
enum class Strategy : std::uint8_t {
  random,
  first,
  knuth,
  most_parts,
  expected_size,
  entropy,
  lookahead,
  optimal,
  best
};
constexpr std::array<std::string_view, 9> names_of(Strategy /*tag*/) {
  return {"random", "first", "knuth", "most-parts", "expected-size", "entropy", "lookahead", "optimal", "best"};
}

/// Returns whether the strategy looks more than one guess ahead.
constexpr bool is_search(Strategy strategy) { return strategy >= Strategy::lookahead; }

inline constexpr Strategy default_strategy = Strategy::best;

}  // namespace mastermind
