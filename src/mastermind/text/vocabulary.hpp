#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/base/message.hpp"

// Splits text into words, and looks them up in the English and French lists of locales/*/typed.txt, which also explains
// each sense.

namespace mastermind {

constexpr bool is_ascii_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

constexpr bool has_any_of(std::u32string_view text, std::u32string_view characters) {
  return text.find_first_of(characters) != std::u32string_view::npos;
}

bool has_letters(std::u32string_view text);

constexpr bool is_arrow(char32_t character) {
  return (character >= U'←' && character <= U'⇿') || (character >= U'➔' && character <= U'➾') ||
         has_any_of(U">⟶⬅⬆⬇👉👈", {&character, 1});
}

/// Whether a folded character only separates, underlines or draws a box.
bool is_punctuation(char32_t character);

std::u32string trim_blanks(std::u32string_view text);

// clang-format off
/// The role that a word may play on a board. The order matters, since the reader tests ranges of these values.
enum class Sense : std::uint8_t {
  number, all, both, rest, win,                                     // counts
  exact, misplaced, present, absent, either,                        // what is counted
  right, wrong, place, negation, among, digit, color, verb,         // depend on their neighbours
  conjunction, filler, answer, tally,                               // add nothing to an answer
  guess, code, row, note, title, printed, bulls, doubt, retraction,             // found around rows
  seek, property, detail, repeat, distinct, may,                    // found in conditions on the secret
  unknown
};
// clang-format on

struct Word {
  Sense sense = Sense::unknown;
  std::u32string text{};  ///< The folded word, without its ending if it is a listed word.
  /// A number's value, capped at 100. For another listed word, the index of its line in the list.
  int value = 0;
  std::size_t start = 0;  ///< The word spans the characters from `start` to `end` of the typed text.
  std::size_t end = 0;

  [[nodiscard]] bool is(std::initializer_list<Sense> senses) const;
  [[nodiscard]] bool is_numeral() const { return is_ascii_digit(text.front()); }
  /// Whether the word refers to key pegs even outside an answer. A lone letter does not, since there it may be
  /// anything.
  [[nodiscard]] bool names_key_pegs() const;
};

using Words = std::vector<Word>;

/// Splits a text into numbers, words, phrases and symbols. A phrase with several senses gives one Word for each.
Words words_in(std::u32string_view typed);

bool has_sense(std::span<const Word> words, std::initializer_list<Sense> senses);

bool names_key_pegs(std::span<const Word> words);

/// The folded entries of a list of the catalogues, line by line. Each line has the English entries, then the French.
std::vector<std::vector<std::u32string>> listed_words(std::string_view key);

/// The entries of a list of one language's catalogue, line by line and not folded.
std::vector<std::vector<std::string_view>> listed_words(std::string_view key, Language language);

}  // namespace mastermind
