#pragma once

#include <exception>
#include <functional>

namespace mastermind {

/// Controls long work: its threads, when it stops, and where it reports progress. The library reads no clock and
/// catches no signal, so the caller does that in these callbacks. Any thread may call them, and often, so they must be
/// quick and thread-safe.
struct Work {
  int threads = 0;                         ///< How many threads to use; 0 uses every core.
  std::function<bool()> stop{};            ///< Returns whether the work should stop now. May be empty.
  std::function<void(double)> progress{};  ///< Receives the fraction done, from 0 to 1. May be empty.
  /// True if `stop` is a time limit. Work that can keep improving its result then goes on until the limit.
  bool has_deadline = false;

  [[nodiscard]] bool stop_requested() const { return stop && stop(); }
  void report(double fraction) const {
    if (progress) progress(fraction);
  }
};

/// Thrown when a stop is requested before there is any result to return.
struct Stopped : std::exception {
  [[nodiscard]] const char* what() const noexcept override { return "stopped"; }
};

}  // namespace mastermind
