#pragma once

#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// Describes the rules: "4 pegs from 1–6, which may repeat; answers count the well placed and the misplaced".
Message describe(const Rules& rules);

/// Describes an answer: "2 well placed, 1 misplaced", or under `positions` "pegs 2 and 5 well placed; …".
Message describe(const Rules& rules, const Feedback& feedback);

/// Describes an answer in quotes, for use within a sentence. Under `positions` it gives the digits that rows show.
Message quoted_answer(const Rules& rules, const Feedback& feedback);

/// Turns an answer into key pegs, one for each peg of the code. Except under `positions` they are sorted, so their
/// order reveals nothing.
std::vector<Mark> key_marks(const Rules& rules, const Feedback& feedback);

/// Describes a palette: "1–6", "A–H" or "bleu, rouge, vert".
Message describe_palette(const Palette& palette);

/// Lists the shortest way to type each colour: "ble (bleu), r (rouge), v (vert)".
Message describe_short_forms(const Palette& palette);

}  // namespace mastermind
