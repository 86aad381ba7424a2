#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace mastermind {

/// The most bytes that a typed code or answer may have. A code of sixteen of the longest names, each in quotes, takes
/// under half as many.
inline constexpr std::size_t max_typed_bytes = 4096;

/// Throws Error, without quoting `typed`, if it is longer than `max_typed_bytes`.
void require_short(std::string_view typed);

/// Normalises a text for comparison: lower case, no accents or invisible marks, and ASCII for every kind of blank,
/// quote and dash. Each character is folded independently of its neighbours.
std::u32string fold(std::u32string_view typed);
std::u32string fold(std::string_view typed);

/// Removes the blanks, line ends and byte-order marks from both ends of a text.
std::string trim(std::string_view typed);

/// Turns the blanks of a colour's name into hyphens, since blanks separate pegs: `light blue` becomes `light-blue`.
std::u32string hyphenated(std::u32string_view name);

/// Whether a folded character belongs to the Latin, Greek or Cyrillic alphabet.
bool is_folded_letter(char32_t character);

/// Whether a folded character is one that people put between or around pegs and numbers.
bool is_folded_separator(char32_t character);

/// Recovers digits that were typed without Shift on a French or Belgian keyboard: `&é"'` is 1234. The result is empty
/// unless the whole text is such keys and separators.
std::optional<std::string> shifted_digits(std::string_view typed);

/// Parses a word of one to four digits. The result is empty for any other word.
std::optional<int> row_number(std::u32string_view word);

}  // namespace mastermind
