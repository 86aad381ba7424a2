#pragma once

#include <vector>

#include "mastermind/game/match.hpp"

// Sentences that describe a match. Every front end uses them.

namespace mastermind {

/// The name of player 0 or 1. An empty name gives "Player 1" or "Player 2".
Message player_name(const MatchSetup& setup, int player);

/// A sentence that explains how points are scored.
Message describe_match_rule();

/// A sentence that gives the round's number, and says who hides the code and who guesses.
Message describe_roles(const MatchView& match);

/// A sentence that gives the score, and says who leads or has won.
Message describe_standing(const MatchView& match);

/// Sentences that say whose move it is. Once the round is over, they give its points, its code and the score of the
/// match.
std::vector<Message> describe_status(const MatchView& match, const View& round);

}  // namespace mastermind
