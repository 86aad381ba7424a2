#pragma once

#include <array>

#include "classroom/gradebook/gradebook.hpp"
#include "cli/options/arguments.hpp"

// Reads the options of `grade`. Each function throws Error, naming the cause, for a bad value.

namespace mastermind::cli {

/// The options that name a single file to write.
inline constexpr std::array file_options{"csv", "marks", "column", "save"};

/// Whether the usual text is printed, which it is unless something else takes stdout.
bool prints_text(const Arguments& arguments);

/// Splits each value of a repeated option as NAME=VALUE. A name may hold spaces.
std::vector<std::pair<std::string, std::string>> named_values(const Arguments& arguments, const char* option);

// These two change only what an option names, so that a saved class keeps the rest. The Gradebook validates the result.
classroom::RunSettings chosen_run_settings(const Arguments& arguments, classroom::RunSettings settings);
classroom::Scale chosen_scale(const Arguments& arguments, classroom::Scale scale);

classroom::Layout chosen_layout(const Arguments& arguments);

/// The value of --details that names every pupil.
inline constexpr std::string_view everyone = "all";

/// Whether a value of --details names this pupil. Whole words of their name will do, whatever the accents and capitals.
bool is_named_by(const std::string& details, const std::string& pupil);

std::optional<std::string> chosen_details(const Arguments& arguments, const classroom::ClassList& list);

}  // namespace mastermind::cli
