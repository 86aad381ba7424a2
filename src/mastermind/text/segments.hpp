#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mastermind/text/answer_grammar.hpp"
#include "mastermind/text/board_lines.hpp"

// The layout of a board: where its guesses are, and which text goes with each. Nothing here says what an answer means.

namespace mastermind {

/// A line, one of the clues on a line, or the lines of one turn.
struct Segment {
  enum class Kind : std::uint8_t {
    comment,            ///< Also a header, an echo, or one of this program's own sentences.
    reordering_header,  ///< A header that gives bare numbers another order than the rule's.
    note,               ///< Any other text.
    unpaired,           ///< A guess without an answer, or an answer without a guess.
    row,
  };

  Kind kind = Kind::note;
  std::size_t number = 0;  ///< Of its first line, as in BoardLine.
  std::u32string text{};
  std::u32string prefix{};  ///< What stands before the guess.
  std::u32string guess{};
  bool has_code = false;  ///< If not, a peg or a number is missing or damaged.
  std::u32string answer{};
  std::vector<std::u32string> remarks{};  ///< What stands beside the answer, and is no part of it.
  bool has_second_code = false;           ///< Another code stands between the guess and its answer.
};

/// Every line but the blank ones is in one of these.
std::vector<Segment> segments_of(const Rules& rules, const std::vector<BoardLine>& lines, Language language);

/// A text cut after each sentence.
std::vector<Text> sentences_in(Text text);

}  // namespace mastermind
