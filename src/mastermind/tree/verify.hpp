#pragma once

#include <optional>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/tree/totals.hpp"
#include "mastermind/tree/tree.hpp"

// A second opinion on the solver: it shares nothing with it but the plain scorer.

namespace mastermind {

/// A secret that a strategy does not find.
struct Failure {
  Code secret;
  std::vector<Row> path;  ///< Its last row has no branch, or an illegal guess.
};

struct Verdict {
  Totals totals;                   ///< One game a secret. Only complete without a failure.
  std::optional<Failure> failure;  ///< For the lowest secret that fails.
};

/// Plays one game by `tree` and tells whether it is won. `path` receives its rows, and is reused from game to game.
bool replay(const StrategyTree& tree, const Code& secret, std::vector<Row>& path);

/// Replays every secret that fits the rows of `tree`. Throws Error if none does or the board cannot be listed, and
/// Stopped if `work` stops.
Verdict verify(const StrategyTree& tree, const Work& work = {});

/// The totals of a tree that is known to be whole. Throws std::logic_error if it is not.
Totals totals_of(const StrategyTree& tree, const Work& work = {});

/// Throws Error, naming a guess, unless every guess of `tree` could be the secret when it is played.
void require_consistent(const StrategyTree& tree);

Message describe(const Rules& rules, const Failure& failure);

}  // namespace mastermind
