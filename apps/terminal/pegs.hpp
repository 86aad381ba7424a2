#pragma once

#include <string>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/rules/rules.hpp"

namespace mastermind::cli {

/// The style of each colour's peg, for `styled`. A name such as "rouge" or "dark-red" gets the colour that it names.
std::vector<std::string> peg_styles(const Palette& palette);

/// For each colour, what stands for it where there is no room for names: a shape, unless every name is as narrow.
std::vector<std::string> peg_symbols(const Palette& palette);

/// A line of stars in many colours, for a win.
std::string confetti();

/// A code in the console's language, each peg in its colour if there is colour.
std::string painted_code(const Rules& rules, const Code& code);

/// The same for the pegs that a sentence names. It is for stdout.
std::string painted(const Message& message);

/// Key pegs, well placed first, so that their order tells nothing. They differ by shape as well as by colour.
std::string key_pegs(const Rules& rules, const Feedback& feedback, bool spaced);

/// The canonical text of an answer; the marks of `positions` are coloured.
std::string answer_cell(const Rules& rules, const Feedback& feedback);

/// What the key pegs or the marks mean, one item for each, in the order of an answer's text.
std::vector<std::string> answer_legend(const Rules& rules);

}  // namespace mastermind::cli
