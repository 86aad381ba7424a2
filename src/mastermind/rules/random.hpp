#pragma once

#include <cstdint>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// Seeds that are drawn for people stay below this limit, to be easy to copy. The puzzles of a series depend on it, so
/// it must never change.
inline constexpr std::uint64_t short_seed_limit = 1'000'000'000;

/// A random generator, SplitMix64 (Steele, Lea and Flood, 2014). The standard distributions differ between C++
/// libraries, and a seed must give the same game everywhere and in every release: never change what these functions
/// return.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next();

  /// Draws uniformly from 0 to `bound` - 1. `bound` must be positive.
  std::uint64_t below(std::uint64_t bound);

 private:
  std::uint64_t state_;
};

/// Draws a secret, uniformly among the legal ones. The secret of a seed is the first one drawn from `Random(seed)`.
Code draw_secret(const Rules& rules, Random& random);

}  // namespace mastermind
