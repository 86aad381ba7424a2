#pragma once

#include <variant>

#include "mastermind/rules/feedback.hpp"

namespace mastermind {
namespace command {

/// Sets the secret code when the maker is `human`.
struct SetSecret {
  Code code;
};

/// Plays a guess when the breaker is a person.
struct Guess {
  Code code;
};

/// Has the computer make its guess.
struct Think {};

/// Gives a person who must guess the next hint of this turn. Hints are not saved.
struct Hint {};

/// Answers the pending guess when the maker is `manual`.
struct Answer {
  Feedback feedback;
};

/// Replaces an answer that was given by hand. The later rows are kept.
struct Correct {
  int row = 0;  ///< The row's number, counted from 1.
  Feedback feedback;
};

/// Takes back a person's guess that has had no answer yet, or else the last answer given by hand.
/// A guess that has had an answer stays on the board for good.
struct Undo {};

struct GiveUp {};

}  // namespace command

using Command = std::variant<command::SetSecret, command::Guess, command::Think, command::Hint, command::Answer,
                             command::Correct, command::Undo, command::GiveUp>;

}  // namespace mastermind
