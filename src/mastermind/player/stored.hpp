#pragma once

#include <optional>

#include "mastermind/tree/tree.hpp"

namespace mastermind {

/// The first moves of a strategy from strategies/. They cover the positions that are too slow to search during a game.
struct StoredStrategy {
  StrategyNode root;
  bool proven;  ///< True if the whole strategy is proven optimal.
};

/// Returns the built-in strategy for these rules, if there is one. The names of the colours do not matter.
std::optional<StoredStrategy> stored_strategy(const Rules& rules);

}  // namespace mastermind
