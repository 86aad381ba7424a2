#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "mastermind/rules/rules.hpp"

namespace mastermind::classroom {

/// A Python value, on its way to a pupil's function or back.
struct Value {
  enum class Kind : std::uint8_t { none, boolean, integer, string, list, tuple, huge, other };

  Kind kind = Kind::none;
  std::int64_t number = 0;
  std::string text{};  ///< The text of a string, or Python's `repr` of a `huge` or `other` value.
  std::vector<Value> items{};

  static Value boolean(bool truth);
  static Value integer(std::int64_t number);
  static Value string(std::string text);
  static Value list(std::vector<Value> items);
  static Value tuple(std::vector<Value> items);

  [[nodiscard]] bool is_number() const { return kind == Kind::boolean || kind == Kind::integer; }
  [[nodiscard]] bool is_sequence() const { return kind == Kind::list || kind == Kind::tuple; }
};

constexpr std::array<std::string_view, 8> names_of(Value::Kind /*tag*/) {
  return {"none", "boolean", "integer", "string", "list", "tuple", "huge", "other"};
}

/// The arguments of a call.
using Call = std::vector<Value>;

/// Orders values, as `strcmp` does strings. True equals 1, as in Python, and a tuple equals the list of its items.
int compare(const Value& a, const Value& b);
inline bool operator==(const Value& a, const Value& b) { return compare(a, b) == 0; }
inline bool operator<(const Value& a, const Value& b) { return compare(a, b) < 0; }

/// Whether both are numbers, or strings, or sequences.
bool are_alike(const Value& a, const Value& b);

/// A value as Python would show it, safe for a terminal, and cut short if it is long.
std::string python_text(const Value& value);
/// A call as Python would show it, such as `get_pegs([1, 1, 2, 2], [1, 2, 3, 4])`.
std::string python_text(std::string_view function, const Call& arguments);

/// A code as its exercise writes it: "AAFBG", ["bleu", …] or [1, 1, 2, 2].
Value code_value(const Rules& rules, const Code& code);

}  // namespace mastermind::classroom
