#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mastermind/game/view.hpp"

// Sentences that describe a game. Every front end uses them.

namespace mastermind {

/// Sentences that state the goal of a game, then its rule on repeats, its turn limit and any other constraint.
std::vector<Message> describe_goal(const GameSetup& setup);
/// States the goal with `palette` in place of the list of colours, for a screen that already shows them.
std::vector<Message> describe_goal(const GameSetup& setup, const Message& palette);

/// Instructions for a person who holds the code: to think of one or enter it, and in which order to give an answer's
/// numbers. Empty if that person has nothing to do now.
std::vector<Message> describe_instructions(const View& view);

/// A sentence that explains what an answer means under a feedback rule.
Message describe_scoring(FeedbackRule rule);
Message describe_scoring(const Rules& rules);

/// Sentences on the state of the game: the codes left, a contradiction, or how the game ended. At the end, the verdict
/// comes first.
std::vector<Message> describe_status(const View& view);

/// A sentence that says that the computer's last guess is proven best, if `View::tells_proof` is set.
std::optional<Message> describe_proof(const View& view);

/// A sentence of `describe_status` with its kind, so that a front end can replace some kinds with wording of its own.
struct StatusLine {
  enum class Kind : std::uint8_t { person_won, secret_shown, other };

  Message words;
  Kind kind = Kind::other;
};
std::vector<StatusLine> status_of(const View& view);

}  // namespace mastermind
