#pragma once

#include "mastermind/rules/rules.hpp"
#include "mastermind/search/options.hpp"

namespace mastermind {

/// How a search for a whole strategy keeps within `SearchOptions::memory` and as much again, or 64 MB if that is more.
struct MemoryPlan {
  std::size_t caches;  ///< Bytes; at most `SearchOptions::memory`.
  int threads;         ///< No more than were wanted.
};

/// For a search from a position of so many `secrets`. The lists of the board come first, and then a thread's buffers.
/// Throws TooLittleMemory if those do not fit, which is the same on every machine and for any number of threads.
MemoryPlan plan_memory(const Rules& rules, const SearchOptions& options, bool has_one_opening, std::size_t secrets,
                       int threads);

}  // namespace mastermind
