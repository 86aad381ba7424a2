#pragma once

#include "classroom/marks/marks.hpp"

namespace mastermind::cli {

/// A line for each pupil, the scale, and the commonest mistakes.
void print_marks(const classroom::ClassMarks& marks);

/// What the teacher should check, and the files that are no pupil's.
void print_doubts(const classroom::ClassMarks& marks, const classroom::LeftOut& left_out);

}  // namespace mastermind::cli
