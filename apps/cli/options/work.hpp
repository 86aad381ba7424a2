#pragma once

#include "cli/options/arguments.hpp"
#include "mastermind/base/work.hpp"
#include "terminal/progress.hpp"

namespace mastermind::cli {

/// A Work that uses --threads threads, and stops at Ctrl-C or once `share` of --time has passed since this call.
Work chosen_work(const Arguments& arguments, double share = 1);

/// Like the overload above, but the work also reports its progress to `bar`, which must outlive it.
Work chosen_work(const Arguments& arguments, ProgressBar& bar, double share = 1);

/// Makes `work` report its progress to `bar`, which must outlive it.
Work with_progress_bar(ProgressBar& bar, Work work);

/// A Work for verifying or writing a result. It stops at Ctrl-C, unless an earlier Ctrl-C ended the search: the user
/// then wants the best result so far, and this work must finish.
Work finishing_work(ProgressBar& bar);

}  // namespace mastermind::cli
