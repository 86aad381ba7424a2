#pragma once

#include <string>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/rules/rules.hpp"

namespace mastermind::cli {

/// The style of each colour's peg, for `styled`. A name such as "rouge" or "dark-red" gets the colour that it names.
std::vector<std::string> peg_styles(const Palette& palette);

/// The symbol of each colour on a board too narrow for names: a shape, unless all the names fit in two columns anyway.
std::vector<std::string> peg_symbols(const Palette& palette);

/// A line of stars in many colours, for a win.
std::string confetti();

/// Spells a code in the console's language, with each peg in its colour if stdout uses colour.
std::string painted_code(const Rules& rules, const Code& code);

/// Translates a message for stdout, with the pegs that it names in their colours.
std::string painted(const Message& message);

/// Draws the key pegs of an answer, well placed first, so that their order gives nothing away. They differ in shape as
/// well as in colour.
std::string key_pegs(const Rules& rules, const Feedback& feedback, bool spaced);

/// The canonical text of an answer, such as "1,2". Under the `positions` rule, each peg's mark is coloured.
std::string answer_cell(const Rules& rules, const Feedback& feedback);

/// The legend's items, which say what each key peg or mark means, in the order in which an answer gives them.
std::vector<std::string> answer_legend(const Rules& rules);

}  // namespace mastermind::cli
