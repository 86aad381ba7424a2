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

/// The value of --details that names every pupil.
inline constexpr std::string_view everyone = "all";

/// Whether a value of --details names this pupil. Whole words of their name will do, whatever the accents and capitals.
bool is_named_by(const std::string& details, const std::string& pupil);

std::optional<std::string> chosen_details(const Arguments& arguments, const classroom::Roster& roster);

}  // namespace mastermind::cli
