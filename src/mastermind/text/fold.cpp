#include "mastermind/text/fold.hpp"

#include <algorithm>
#include <array>

#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"

namespace mastermind {
namespace {

struct Folding {
  std::u32string_view plain;
  std::u32string_view variants;
};

constexpr auto foldings = std::to_array<Folding>({
    {U"", U"\uFEFF\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0E\uFE0F\u20E3"},
    {U" ", U"\t\n\v\f\r\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000"},
    {U"'", U"‘’‚‛′`´‹›"},
    {U"\"", U"“”„‟″«»"},
    {U"-", U"‐‑‒–—―−"},
    {U"a", U"àáâãäåāăąÀÁÂÃÄÅĀĂĄ"},
    {U"ae", U"æÆ"},
    {U"c", U"çćčÇĆČ"},
    {U"d", U"ďđĎĐ"},
    {U"e", U"èéêëēėęěÈÉÊËĒĖĘĚ"},
    {U"g", U"ğĞ"},
    {U"i", U"ìíîïīįıÌÍÎÏĪĮİ"},
    {U"l", U"łľŁĽ"},
    {U"n", U"ñńňÑŃŇ"},
    {U"o", U"òóôõöøōőÒÓÔÕÖØŌŐ"},
    {U"oe", U"œŒ"},
    {U"r", U"řŘ"},
    {U"s", U"śşšșŚŞŠȘ"},
    {U"ss", U"ßẞ"},
    {U"t", U"ţťțŢŤȚ"},
    {U"u", U"ùúûüūůűÙÚÛÜŪŮŰ"},
    {U"y", U"ýÿÝŸ"},
    {U"z", U"źżžŹŻŽ"},
    {U"σ", U"ς"},
});

constexpr bool is_between(char32_t character, char32_t low, char32_t high) {
  return character >= low && character <= high;
}

std::u32string fold_character(char32_t character) {
  if (is_between(character, 0x300, 0x36F)) return {};                  // combining accents
  if (is_between(character, U'！', U'～')) character -= U'！' - U'!';  // full-width forms become ASCII
  if (is_between(character, U'A', U'Z') || is_between(character, U'Α', U'Ω') || is_between(character, U'А', U'Я')) {
    character += U'a' - U'A';  // Latin, Greek and Cyrillic all put their small letters 32 after the capitals
  }
  if (is_between(character, U' ', U'~') && character != U'`') return {character};
  for (const Folding& folding : foldings) {
    if (folding.variants.find(character) != std::u32string_view::npos) return std::u32string(folding.plain);
  }
  return {character};
}

/// The digit that a key of a French or Belgian keyboard gives with Shift, from the character that it gives without.
std::optional<char> digit_above(std::u32string_view key) {
  constexpr std::array<std::u32string_view, 10> accented{U"àÀ", U"", U"éÉ", U"", U"", U"", U"§", U"èÈ", U"!", U"çÇ"};
  constexpr std::array<std::u32string_view, 10> folded{U"a\u0300", U"&", U"e\u0301", U"\"", U"'",
                                                       U"(",       U"-", U"e\u0300", U"_",  U"c\u0327"};
  for (std::size_t digit = 0; digit < folded.size(); ++digit) {
    if (key == folded[digit] || fold(key) == folded[digit] || accented[digit].find(key) != std::u32string_view::npos) {
      return static_cast<char>('0' + digit);
    }
  }
  return std::nullopt;
}

}  // namespace

void require_short(std::string_view typed) {
  if (typed.size() > max_typed_bytes) throw Error(Message("text.too_long").with("limit", max_typed_bytes));
}

std::u32string fold(std::u32string_view typed) {
  std::u32string folded;
  for (const char32_t character : typed) {
    if (is_between(character, U'a', U'z') || is_between(character, U' ', U'@')) {
      folded += character;  // a fast path for the commonest characters, which fold to themselves
    } else {
      folded += fold_character(character);
    }
  }
  return folded;
}

std::u32string fold(std::string_view typed) { return fold(decode_utf8(typed)); }

std::string trim(std::string_view typed) {
  const auto is_blank = [](char32_t character) { return character == 0xFEFF || fold_character(character) == U" "; };
  std::u32string characters = decode_utf8(typed);
  while (!characters.empty() && is_blank(characters.back())) characters.pop_back();
  characters.erase(characters.begin(), std::find_if_not(characters.begin(), characters.end(), is_blank));
  return encode_utf8(characters);
}

std::u32string hyphenated(std::u32string_view name) {
  std::u32string joined;
  bool follows_blank = false;
  for (const char32_t character : name) {
    const bool is_blank = fold_character(character) == U" ";
    if (!is_blank || !follows_blank) joined += is_blank ? U'-' : character;
    follows_blank = is_blank;
  }
  return joined;
}

bool is_folded_letter(char32_t character) {
  return is_between(character, U'a', U'z') || is_between(character, U'α', U'ω') || is_between(character, U'а', U'я');
}

bool is_folded_separator(char32_t character) {
  return std::u32string_view(U" ,;:.·-/|'\"()[]{}、").find(character) != std::u32string_view::npos;
}

std::optional<std::string> shifted_digits(std::string_view typed) {
  const std::u32string characters = decode_utf8(trim(typed));
  std::string digits;
  for (std::u32string_view rest = characters; !rest.empty();) {
    const std::u32string_view key = rest.substr(0, rest.size() > 1 && is_between(rest[1], 0x300, 0x36F) ? 2 : 1);
    rest.remove_prefix(key.size());
    const std::optional<char> digit = digit_above(key);
    if (!digit && fold(key).find_first_not_of(U" ,;") != std::u32string::npos) return std::nullopt;
    digits += digit.value_or(' ');
  }
  return digits;
}

std::optional<int> row_number(std::u32string_view word) {
  if (word.empty() || word.size() > 4 || word.find_first_not_of(U"0123456789") != std::u32string_view::npos)
    return std::nullopt;
  return std::stoi(encode_utf8(word));
}

}  // namespace mastermind
