#pragma once

#include <optional>
#include <span>
#include <utility>

#include "cli/options/work.hpp"
#include "mastermind/rules/rules.hpp"
#include "mastermind/strategy/strategy.hpp"
#include "mastermind/tree/format.hpp"

namespace mastermind::cli {

/// A search had no strategy when it had to stop, though --time was not up.
struct TooLittleTime : Stopped {
  explicit TooLittleTime(Message cause) : message(std::move(cause)) {}
  Message message;
};

/// --time for a whole `solve`, from now on. A quick strategy has all of it, to be built and replayed. A search could
/// use any time, so it stops early enough to have its best strategy replayed.
class TimeBudget {
 public:
  TimeBudget(const Arguments& arguments, const Rules& rules, std::span<const Row> rows,
             std::optional<TreeFormat> written = {});

  /// Both report to `bar`, which must outlive the work.
  [[nodiscard]] Work solving(Strategy strategy, ProgressBar& bar) const;
  [[nodiscard]] Work replaying(Strategy strategy, ProgressBar& bar) const;

  /// For work that stopped with nothing to show. Throws TooLittleTime unless the time is up, or Ctrl-C was the cause.
  void throw_if_cut_short() const;

 private:
  std::optional<double> seconds_;
  Work whole_;
  double reserved_seconds_;
  Work searching_;
};

}  // namespace mastermind::cli
