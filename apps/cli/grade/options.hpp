#pragma once

#include "classroom/check/session.hpp"
#include "classroom/marks/marks.hpp"
#include "cli/options/arguments.hpp"

// Reads the options of `grade`. Each function throws Error, naming the cause, for a bad value.

namespace mastermind::cli {

/// The caller still has to set `python` and `work.stop`.
classroom::RunSettings chosen_run_settings(const Arguments& arguments);

classroom::Scale chosen_scale(const Arguments& arguments, const classroom::Variant& variant);

classroom::Layout chosen_layout(const Arguments& arguments);

}  // namespace mastermind::cli
