#pragma once

#include <vector>

#include "cli/options/arguments.hpp"
#include "cli/options/outputs.hpp"
#include "mastermind/player/solve.hpp"

namespace mastermind::cli {

/// The options of `solve` that steer `lookahead` and `optimal`.
std::vector<Option> search_options();

/// Adds them to `options`, with the strategy, which some of them imply. Throws Error if one does not suit it, or if the
/// work folder cannot be written.
void choose_search_options(const Arguments& arguments, SolveOptions& options);

/// Counts the files of --work-dir among the inputs.
void protect_work_files(const Arguments& arguments, Outputs& outputs);

}  // namespace mastermind::cli
