#pragma once

#include <string>
#include <vector>

#include "mastermind/text/read_board.hpp"

namespace mastermind {

struct BoardLine {
  std::u32string text;            ///< Without the escape sequences that coloured it.
  std::size_t number;             ///< From 1. It is 0 for a row given apart from the file.
  bool is_in_transcript = false;  ///< It stands among rows that this program printed, and is not one.
  bool is_printed = false;        ///< It looks like one of the program's sentences or lists.
};

/// The lines of the file, decoded, then the rows given apart. Throws BoardError past a limit.
std::vector<BoardLine> lines_of(const BoardText& text);

/// On one line, safe to show, and cut short if it is long.
std::string quotation(std::u32string_view text, std::size_t max_characters = 80);

}  // namespace mastermind
