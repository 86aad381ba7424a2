#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mastermind/text/answer_grammar.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/spellings.hpp"

namespace mastermind {

/// Finds where a line holds a code. What it returns points into the line.
class GuessFinder {
 public:
  explicit GuessFinder(const Rules& rules);

  /// The first code, repeats aside.
  [[nodiscard]] std::optional<Text> code_in(Text line) const;
  /// What may be a code with a peg too many, too few or unknown.
  [[nodiscard]] std::optional<Text> damaged_code_in(Text line) const;
  /// Counts, for each number of pegs, the codes that it could hold. It is quick, and may count too many.
  void count_lengths(Text line, std::map<int, int, std::greater<>>& codes) const;
  [[nodiscard]] bool is_code(Text text) const;
  [[nodiscard]] bool is_symbol(char32_t folded) const { return symbols_.find(folded) != Text::npos; }
  /// `**7** **5** **8**` is `7 5 8`.
  [[nodiscard]] std::u32string without_emphasis(Text guess) const;

  [[nodiscard]] const Spellings& spellings() const { return spellings_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }

 private:
  using Pieces = std::vector<Text>;  // what stands between blanks, punctuation and pictures

  [[nodiscard]] Pieces pieces_of(Text line) const;
  [[nodiscard]] bool is_color(Text piece) const { return !spellings_.meanings(fold(piece)).empty(); }
  [[nodiscard]] bool is_plain_word(Text line, Text piece) const;
  [[nodiscard]] std::optional<Text> pegs_from(Text line, const Pieces& pieces, std::size_t start,
                                              bool may_run_on) const;

  Rules rules_;
  Spellings spellings_;
  std::u32string symbols_;  // every character with which a peg can be typed
};

// The parts of a line around another part of it.
inline Text text_before(Text line, Text part) { return line.substr(0, part.data() - line.data()); }
inline Text text_after(Text line, Text part) { return line.substr(part.data() + part.size() - line.data()); }

}  // namespace mastermind
