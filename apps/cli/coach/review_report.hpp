#pragma once

#include "mastermind/game/game_review.hpp"
#include "terminal/keyboard.hpp"

namespace mastermind::cli {

/// Prints a review's scores, reasons and figures, for the `review` command and at the end of a game. If the review has
/// a challenge, the player can then retry their worst move. `keyboard` may be null only if it has none.
void print_review(GameReview review, Keyboard* keyboard);

}  // namespace mastermind::cli
