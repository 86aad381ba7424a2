#pragma once

#include <span>
#include <string>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/rules/rules.hpp"

// Words for a game's symbols, as people read them. A symbol is called a colour, a digit or a letter, and named colours
// are translated. Files and JSON use the canonical text of rules/notation.hpp instead.

namespace mastermind {

Noun noun_of(const Palette& palette);

/// The palette to show in a language. It is translated if every name is one of the named colours, and otherwise
/// unchanged.
Palette shown_palette(const Palette& palette, Language language);
Rules shown_rules(Rules rules, Language language);

/// For each name of `shown_palette`, the shortest prefix that is read as that colour alone.
std::vector<std::string> shown_short_forms(const Palette& palette, Language language);

/// Names a code: "1123", or "blue red green white".
Message code_words(const Rules& rules, const Code& code);

/// Names a colour: "3" or "green". In French the name is plural if `pegs` is more than 1.
Message color_words(const Rules& rules, Color color, std::size_t pegs = 1);
std::vector<Message> color_words(const Rules& rules, std::span<const Color> colors, std::size_t pegs = 1);

/// Names colours as the subject of a sentence: "digits 3 and 4", "letter F", "white and green".
Message colors_as_subject(const Rules& rules, std::span<const Color> colors);

/// Names pegs one by one, so a colour may come twice: "digits 5, 5 and 1", "red and red".
Message colors_as_list(const Rules& rules, std::span<const Color> colors);

/// Spells out a count from 0 to `max_pegs`, so that it is not mistaken for a peg that bears a digit.
Message count_in_words(int count);

/// Gives " each" for a subject of several colours, and nothing for one.
Message each_of(const Rules& rules, std::size_t colors);

/// Names colours after "the peg is" or "the pegs are": "the digit 3 or 4", "white or green".
Message colors_as_attribute(const Rules& rules, std::span<const Color> colors, std::size_t pegs);

}  // namespace mastermind
