#pragma once

#include "classroom/game/dialogue.hpp"

namespace mastermind::classroom {

/// Plays a game through its dialogue, and judges it by the exercise's rules. A fault comes with the shortest
/// transcript that was found to show it.
FunctionResult judge_game(const Dialogue& dialogue);

/// Whether the first game of a run is right, and the result concerns the one that the program then offers.
bool is_about_second_game(const FunctionResult& result);

}  // namespace mastermind::classroom
