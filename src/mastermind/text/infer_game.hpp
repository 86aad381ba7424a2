#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mastermind/text/segments.hpp"

// Which game a board is of, when nobody chose the rules.

namespace mastermind {

struct InferredGame {
  StatedRules rules;
  std::vector<Segment> segments;  ///< As found under those rules.
  std::optional<Message> assumed{};
  bool needs_question = false;     ///< The text neither fits the stated rules nor names others, so it takes a question.
  bool has_typed_symbols = false;  ///< The reply to that question gave the symbols, as in `1-8` or `R,G,B,Y`.
};

/// Replaces the stated rules, which `game` starts with, by those that the text or the `reply` gives.
void infer_game(InferredGame& game, const std::vector<BoardLine>& lines, const std::string& reply, Language language);

/// The question of an open game, whose rules are then those of the reply. Its repeats stay if the text states them.
Question ask_for_game(InferredGame& game, const StatedRules& stated, bool keeps_repeats, const Replies& replies);

}  // namespace mastermind
