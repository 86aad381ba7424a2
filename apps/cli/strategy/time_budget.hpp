#pragma once

#include <optional>
#include <span>
#include <utility>

#include "cli/options/work.hpp"
#include "mastermind/rules/rules.hpp"
#include "mastermind/strategy/strategy.hpp"
#include "mastermind/tree/format.hpp"

namespace mastermind::cli {

/// Thrown when a search has found no strategy by its own deadline, although the time reserved for the replay is left.
struct TooLittleTime : Stopped {
  explicit TooLittleTime(Message cause) : message(std::move(cause)) {}
  Message message;
};

/// Divides --time, counted from construction, between building a strategy and verifying it by replaying every secret. A
/// quick strategy has all the time for both. A search would use all it is given, so it is stopped early enough for its
/// best strategy to be replayed.
class TimeBudget {
 public:
  TimeBudget(const Arguments& arguments, const Rules& rules, std::span<const Row> rows,
             std::optional<TreeFormat> written = {});

  /// The Work for each of the two stages. It reports to `bar`, which must outlive it.
  [[nodiscard]] Work solving(Strategy strategy, ProgressBar& bar) const;
  [[nodiscard]] Work replaying(Strategy strategy, ProgressBar& bar) const;

  /// Called when solving has stopped with no strategy. Throws TooLittleTime, unless --time is really up or Ctrl-C was
  /// pressed.
  void throw_if_cut_short() const;

 private:
  std::optional<double> seconds_;
  Work whole_;
  double reserved_seconds_;
  Work searching_;
};

}  // namespace mastermind::cli
