#pragma once

#include <string>

#include "mastermind/game/view.hpp"
#include "terminal/layout.hpp"

// The screens that the `colors` school exercise prescribes. Their French wording must match the exercise exactly.

namespace mastermind::cli {

/// The width of the exercise's frames of "#" signs.
inline constexpr int exercise_columns = 42;

/// Whether a game shows the school exercise's screens. It does when the preset is `colors` and a person is guessing.
bool is_exercise(const GameSetup& setup);

/// The opening banner, `premier_affichage` in the exercise. A long author's name wraps inside the frame.
Lines exercise_banner(const std::string& author);

/// The list of colours and the request for a guess, which the exercise's `choix_joueur` prints.
Lines exercise_question(const Rules& rules);

/// The echo of a guess and its framed answer, which the exercise's `choix_joueur` and `verifications` print.
Lines exercise_answer(const Rules& rules, const Row& row);

/// The winner's message, `afficher_gagnant` in the exercise.
Lines exercise_win(const Rules& rules, const Code& secret);

}  // namespace mastermind::cli
