#pragma once

#include "mastermind/rules/rules.hpp"
#include "mastermind/search/options.hpp"

namespace mastermind {

/// How a search divides its memory. In all it may use `SearchOptions::memory`, plus as much again or 64 MB if that is
/// more.
struct MemoryPlan {
  std::size_t caches;  ///< Bytes for the caches, at most `SearchOptions::memory`.
  int threads;         ///< The threads that fit, at most as many as were requested.
};

/// Plans a search from a position that has `secrets` candidates. Throws TooLittleMemory if the board's lists and one
/// thread's buffers do not fit. That outcome is the same on every machine and for any number of threads.
MemoryPlan plan_memory(const Rules& rules, const SearchOptions& options, bool has_one_opening, std::size_t secrets,
                       int threads);

}  // namespace mastermind
