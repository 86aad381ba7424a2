#include "cli/strategy/time_budget.hpp"

#include <algorithm>
#include <cmath>

#include "mastermind/player/player.hpp"
#include "mastermind/player/solve.hpp"
#include "mastermind/rules/code_space.hpp"

namespace mastermind::cli {
namespace {

/// Estimates how long a stopped search needs to return, replay and write its strategy, less a delay too short to
/// notice.
double finishing_seconds(const Rules& rules, std::span<const Row> rows, std::optional<TreeFormat> written) {
  constexpr double seconds_per_effort = 1.5e-9;
  constexpr double unnoticed_seconds = 0.1;
  constexpr double effort_per_code_ruled_out = 50;
  const double codes = count_codes(rules, Role::secret);
  const double secrets = rows.empty() ? codes : static_cast<double>(count_consistent(rules, rows));
  const double effort = secrets * finishing_effort_per_secret + (codes - secrets) * effort_per_code_ruled_out;
  // The CSV format lists every game in full, so writing it takes longer than all the rest.
  const double with_output = written == TreeFormat::csv ? 2.5 : 1;
  return std::max(with_output * effort * seconds_per_effort - unnoticed_seconds, 0.0);
}

}  // namespace

TimeBudget::TimeBudget(const Arguments& arguments, const Rules& rules, std::span<const Row> rows,
                       std::optional<TreeFormat> written)
    : seconds_(arguments.seconds()),
      whole_(chosen_work(arguments)),
      reserved_seconds_(seconds_ ? finishing_seconds(rules, rows, written) : 0),
      searching_(chosen_work(arguments, std::max(1 - reserved_seconds_ / seconds_.value_or(1), 0.0))) {}

Work TimeBudget::solving(Strategy strategy, ProgressBar& bar) const {
  if (seconds_) bar.end_within(*seconds_);
  return with_progress_bar(bar, is_search(strategy) ? searching_ : whole_);
}

Work TimeBudget::replaying(Strategy strategy, ProgressBar& bar) const {
  return is_search(strategy) || !seconds_ ? finishing_work(bar) : with_progress_bar(bar, whole_);
}

void TimeBudget::throw_if_cut_short() const {
  if (!seconds_ || whole_.stop_requested()) return;
  // Building a first strategy seldom takes more than twice as long as replaying it, so three times the reserve is worth
  // suggesting. If the user already allowed that much, no figure is suggested.
  const double usual = std::ceil(3 * reserved_seconds_);
  const Message cause(*seconds_ < usual ? "solve.no_time_to_verify" : "solve.none_before_replay");
  throw TooLittleTime(
      cause.with("kept", Message::decimal(reserved_seconds_, 1)).with("needed", Message::decimal(usual, 0)));
}

}  // namespace mastermind::cli
