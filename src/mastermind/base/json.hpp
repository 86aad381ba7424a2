#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/base/error.hpp"
#include "mastermind/base/names.hpp"

namespace mastermind {

/// JSON objects keep their fields in order, so that a file starts with its format and version.
using Json = nlohmann::ordered_json;

/// Parses a shallow document, such as a save. Throws Error if it is malformed (with the position), longer than
/// `max_bytes`, nested more than `max_depth` deep, or has an object of more than 1,000 fields.
Json parse_json(std::string_view text, std::size_t max_bytes = 1 << 20, std::size_t max_depth = 16);

/// The error for a field that is missing or has the wrong type. `field` and the `*_field` functions throw it.
Error bad_field(std::string_view name);

const Json& field(const Json& object, const char* name);
bool bool_field(const Json& object, const char* name);
int int_field(const Json& object, const char* name);
std::string string_field(const Json& object, const char* name);
std::vector<std::string> strings_field(const Json& object, const char* name);

template <NamedEnum Enum>
Enum enum_field(const Json& object, const char* name) {
  if (const auto value = from_name<Enum>(string_field(object, name))) return *value;
  throw bad_field(name);
}

}  // namespace mastermind
