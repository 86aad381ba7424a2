#pragma once

#include <vector>

#include "mastermind/text/segments.hpp"

// Finds the rules that a board fits, for when they may not be the stated ones.

namespace mastermind {

/// The palettes to try on an unknown board: the stated one, and those of digits, named colours and letters.
std::vector<Palette> candidate_palettes(const Palette& stated);

/// Finds the code length, the palette among `palettes`, and the kind of answer under which most of a text reads as
/// rows. The result allows repeats. A tie goes to the stated rules.
Rules infer_shape(const Rules& stated, const std::vector<Palette>& palettes, const std::vector<BoardLine>& lines,
                  Language language);

/// Whether the rules are valid, and every undamaged guess of the board is legal under them.
bool allows_guesses(const Rules& rules, const std::vector<Segment>& segments);

/// Lists the games to offer for a board whose length and feedback rule are those of `shape`. First come the presets
/// that allow its guesses, the least modified first. Last may come a game of only the symbols that its guesses use.
std::vector<StatedRules> candidate_games(const StatedRules& stated, const Rules& shape,
                                         const std::vector<Segment>& segments);

/// Pairs the rules with the preset from which they differ least. A tie goes to `preferred`.
StatedRules with_nearest_preset(const Rules& rules, Preset preferred);

}  // namespace mastermind
