#pragma once

#include "mastermind/text/guess_finder.hpp"
#include "mastermind/text/segments.hpp"

namespace mastermind {

/// Splits one line of a board into a prefix, a guess, an answer and remarks.
class LineParser {
 public:
  LineParser(const Rules& rules, Language language) : finder_(rules), language_(language) {}

  /// Parses a line. The segment is a row unless the line holds no guess, or only mentions a code. A row's answer is
  /// left empty if it is on other lines.
  [[nodiscard]] Segment segment_of(Text typed, std::size_t number) const;
  /// Splits a line that holds several guesses with their answers into one text for each. Any other line is returned
  /// whole.
  [[nodiscard]] std::vector<std::u32string> clues_in(Text line) const;
  /// Whether a text has only words that answers use, as does the end of an answer that was wrapped onto a second line.
  [[nodiscard]] bool is_continuation(Text text) const;
  /// Calls `parse_answer`, with an empty result in place of an Error.
  [[nodiscard]] std::optional<ParsedAnswer> parse(Text answer) const;
  /// Calls `read_feedback`, with an empty result in place of an Error.
  [[nodiscard]] std::optional<Feedback> read(Text answer) const;
  [[nodiscard]] const GuessFinder& finder() const { return finder_; }

 private:
  [[nodiscard]] const Rules& rules() const { return finder_.rules(); }
  [[nodiscard]] std::optional<Text> guess_in(Text line) const;
  [[nodiscard]] std::optional<Text> damaged_guess_in(Text line, bool is_apart) const;
  [[nodiscard]] bool counts_pegs(Text text) const;
  [[nodiscard]] bool looks_like_answer(Text text) const;
  [[nodiscard]] bool ends_like_row(Text line) const;
  [[nodiscard]] Text without_separator(Text rest) const;
  void classify_parts(Text text, Segment& segment) const;
  void take_answer_from_prefix(Segment& row) const;

  GuessFinder finder_;
  Language language_;
};

}  // namespace mastermind
