#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "mastermind/base/stop_poller.hpp"
#include "mastermind/kernel/part_costs.hpp"
#include "mastermind/strategy/strategy.hpp"

// A guess splits the codes still possible into parts, one for each answer. A one-step heuristic gives each part a
// cost from its size alone, and plays the guess that costs least.

namespace mastermind {

constexpr bool is_heuristic(Strategy strategy) { return strategy >= Strategy::knuth && strategy <= Strategy::entropy; }

/// Returns the cost of a part of each size from 0 to `largest`. May throw Stopped.
std::vector<Cost> heuristic_costs(Strategy heuristic, std::size_t largest, StopPoller poller = {});

/// Combines the costs of two parts: Knuth's heuristic takes the maximum, and the others take the sum.
constexpr Cost combine(Strategy heuristic, Cost a, Cost b) {
  return heuristic == Strategy::knuth ? std::max(a, b) : a + b;
}

}  // namespace mastermind
