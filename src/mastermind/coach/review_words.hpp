#pragma once

#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/coach/review.hpp"

// Puts a review into words, for every front end. No message names a best guess, so the player can still retry a move.

namespace mastermind {

/// Formats a number of guesses: "0.059", or "≈0.06" for an estimate.
Message guesses_figure(double guesses, bool exact);

/// Formats luck as a signed number of guesses, such as "+0.291". Good luck is positive.
Message luck_figure(double luck, bool exact);

/// Returns the skill out of 100, rounded down: the guesses that the best play needs, divided by those that the moves
/// played need with average luck.
int skill_score(const Review& review);

/// Returns two lines, the skill and the luck, each with a short remark.
std::vector<Message> review_scores(const Review& review);

/// Returns a sentence that breaks the game's length down into the expected guesses, the losses and the luck.
Message review_equation(const Review& review);

/// Returns a short verdict on a move, such as "excellent".
Message move_verdict(const ReviewedMove& move);

/// Returns `review_equation`, followed by the remarks on luck and on skill.
std::vector<Message> review_summary(const Review& review);

/// Says how a second try, which loses `loss`, compares with the move played and with the best move.
Message retry_verdict(const ReviewedMove& move, double loss);

}  // namespace mastermind
