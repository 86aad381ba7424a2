#include "cli/options/work.hpp"

#include <atomic>
#include <chrono>
#include <memory>

#include "terminal/interrupt.hpp"

namespace mastermind::cli {

Work chosen_work(const Arguments& arguments, double share) {
  Work work{.threads = arguments.integer("threads").value_or(0), .stop = interrupted};
  if (const auto seconds = arguments.seconds()) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(*seconds * share);
    work.stop = [deadline] { return interrupted() || std::chrono::steady_clock::now() >= deadline; };
    work.has_deadline = true;
  }
  return work;
}

Work chosen_work(const Arguments& arguments, ProgressBar& bar, double share) {
  if (const auto seconds = arguments.seconds()) bar.end_within(*seconds);
  return with_progress_bar(bar, chosen_work(arguments, share));
}

Work with_progress_bar(ProgressBar& bar, Work work) {
  // Work polls `stop` far more often than it calls `progress`, so the bar is refreshed there too, to keep its clock
  // moving.
  const auto reported = std::make_shared<std::atomic<double>>(0);
  work.progress = [&bar, reported](double fraction) { bar.update(*reported = fraction); };
  work.stop = [&bar, reported, stop = work.stop] {
    bar.update(*reported);
    return stop && stop();
  };
  return work;
}

Work finishing_work(ProgressBar& bar) {
  return with_progress_bar(bar, interrupted() ? Work{} : Work{.stop = interrupted});
}

}  // namespace mastermind::cli
