#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// How many letters must be added, dropped, changed or swapped with their neighbour to turn one word into the other.
std::size_t slips_between(std::u32string_view a, std::u32string_view b);

/// "blue" for "bleu", and so on for the twelve named colours.
std::optional<std::string_view> english_name(std::string_view name);

/// For each colour, the shortest start of its name that stands for it alone: `ble`, `r`, `v`, `bla`, `j`, `o`.
/// Names are cut after a letter only, so numbers and emoji stay whole.
std::vector<std::string> short_forms(const Palette& palette);

/// The ways in which the colours of a palette can be typed. Every text here is folded.
class Spellings {
 public:
  struct Spelling {
    std::u32string text;
    Color color;
  };

  explicit Spellings(const Palette& palette);

  /// The colours that a word may stand for: several if it is too short to tell. A name comes before the start of
  /// a name, which comes before another language's word, so that short forms always keep their meaning.
  [[nodiscard]] std::vector<Color> meanings(std::u32string_view word) const;

  /// What may be typed with no separator: whole names, short forms and initials. The longest come first.
  [[nodiscard]] const std::vector<Spelling>& joinable() const { return joinable_; }

  /// The colour that a word with a slip or two was meant to be.
  [[nodiscard]] std::optional<Color> nearest(std::u32string_view word) const;

  /// `typed`, which is not folded, with the hyphens back in the names that it spells with blanks. Words that are all
  /// names themselves stay apart.
  [[nodiscard]] std::u32string with_hyphens(std::u32string typed) const;

  /// Punctuation separates pegs, unless the palette uses it in a name.
  [[nodiscard]] bool is_separator(char32_t character) const;

  /// Whether a word is the "and" of "red, green and blue", and cannot be pegs.
  [[nodiscard]] bool joins_pegs(std::u32string_view word) const;

  /// The shortest start of `name` that stands for `color` alone, or else the whole name.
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
