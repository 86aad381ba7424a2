#pragma once

#include <functional>

#include "mastermind/base/work.hpp"
#include "mastermind/strategy/position.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind {

/// Chooses the guess for a position of at least two candidates. `worker` is the thread's index in `parallel_for`.
using Chooser = std::function<CodeId(const Position&, int worker)>;

/// Builds the whole strategy that `choose` plays from `start`. Throws Stopped if `work` requests a stop.
StrategyNode grow_tree(const Board& board, const Position& start, const Chooser& choose, const Work& work);

}  // namespace mastermind
