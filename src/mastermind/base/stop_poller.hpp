#pragma once

#include <cstdint>

#include "mastermind/base/work.hpp"

namespace mastermind {

/// Makes a long loop interruptible: the loop reports its effort, and every so often this polls the Work for a stop.
/// The first poll comes only after some hundredths of a second. A shorter loop therefore always finishes, so a small
/// board gives a result however early it is stopped.
class StopPoller {
 public:
  /// Without a Work, nothing stops the loop.
  StopPoller() = default;
  /// `work` must outlive this object.
  StopPoller(const Work& work) : work_(&work) {}  // NOLINT(google-explicit-constructor): callers simply pass their Work
  explicit StopPoller(const Work* work) : work_(work) {}

  /// Polls `work` from now on, or nothing if it is null. The effort counted so far is kept.
  void watch(const Work* work) { work_ = work; }

  /// Counts `effort`, at a nanosecond or two a unit. Throws Stopped soon after a stop is requested.
  void tick(std::uint64_t effort) {
    count(effort);
    if (is_poll_due(poll_interval) && is_stopped()) throw Stopped();
  }

  /// Returns the Work that is polled, or null.
  [[nodiscard]] const Work* work() const { return work_; }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }

 protected:
  void count(std::uint64_t effort) { spent_ += effort; }
  void make_poll_due() { next_poll_ = spent_; }
  /// If a poll is due, schedules the next one `interval` later and returns true.
  bool is_poll_due(std::uint64_t interval) {
    if (spent_ < next_poll_) return false;
    next_poll_ = spent_ + interval;
    return true;
  }
  [[nodiscard]] bool is_stopped() const { return work_ != nullptr && work_->stop_requested(); }

 private:
  static constexpr std::uint64_t poll_interval = 20'000'000;

  const Work* work_ = nullptr;
  std::uint64_t spent_ = 0;
  std::uint64_t next_poll_ = poll_interval;
};

}  // namespace mastermind
