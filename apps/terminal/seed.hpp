#pragma once

#include <sys/random.h>

#include <cerrno>
#include <cstdint>

#include "mastermind/base/error.hpp"
#include "terminal/descriptor.hpp"

namespace mastermind::cli {

/// Returns 64 random bits from the operating system.
inline std::uint64_t system_seed() {
  std::uint64_t seed = 0;
  if (getentropy(&seed, sizeof seed) != 0) throw Error(Message("io.no_seed").with("cause", system_cause(errno)));
  return seed;
}

}  // namespace mastermind::cli
