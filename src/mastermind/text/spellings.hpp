#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// The edit distance between two words: how many letters must be added, dropped, changed or swapped with their
/// neighbour to turn one into the other.
std::size_t edit_distance(std::u32string_view a, std::u32string_view b);

/// Translates one of `color_names`, such as "bleu" to "blue". The result is empty for any other name.
std::optional<std::string_view> english_name(std::string_view name);

/// For each colour, the shortest prefix of its name that stands for it alone: `ble`, `r`, `v`, `bla`, `j`, `o`. Names
/// are cut only after a letter, so numbers and emoji stay whole.
std::vector<std::string> short_forms(const Palette& palette);

/// The ways in which the colours of a palette can be typed. Its functions take and return text that `fold` has
/// normalised, unless they say otherwise.
class Spellings {
 public:
  struct Spelling {
    std::u32string text;
    Color color;
  };

  explicit Spellings(const Palette& palette);

  /// The colours that a word may stand for; there are several if it is too short to tell. A whole name wins over a
  /// prefix of a name, which wins over a translation, so that short forms always keep their meaning.
  [[nodiscard]] std::vector<Color> meanings(std::u32string_view word) const;

  /// The spellings that may be typed with no separator between them: whole names, short forms and initials. The longest
  /// come first.
  [[nodiscard]] const std::vector<Spelling>& joinable() const { return joinable_; }

  /// The colour whose name is one or two edits away from a misspelt word, if there is one.
  [[nodiscard]] std::optional<Color> nearest(std::u32string_view word) const;

  /// Puts the hyphens back into names that were typed with blanks, such as `light blue`, unless each of the words is a
  /// name itself. `typed` is not folded.
  [[nodiscard]] std::u32string with_hyphens(std::u32string typed) const;

  /// Whether a character separates pegs. Punctuation does, unless a name of the palette contains it.
  [[nodiscard]] bool is_separator(char32_t character) const;

  /// Whether a word is the "and" of "red, green and blue", and cannot be pegs.
  [[nodiscard]] bool joins_pegs(std::u32string_view word) const;

  /// The shortest prefix of `name` that stands for `color` alone, or else the whole name. Neither is folded.
  [[nodiscard]] std::string shortest_start(const std::string& name, Color color) const;

 private:
  [[nodiscard]] bool is_name(std::u32string_view word) const;
  [[nodiscard]] bool is_name_with_blanks(std::u32string_view words) const;

  std::vector<Spelling> names_;
  std::vector<Spelling> translations_;
  std::vector<Spelling> synonyms_;
  std::vector<Spelling> joinable_;
  bool is_bilingual_ = false;
};

}  // namespace mastermind
