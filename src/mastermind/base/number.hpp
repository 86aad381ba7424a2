#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace mastermind {

/// Parses a number. The result is empty unless the whole text is one number that fits the type. For an integer, a base
/// other than 10 may be given.
template <typename Number>
std::optional<Number> number_from_text(std::string_view text, auto... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace mastermind
