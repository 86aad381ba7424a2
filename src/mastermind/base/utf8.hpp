#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mastermind {

/// Decodes UTF-8. Each invalid sequence becomes the replacement character, U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);

/// Whether a character could move a terminal's cursor, start an escape sequence or reorder a line.
bool is_control(char32_t character);

/// Makes a text safe to show anywhere, by replacing its control characters and invalid bytes with U+FFFD.
std::string printable(std::string_view text);

/// Shortens a text to quote it in a message: whatever follows `max_characters` becomes "…".
std::string excerpt(std::string_view text, std::size_t max_characters = 40);

}  // namespace mastermind
