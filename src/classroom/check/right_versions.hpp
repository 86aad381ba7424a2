#pragma once

#include <string>

#include "classroom/base/exercise.hpp"

namespace mastermind::classroom {

/// A right version of a function that others may call, as a Python expression. With it in place of the pupil's own, the
/// grader sees whether a caller has a fault of its own. Empty if no other function needs it.
std::string right_version_of(const ExerciseFunction& function, const Rules& rules);

}  // namespace mastermind::classroom
