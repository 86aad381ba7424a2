#pragma once

#include <optional>

#include "classroom/game/dialogue.hpp"
#include "classroom/game/survey.hpp"

namespace mastermind::classroom {

/// Calls by itself one of the four functions from which the game of `colors` is built, and judges what it prints or
/// returns. `dialogue` is that of the whole game, if one was found. Throws OutOfTime.
FunctionResult check_game_part(Stage& stage, const ExerciseFunction& function, const Survey::Function& written,
                               const std::optional<Dialogue>& dialogue);

}  // namespace mastermind::classroom
