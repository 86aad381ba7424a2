#include "mastermind/base/utf8.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>

namespace mastermind {

std::u32string decode_utf8(std::string_view text) { return utf8::utf8to32(utf8::replace_invalid(text)); }

std::string encode_utf8(std::u32string_view text) { return utf8::utf32to8(text); }

bool is_control(char32_t character) {
  const auto within = [=](char32_t low, char32_t high) { return character >= low && character <= high; };
  return character < 0x20 || within(0x7F, 0x9F) ||                                    // C0, delete and C1
         within(0x200E, 0x200F) || within(0x2028, 0x202E) || within(0x2066, 0x2069);  // separators, bidi controls
}

std::string printable(std::string_view text) {
  std::u32string characters = decode_utf8(text);
  std::replace_if(characters.begin(), characters.end(), is_control, U'\uFFFD');
  return encode_utf8(characters);
}

std::string excerpt(std::string_view text, std::size_t max_characters) {
  std::u32string characters = decode_utf8(text);
  if (characters.size() > max_characters) characters = characters.substr(0, max_characters) + U'…';
  return encode_utf8(characters);
}

}  // namespace mastermind
