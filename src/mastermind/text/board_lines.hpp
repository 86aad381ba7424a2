#pragma once

#include <string>
#include <vector>

#include "mastermind/text/read_board.hpp"

namespace mastermind {

struct BoardLine {
  std::u32string text;            ///< The line, without escape sequences and other formatting.
  std::size_t number;             ///< The line's number in the file, from 1, or 0 for a row of `BoardText::rows`.
  bool is_in_transcript = false;  ///< The file holds rows that this program printed, and this line is not one of them.
  bool is_printed = false;        ///< The line looks like one of this program's own sentences or lists.
};

/// Decodes the file and splits it into lines, then adds those of `text.rows`. Throws BoardError if the file is not text
/// or exceeds a limit.
std::vector<BoardLine> lines_of(const BoardText& text);

/// Prepares a text to be quoted in a message: on one line, without control characters, and cut short if it is long.
std::string quotation(std::u32string_view text, std::size_t max_characters = 80);

}  // namespace mastermind
