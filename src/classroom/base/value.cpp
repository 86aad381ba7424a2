#include "classroom/base/value.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/base/number.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"

namespace mastermind::classroom {
namespace {

Value::Kind family_of(const Value& value) {
  if (value.is_number()) return Value::Kind::integer;
  return value.is_sequence() ? Value::Kind::list : value.kind;
}

std::string python_string(std::string_view text) {
  std::u32string shown = U"\"";
  for (const char32_t character : decode_utf8(text)) {
    if (character == '"' || character == '\\' || character == '\n') shown += U'\\';
    shown += character == '\n' ? U'n' : character;
  }
  return printable(encode_utf8(shown + U'"'));
}

std::string python_items(const std::vector<Value>& items) {
  constexpr std::size_t enough_bytes = 120;
  std::string text;
  for (const Value& item : items) {
    if (!text.empty()) text += ", ";
    if (text.size() > enough_bytes) return text + "…";
    text += python_text(item);
  }
  return text;
}

}  // namespace

Value Value::boolean(bool truth) { return {.kind = Kind::boolean, .number = truth ? 1 : 0}; }
Value Value::integer(std::int64_t number) { return {.kind = Kind::integer, .number = number}; }
Value Value::string(std::string text) { return {.kind = Kind::string, .text = std::move(text)}; }
Value Value::list(std::vector<Value> items) { return {.kind = Kind::list, .items = std::move(items)}; }
Value Value::tuple(std::vector<Value> items) { return {.kind = Kind::tuple, .items = std::move(items)}; }

int compare(const Value& a, const Value& b) {
  if (!are_alike(a, b)) return family_of(a) < family_of(b) ? -1 : 1;
  if (a.number != b.number) return a.number < b.number ? -1 : 1;
  if (!a.is_sequence()) return a.text.compare(b.text);
  for (std::size_t i = 0; i < std::min(a.items.size(), b.items.size()); ++i) {
    if (const int order = compare(a.items[i], b.items[i]); order != 0) return order;
  }
  return static_cast<int>(a.items.size()) - static_cast<int>(b.items.size());
}

bool are_alike(const Value& a, const Value& b) { return family_of(a) == family_of(b); }

std::string python_text(const Value& value) {
  switch (value.kind) {
    case Value::Kind::none:
      return "None";
    case Value::Kind::boolean:
      return value.number == 0 ? "False" : "True";
    case Value::Kind::integer:
      return std::to_string(value.number);
    case Value::Kind::string:
      return python_string(value.text);
    case Value::Kind::list:
      return '[' + python_items(value.items) + ']';
    case Value::Kind::tuple:
      return '(' + python_items(value.items) + (value.items.size() == 1 ? ",)" : ")");
    case Value::Kind::huge:
    case Value::Kind::other:
      break;
  }
  return printable(value.text);
}

std::string python_text(std::string_view function, const Call& arguments) {
  std::string text;
  for (const Value& argument : arguments) text.append(text.empty() ? "" : ", ").append(python_text(argument));
  return printable(function) + '(' + text + ')';
}

Value code_value(const Rules& rules, const Code& code) {
  if (rules.feedback == FeedbackRule::positions) return Value::string(to_text(rules, code));
  Value list = Value::list({});
  list.items.reserve(code.size());
  const auto is_numeral = [](const std::string& name) {
    return std::all_of(name.begin(), name.end(), [](char digit) { return digit >= '0' && digit <= '9'; });
  };
  const bool is_numbered =
      rules.feedback == FeedbackRule::pegs && std::all_of(rules.palette.begin(), rules.palette.end(), is_numeral);
  for (const Color color : code) {
    const std::string& name = rules.palette[color];
    list.items.push_back(is_numbered ? Value::integer(number_from_text<int>(name).value_or(0)) : Value::string(name));
  }
  return list;
}

}  // namespace mastermind::classroom
