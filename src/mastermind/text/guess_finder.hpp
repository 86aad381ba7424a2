#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mastermind/text/answer_grammar.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/spellings.hpp"

namespace mastermind {

/// Finds codes within a line of text. The views that it returns point into that line.
class GuessFinder {
 public:
  explicit GuessFinder(const Rules& rules);

  /// Finds the first code of a line. The rule on repeats is not checked.
  [[nodiscard]] std::optional<Text> code_in(Text line) const;
  /// Finds text that may be a code with a peg too many, too few or unknown.
  [[nodiscard]] std::optional<Text> damaged_code_in(Text line) const;
  /// Adds to `codes[n]` how many codes of n pegs the line could hold. This is a quick estimate, which may be too high.
  void count_lengths(Text line, std::map<int, int, std::greater<>>& codes) const;
  [[nodiscard]] bool is_code(Text text) const;
  [[nodiscard]] bool is_symbol(char32_t folded) const { return symbols_.find(folded) != Text::npos; }
  /// Removes Markdown's stars from a guess: `**7** **5** **8**` becomes `7 5 8`.
  [[nodiscard]] std::u32string without_emphasis(Text guess) const;

  [[nodiscard]] const Spellings& spellings() const { return spellings_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }

 private:
  using Pieces = std::vector<Text>;  // the runs of text between blanks, punctuation and emoji

  [[nodiscard]] Pieces pieces_of(Text line) const;
  [[nodiscard]] bool is_color(Text piece) const { return !spellings_.meanings(fold(piece)).empty(); }
  [[nodiscard]] bool is_plain_word(Text line, Text piece) const;
  [[nodiscard]] std::optional<Text> pegs_from(Text line, const Pieces& pieces, std::size_t start,
                                              bool may_run_on) const;

  Rules rules_;
  Spellings spellings_;
  std::u32string symbols_;  // every character with which a peg can be typed
};

// These return the text before and after `part`, which must be a view into `line`.
inline Text text_before(Text line, Text part) { return line.substr(0, part.data() - line.data()); }
inline Text text_after(Text line, Text part) { return line.substr(part.data() + part.size() - line.data()); }

}  // namespace mastermind
