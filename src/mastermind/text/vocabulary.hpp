#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/base/message.hpp"

// The words of both languages, which locales/*/typed.txt lists and explains.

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
enum class Sense : std::uint8_t {
  number, all, both, rest, win,                                     // how many
  exact, misplaced, present, absent, either,                        // of what
  right, wrong, place, negation, among, digit, color, verb,         // read together with their neighbours
  conjunction, filler, answer, tally,                               // may stand in an answer, and add nothing
  guess, code, row, note, title, printed, bulls, doubt, retraction,             // around rows
  seek, property, detail, repeat, distinct, may,                    // in what is said of the secret
  unknown
};
// clang-format on

struct Word {
  Sense sense = Sense::unknown;
  std::u32string text{};  ///< Folded, and without its ending if it is a listed word.
  int value = 0;          ///< Of a number; any above 99 is 100.
  std::size_t start = 0;  ///< With `end`, where it stands in what was typed.
  std::size_t end = 0;

  [[nodiscard]] bool is(std::initializer_list<Sense> senses) const;
  [[nodiscard]] bool is_numeral() const { return is_ascii_digit(text.front()); }
  /// Whether it speaks of key pegs even outside an answer, where a lone letter may be anything.
  [[nodiscard]] bool names_key_pegs() const;
};

using Words = std::vector<Word>;

/// Cuts a text into numbers, words, phrases and symbols. A phrase comes once for each of its senses.
Words words_in(std::u32string_view typed);

bool has_sense(std::span<const Word> words, std::initializer_list<Sense> senses);

bool names_key_pegs(std::span<const Word> words);

/// The folded entries of a list, line by line, English first.
std::vector<std::vector<std::u32string>> listed_words(std::string_view key);

/// The same as they are written, in one language.
std::vector<std::vector<std::string_view>> listed_words(std::string_view key, Language language);

}  // namespace mastermind
