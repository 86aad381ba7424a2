#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "mastermind/text/guess_finder.hpp"

namespace mastermind {

/// A line parsed as the names of a table's columns. `is_known` and `has_columns_of` tell whether it really is a header.
class TableHeader {
 public:
  TableHeader(const GuessFinder& finder, Text line);

  /// Whether known words name the columns that hold the answers. Other columns can then be ignored.
  [[nodiscard]] bool is_known() const { return !answers_.empty(); }
  [[nodiscard]] bool has_only_answers() const { return names_.size() == answers_.size(); }
  /// Whether the line is laid out like a header for this row, even if its words are unknown.
  [[nodiscard]] bool has_columns_of(Text row) const;
  /// Rewrites a line of the table as `guess = answer`. A line that does not fill the columns is returned unchanged.
  [[nodiscard]] std::u32string as_row(const GuessFinder& finder, Text line) const;
  /// The names of the columns that hold the `numbers` numbers of an answer. Empty if a single column holds the whole
  /// answer.
  [[nodiscard]] std::vector<std::u32string> labels(std::size_t numbers) const;

 private:
  /// Reduces `answers_` from the columns that might count key pegs to those that do, or to none if the line is no
  /// header.
  void narrow_answers(Text line);
  [[nodiscard]] std::vector<std::u32string> cells_in(Text line) const;

  char32_t delimiter_ = 0;  // a space means two or more spaces, and 0 means that the line has no delimiter
  std::vector<std::u32string> names_;
  std::vector<std::size_t> answers_;  // the columns that count key pegs, or the one that holds the answer
};

}  // namespace mastermind
