#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "classroom/check/session.hpp"

namespace mastermind::classroom {

/// A right version of a function that others may call, as a Python expression. Empty if no other function needs it.
std::string right_version_of(const ExerciseFunction& function);

/// The wrong function through which the pupil's function `name` fails, if it passes once those that it calls are right.
std::optional<std::string_view> helper_to_blame(Session& session, const ExerciseFunction& function,
                                                std::string_view name);

}  // namespace mastermind::classroom
