#pragma once

#include <vector>

#include "cli/options/arguments.hpp"
#include "cli/options/outputs.hpp"
#include "mastermind/player/solve.hpp"

namespace mastermind::cli {

/// The options of `solve` that steer `lookahead` and `optimal`.
std::vector<Option> search_options();

/// Copies the search options into `options`, and sets the strategy, which some of them imply. Throws Error if an option
/// does not suit the strategy, or if the work folder cannot be written.
void choose_search_options(const Arguments& arguments, SolveOptions& options);

/// Registers the work files of --work-dir as inputs, so that --output and --certificate cannot overwrite one.
void protect_work_files(const Arguments& arguments, Outputs& outputs);

}  // namespace mastermind::cli
