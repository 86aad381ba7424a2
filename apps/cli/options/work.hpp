#pragma once

#include "cli/options/arguments.hpp"
#include "mastermind/base/work.hpp"
#include "terminal/progress.hpp"

namespace mastermind::cli {

/// Work on --threads threads, which stops at Ctrl-C or once `share` of --time has passed, counted from this call.
Work chosen_work(const Arguments& arguments, double share = 1);

/// The same, reporting to `bar`, which must outlive it.
Work chosen_work(const Arguments& arguments, ProgressBar& bar, double share = 1);

/// `work`, reporting to `bar`, which must outlive it. The bar also moves on whenever the work asks whether to stop.
Work with_progress_bar(ProgressBar& bar, Work work);

/// For what is done with a result. It stops at Ctrl-C, unless one has already asked for the best so far.
Work finishing_work(ProgressBar& bar);

}  // namespace mastermind::cli
