#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

namespace mastermind {

/// One token of a JSON text.
struct JsonToken {
  /// `object` and `array` open what `end` closes; `literal` is true, false or null.
  enum class Kind : std::uint8_t { object, array, end, key, string, number, literal };

  Kind kind;
  std::size_t offset;     ///< The offset of the token's first byte.
  std::string_view text;  ///< The text of a key, a string or a number. It is valid until the next token.
};

/// Passes each token of `text` to `visit` without storing any, since a strategy may be too large to hold as a JSON
/// value. Throws Error, with a line and a column, if `text` is not JSON.
void for_each_json_token(std::string_view text, const std::function<void(const JsonToken&)>& visit);

}  // namespace mastermind
