#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mastermind/text/answer_grammar.hpp"
#include "mastermind/text/board_lines.hpp"

// Finds the layout of a board: where its guesses are, and which text goes with each. What an answer means is left to
// answer_grammar.hpp.

namespace mastermind {

/// One unit of a board: a line, one of several clues on a line, or the lines of one turn.
struct Segment {
  enum class Kind : std::uint8_t {
    comment,            ///< A comment, a header, an echoed guess, or a sentence that this program printed.
    reordering_header,  ///< A header that puts the numbers of an answer in another order than the rule's.
    note,               ///< Any other text that is not a row.
    unpaired,           ///< A guess without an answer, or an answer without a guess.
    row,
  };

  Kind kind = Kind::note;
  std::size_t number = 0;  ///< The `BoardLine::number` of its first line.
  std::u32string text{};
  std::u32string prefix{};  ///< The text before the guess, such as a turn number.
  std::u32string guess{};
  bool has_code = false;  ///< False if a peg of the guess, or a number of the answer, is missing or damaged.
  std::u32string answer{};
  std::vector<std::u32string> remarks{};  ///< The texts beside the answer that are not part of it.
  bool has_second_code = false;           ///< Another code stands between the guess and its answer.
};

/// Splits a board into segments. Every line belongs to one, except blank lines and those that are only decoration.
std::vector<Segment> segments_of(const Rules& rules, const std::vector<BoardLine>& lines, Language language);

/// Splits a text into its sentences.
std::vector<Text> sentences_in(Text text);

}  // namespace mastermind
