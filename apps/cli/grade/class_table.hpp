#pragma once

#include <string>

#include "classroom/marks/class_result.hpp"

namespace mastermind::cli {

/// The marks as a table that fits the terminal, with a row for each pupil, a column for each function, and its key.
std::string class_table(const classroom::ClassResult& result);

}  // namespace mastermind::cli
