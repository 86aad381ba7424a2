#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "mastermind/text/guess_finder.hpp"

namespace mastermind {

/// A line of text taken as the names of a table's columns, which it may not be.
class TableHeader {
 public:
  TableHeader(const GuessFinder& finder, Text line);

  /// Whether it says in known words where the answers are. Other columns can then be left aside.
  [[nodiscard]] bool is_known() const { return !answers_.empty(); }
  [[nodiscard]] bool has_only_answers() const { return names_.size() == answers_.size(); }
  /// Whether it is laid out as the names of the columns of this row, whatever they are.
  [[nodiscard]] bool has_columns_of(Text row) const;
  /// A line of the table as `guess = answer`, or as it stands if it does not fill the columns.
  [[nodiscard]] std::u32string as_row(const GuessFinder& finder, Text line) const;
  /// The names of the columns that hold an answer of so many numbers. None if one column holds it whole.
  [[nodiscard]] std::vector<std::u32string> labels(std::size_t numbers) const;

 private:
  /// Of the columns that may count key pegs, keeps those that do.
  void narrow_answers(Text line);
  [[nodiscard]] std::vector<std::u32string> cells_in(Text line) const;

  char32_t delimiter_ = 0;  // a space stands for two or more, and 0 for a line without cells
  std::vector<std::u32string> names_;
  std::vector<std::size_t> answers_;  // the columns that count key pegs, or the one that holds the answer
};

}  // namespace mastermind
