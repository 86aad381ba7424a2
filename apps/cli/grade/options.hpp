#pragma once

#include "classroom/check/session.hpp"
#include "classroom/marks/marks.hpp"
#include "cli/options/arguments.hpp"

// Each throws Error, naming the cause.

namespace mastermind::cli {

/// All but Python, and how the work stops.
classroom::RunSettings chosen_run_settings(const Arguments& arguments);

classroom::Scale chosen_scale(const Arguments& arguments, const classroom::Variant& variant);

classroom::Layout chosen_layout(const Arguments& arguments);

}  // namespace mastermind::cli
