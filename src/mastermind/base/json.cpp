#include "mastermind/base/json.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mastermind {
namespace {

/// Refuses deep nesting and very large objects before they are parsed. Copying a deep value could overflow the stack,
/// and ordered_json compares each field with all those before it. The parser's own callback could refuse both, but it
/// makes parsing quadratic.
void require_shallow_and_narrow(std::string_view text, std::size_t max_depth) {
  constexpr int max_fields = 1000;
  std::vector<int> fields;  // the number of fields seen in each array or object that is still open
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (byte == '\\') ++at;
    } else if (byte == '[' || byte == '{') {
      if (fields.size() == max_depth) throw Error(Message("json.too_deep").with("limit", max_depth));
      fields.push_back(0);
    } else if (!fields.empty() && (byte == ']' || byte == '}')) {
      fields.pop_back();
    } else if (!fields.empty() && byte == ':' && ++fields.back() > max_fields) {
      throw Error(Message("json.too_wide").with("limit", max_fields));
    }
  }
}

}  // namespace

Json parse_json(std::string_view text, std::size_t max_bytes, std::size_t max_depth) {
  if (text.size() > max_bytes) throw Error(Message("json.too_long").with("limit", max_bytes));
  require_shallow_and_narrow(text, max_depth);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    throw Error(Message("json.malformed").with("byte", error.byte));
  } catch (const Json::out_of_range&) {
    throw Error(Message("json.huge_number"));
  }
}

Error bad_field(std::string_view name) { return Error(Message("json.bad_field").with("field", name)); }

const Json& field(const Json& object, const char* name) {
  if (!object.contains(name)) throw bad_field(name);
  return object[name];
}

bool bool_field(const Json& object, const char* name) {
  const Json& value = field(object, name);
  if (!value.is_boolean()) throw bad_field(name);
  return value.get<bool>();
}

int int_field(const Json& object, const char* name) {
  const Json& value = field(object, name);
  if (!value.is_number_integer() || std::abs(value.get<double>()) > std::numeric_limits<int>::max()) {
    throw bad_field(name);
  }
  return value.get<int>();
}

std::string string_field(const Json& object, const char* name) {
  const Json& value = field(object, name);
  if (!value.is_string()) throw bad_field(name);
  return value.get<std::string>();
}

std::vector<std::string> strings_field(const Json& object, const char* name) {
  const Json& value = field(object, name);
  if (!value.is_array() ||
      !std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_string(); })) {
    throw bad_field(name);
  }
  return value.get<std::vector<std::string>>();
}

}  // namespace mastermind
