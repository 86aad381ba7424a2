#include "cli/strategy/solving_time.hpp"

#include <algorithm>
#include <cmath>

#include "mastermind/player/player.hpp"
#include "mastermind/player/solve.hpp"
#include "mastermind/rules/code_space.hpp"

namespace mastermind::cli {
namespace {

/// What handing over a strategy and replaying it takes, beyond what nobody would notice.
double finishing_seconds(const Rules& rules, std::span<const Row> rows) {
  constexpr double seconds_per_effort = 1.5e-9;
  constexpr double unnoticed_seconds = 0.1;
  constexpr double effort_per_code_ruled_out = 50;
  const double codes = count_codes(rules, Role::secret);
  const double secrets = rows.empty() ? codes : static_cast<double>(count_consistent(rules, rows));
  const double effort = secrets * finishing_effort_per_secret + (codes - secrets) * effort_per_code_ruled_out;
  return std::max(effort * seconds_per_effort - unnoticed_seconds, 0.0);
}

}  // namespace

SolvingTime::SolvingTime(const Arguments& arguments, const Rules& rules, std::span<const Row> rows)
    : seconds_(arguments.seconds()),
      whole_(chosen_work(arguments)),
      kept_seconds_(seconds_ ? finishing_seconds(rules, rows) : 0),
      searching_(chosen_work(arguments, std::max(1 - kept_seconds_ / seconds_.value_or(1), 0.0))) {}

Work SolvingTime::solving(Strategy strategy, ProgressBar& bar) const {
  if (seconds_) bar.end_within(*seconds_);
  return shown_on(bar, is_search(strategy) ? searching_ : whole_);
}

Work SolvingTime::replaying(Strategy strategy, ProgressBar& bar) const {
  return is_search(strategy) || !seconds_ ? finishing_work(bar) : shown_on(bar, whole_);
}

void SolvingTime::refuse_if_cut_early() const {
  if (!seconds_ || whole_.stop_requested()) return;
  // A first strategy takes about as long to build as to replay.
  const double needed = std::ceil(2 * std::max(kept_seconds_, *seconds_));
  throw TooLittleTime(Message("solve.no_time_to_verify")
                          .with("kept", Message::decimal(kept_seconds_, 1))
                          .with("needed", Message::decimal(needed, 0)));
}

}  // namespace mastermind::cli
