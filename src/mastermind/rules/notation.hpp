#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "mastermind/rules/rules.hpp"

// Writes and reads canonical text: the one spelling of codes and answers that files and JSON use, in every language. To
// read what people type, use the headers of text/.

namespace mastermind {

/// Whether some colour's name has more than one character, in which case codes are written with spaces.
bool has_long_names(const Rules& rules);

/// Writes a code, such as `1123`, `CAAFG` or `bleu rouge vert blanc`.
std::string to_text(const Rules& rules, const Code& code);
/// Writes an answer. Under `pegs` it is the well placed and the misplaced (`1,2`); under `present` and `present-each`,
/// the present and the well placed (`3,1`); under `positions`, a mark for each peg (`02112`); and under `placed`, one
/// number.
std::string to_text(const Rules& rules, const Feedback& feedback);
/// Writes a row, such as `1123=1,2`.
std::string to_text(const Rules& rules, const Row& row);

/// Parses a canonical code. The result is empty if a colour is unknown or the length is wrong. Repeats are not checked:
/// use `is_legal`.
std::optional<Code> code_from_text(const Rules& rules, std::string_view text);
/// Parses a canonical answer. The result is empty if the text is not one, or counts more pegs than a code has.
std::optional<Feedback> feedback_from_text(const Rules& rules, std::string_view text);
/// Parses a canonical row. The result is empty if its guess or its answer cannot be parsed.
std::optional<Row> row_from_text(const Rules& rules, std::string_view text);

}  // namespace mastermind
