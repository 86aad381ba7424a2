#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// A code while it is being scored. A peg that has been crossed out is empty.
using PegsLeft = std::vector<std::optional<Color>>;

/// One line of the table that explains a score: an action, then the two codes and the answer as they stand after it.
struct ScoringStep {
  Message action;
  PegsLeft secret;
  PegsLeft guess;
  Feedback answer;
  /// The index of the peg being examined. Empty for the first step and for the title of a pass.
  std::optional<int> peg{};
};

/// Scores a guess step by step, as a person would: first the well-placed pegs, then (except under `placed`) the others
/// from left to right. The last step holds the answer that `score` gives. Both codes must have `rules.pegs` pegs.
std::vector<ScoringStep> explain_score(const Rules& rules, const Code& secret, const Code& guess);

/// Writes a code with `_` for each peg that is crossed out: `A_FB_` or `bleu _ vert _`.
std::string to_text(const Rules& rules, const PegsLeft& pegs);

}  // namespace mastermind
