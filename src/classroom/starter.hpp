#pragma once

#include <string>

#include "classroom/base/exercise.hpp"
#include "mastermind/base/message.hpp"

namespace mastermind::classroom {

/// What the function must do, in a sentence or two.
Message task_of(const ExerciseFunction& function);

/// A Python file in which each of the exercise's functions has its task and no body. It runs, and does nothing.
std::string starter_script(Preset exercise, Language language);

/// The starter file as a Jupyter notebook, with a cell for each function.
std::string starter_notebook(Preset exercise, Language language);

}  // namespace mastermind::classroom
