#pragma once

#include <atomic>
#include <memory>

#include "mastermind/base/work.hpp"

namespace mastermind {

/// Returns a single-threaded Work that requests a stop after `allowed` polls, so that tests need no clock.
inline Work stopping_after(int allowed, bool has_deadline = false) {
  const auto polls = std::make_shared<std::atomic<int>>(0);
  return {.threads = 1, .stop = [=] { return ++*polls > allowed; }, .has_deadline = has_deadline};
}

}  // namespace mastermind
