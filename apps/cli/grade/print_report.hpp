#pragma once

#include "classroom/marks/class_result.hpp"

namespace mastermind::cli {

/// Prints each file's verdicts with their reasons, then any ranking, and a count of the files that are right.
void print_verdicts(const classroom::ClassResult& result);

/// Prints a line for each pupil, the scale, and the commonest mistakes.
void print_marks(const classroom::ClassResult& result);

/// Prints what the teacher should check, and the files that are no pupil's.
void print_doubts(const classroom::ClassResult& result);

}  // namespace mastermind::cli
