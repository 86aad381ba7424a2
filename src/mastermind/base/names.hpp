#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace mastermind {

/// An enum whose values appear in options and files. It must come with a function `names_of(Enum)`, which lists their
/// names in the order of the values.
template <typename Enum>
concept NamedEnum = requires(Enum value) { std::span<const std::string_view>(names_of(value)); };

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  const auto names = names_of(Enum{});
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace mastermind
