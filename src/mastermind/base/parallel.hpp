#pragma once

#include <cstddef>
#include <functional>

namespace mastermind {

/// Returns the number of threads to run: `threads`, or one for each core if it is 0. WebAssembly always gets 1.
int thread_count(int threads);

/// Calls `body(item, worker)` for every item below `items`, handing the items out in order. `worker` is below
/// `thread_count(threads)`, and two calls never have the same worker at once. If a call throws, no more are started and
/// the exception is rethrown. `body` must not call `parallel_for`.
void parallel_for(int threads, std::size_t items, const std::function<void(std::size_t, int)>& body);

}  // namespace mastermind
