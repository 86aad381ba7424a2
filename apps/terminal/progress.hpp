#pragma once

#include <chrono>
#include <limits>
#include <mutex>
#include <string>

#include "mastermind/base/message.hpp"

namespace mastermind::cli {

/// A progress bar on stderr, with the time left. It appears only in a terminal and only after half a second, and it
/// erases itself when it is destroyed. Any thread may update it.
class ProgressBar {
 public:
  explicit ProgressBar(const Message& label = Message("io.working"));
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  /// Reports the fraction of the work that is done, from 0 to 1.
  void update(double fraction);
  /// Tells the bar that the work has a time limit, counted from the bar's creation, so that it also advances with time.
  void end_within(double seconds) { allowed_seconds_ = seconds; }
  /// Erases the bar until the next update, so that other output can use its line.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  std::string label_;
  bool enabled_;
  Clock::time_point start_ = Clock::now();
  double allowed_seconds_ = std::numeric_limits<double>::infinity();
  std::mutex mutex_;  // guards the two members below
  Clock::time_point next_drawing_ = start_ + std::chrono::milliseconds(500);
  bool shown_ = false;
};

/// The text of a progress bar after `elapsed_seconds`. Parts are left out until it is narrower than `columns`.
std::string progress_line(const std::string& label, double fraction, double elapsed_seconds, int columns);

/// A duration in words, such as "42 s", "3 min 5 s", "2 h 10 min" or "4 days".
Message duration_message(double seconds);

}  // namespace mastermind::cli
