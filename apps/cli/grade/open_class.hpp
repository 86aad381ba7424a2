#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/gradebook/gradebook.hpp"
#include "cli/grade/output_files.hpp"
#include "cli/options/arguments.hpp"

namespace mastermind::cli {

/// The operands of `grade`.
struct ClassOperands {
  std::optional<std::string> saved;
  std::vector<std::string> work;
};
/// Throws Error if there are two saved classes.
ClassOperands class_operands(const Arguments& arguments);

/// Opens the saved class, if there is one, and sets the exercise and the scale that the options give.
classroom::Gradebook open_class(const Arguments& arguments, const ClassOperands& operands);

/// Adds the work that the operands name, then Moodle's worksheet. Throws Error if a folder is ambiguous, or if --class
/// or --pupil names one that does not matter.
void add_to_class(classroom::Gradebook& book, const Arguments& arguments, const ClassOperands& operands,
                  OutputFiles& outputs);

}  // namespace mastermind::cli
