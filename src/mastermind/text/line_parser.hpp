#pragma once

#include "mastermind/text/guess_finder.hpp"
#include "mastermind/text/segments.hpp"

namespace mastermind {

/// Sorts the parts of one line into a label, a guess, an answer and remarks.
class LineParser {
 public:
  LineParser(const Rules& rules, Language language) : finder_(rules), language_(language) {}

  /// A row unless it holds no guess, or only mentions a code. Its answer may be on other lines.
  [[nodiscard]] Segment segment_of(Text typed, std::size_t number) const;
  /// A line that holds several answered codes is cut between them.
  [[nodiscard]] std::vector<std::u32string> clues_in(Text line) const;
  /// Whether a text holds nothing but words of an answer, as does the end of a sentence that was wrapped.
  [[nodiscard]] bool is_continuation(Text text) const;
  [[nodiscard]] std::optional<ParsedAnswer> parse(Text answer) const;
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
