#pragma once

#include <vector>

#include "mastermind/text/segments.hpp"

// Which game a text is about, when it may not be the stated one.

namespace mastermind {

/// The widest palette of each kind, and the stated one.
std::vector<Palette> candidate_palettes(const Palette& stated);

/// The length, and the one of these palettes, with which most of a text is rows. A tie goes to the stated rules.
Rules infer_shape(const Rules& stated, const std::vector<Palette>& palettes, const std::vector<BoardLine>& lines,
                  Language language);

/// Whether the rules allow the guess of every row that has a whole one.
bool allows_guesses(const Rules& rules, const std::vector<Segment>& segments);

/// The usual games of this shape that allow its guesses, nearest first, and the one with just the symbols that they
/// use.
std::vector<StatedRules> candidate_games(const StatedRules& stated, const Rules& shape,
                                         const std::vector<Segment>& segments);

/// With the preset that they differ least from.
StatedRules with_nearest_preset(const Rules& rules, Preset preferred);

}  // namespace mastermind
