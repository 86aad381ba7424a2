#pragma once

#include <span>

#include "mastermind/sampling/consistent_search.hpp"
#include "mastermind/strategy/heuristic.hpp"

namespace mastermind {

/// Returns whether a strategy can work from a sample. The other strategies need the list of all codes.
constexpr bool works_on_samples(Strategy strategy) {
  return strategy == Strategy::best || strategy == Strategy::random || is_heuristic(strategy);
}

struct SampleOptions {
  Strategy strategy = Strategy::best;  ///< Must satisfy `works_on_samples`.
  bool consistent = false;             ///< Guess only codes that are still possible.
  std::uint64_t seed = 0;              ///< The seed of the `random` strategy.
  Effort budget = sampling_budget;     ///< Ignored if the Work has a deadline.
  /// Spend a few more seconds to find every solution, if the rule is `placed` and few codes seem to fit.
  bool solves_riddles = false;
};

struct SampledGuess {
  Code guess;
  Sample sample;  ///< The sample that the guess was chosen from. It has no codes if none that fits was found in time.
};

/// Chooses a guess on a board of any size, without listing its codes. It always works for about a millisecond, even if
/// a stop is already requested. Throws Error if the rows are proven contradictory or have an illegal guess. Throws
/// Stopped if the guess must be consistent and no code that fits was found.
SampledGuess guess_by_sample(const Rules& rules, std::span<const Row> rows, const SampleOptions& options,
                             const Work& work = {});

}  // namespace mastermind
