#pragma once

#include "cli/options/arguments.hpp"
#include "mastermind/player/solve.hpp"

namespace mastermind::cli {

/// Carries out `solve --list-jobs`: prints a shell command on each line, which runs one job through `solve --job`.
void print_jobs(const Arguments& arguments, const Rules& rules, const SolveOptions& options);

/// Carries out `solve --job`: searches the position after one row, and prints the bounds that it found.
void do_job(const Arguments& arguments, const Rules& rules, const SolveOptions& options);

}  // namespace mastermind::cli
