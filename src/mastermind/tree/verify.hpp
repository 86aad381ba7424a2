#pragma once

#include <optional>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/tree/totals.hpp"
#include "mastermind/tree/tree.hpp"

// Checks strategies independently of the solver, with which it shares only the plain scorer.

namespace mastermind {

/// A secret that a strategy does not find.
struct Failure {
  Code secret;
  /// The game as far as it went. Its last row has an illegal guess, or an answer with no branch.
  std::vector<Row> path;
};

struct Verdict {
  Totals totals;                   ///< Counts one game for each secret. It is incomplete if there is a failure.
  std::optional<Failure> failure;  ///< The lowest secret that the strategy fails on, if any.
};

/// Plays one game by `tree`, and returns whether it is won. `path` is overwritten with its rows, so its memory can be
/// reused.
bool replay(const StrategyTree& tree, const Code& secret, std::vector<Row>& path);

/// Replays every secret that fits the rows of `tree`. Throws Error if none fits or the board is too large to list, and
/// Stopped if `work` stops.
Verdict verify(const StrategyTree& tree, const Work& work = {});

/// Returns the totals of a tree that is known to win every game. Throws std::logic_error if it does not.
Totals totals_of(const StrategyTree& tree, const Work& work = {});

/// Throws Error, naming a guess, unless every guess of `tree` could be the secret when it is played.
void require_consistent(const StrategyTree& tree);

Message describe(const Rules& rules, const Failure& failure);

}  // namespace mastermind
