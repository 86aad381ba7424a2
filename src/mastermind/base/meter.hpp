#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "mastermind/base/stop_poller.hpp"

namespace mastermind {

/// An amount of computation. One unit takes a nanosecond or two, and is counted the same way on every machine.
using Effort = std::int64_t;

/// Adds a budget of effort to a StopPoller. It also polls a hundred times as often, starting with its first call.
/// A search that can pause and resume calls `count` and `lasts`; a recursive one calls `spend`, which throws.
class Meter : private StopPoller {
 public:
  static constexpr std::uint64_t no_budget = std::numeric_limits<std::uint64_t>::max() / 2;

  /// Until `watch` is called, the meter has no budget and never stops.
  Meter() = default;
  /// `work` must outlive the search.
  Meter(Effort budget, const Work& work) { watch(&work, std::max<Effort>(budget, 0)); }

  /// Polls `work` from now on, and allows `budget` more effort. `work` must outlive the search.
  void watch(const Work* work, std::uint64_t budget = no_budget) {
    StopPoller::watch(work);
    limit_ = spent() + budget;
    make_poll_due();
  }

  using StopPoller::count;
  using StopPoller::spent;
  using StopPoller::work;

  /// Returns whether some budget is left and no stop has been requested.
  bool lasts() {
    if (is_poll_due(search_poll_interval) && is_stopped()) limit_ = 0;
    return spent() < limit_;
  }

  /// Counts `effort`, and throws Stopped soon after the budget is spent or a stop is requested.
  void spend(std::uint64_t effort) {
    count(effort);
    if (is_poll_due(search_poll_interval) && (spent() > limit_ || is_stopped())) throw Stopped();
  }

 private:
  static constexpr std::uint64_t search_poll_interval = 200'000;

  std::uint64_t limit_ = no_budget;
};

}  // namespace mastermind
