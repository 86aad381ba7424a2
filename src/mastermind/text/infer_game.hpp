#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mastermind/text/segments.hpp"

// Infers the rules of a board from its text, for when the user chose none.

namespace mastermind {

struct InferredGame {
  StatedRules rules;
  std::vector<Segment> segments;  ///< The board, segmented under `rules`.
  /// A sentence that tells the user which game was inferred, if it is not the stated one.
  std::optional<Message> assumed{};
  /// The text neither fits the stated rules nor points to others, so the user must be asked.
  bool needs_question = false;
  bool has_typed_symbols = false;  ///< The user's reply gave the game's symbols, as in `1-8` or `R,G,B,Y`.
};

/// `game` starts with the stated rules. This replaces them by those that the text points to, or that the user gave in
/// `reply`.
void infer_game(InferredGame& game, const std::vector<BoardLine>& lines, const std::string& reply, Language language);

/// Builds the question "which game is this?", and sets the rules of `game` if `replies` answers it. With
/// `keeps_repeats`, for a text that says whether colours repeat, every choice keeps the rule on repeats of `game`.
Question ask_for_game(InferredGame& game, const StatedRules& stated, bool keeps_repeats, const Replies& replies);

}  // namespace mastermind
