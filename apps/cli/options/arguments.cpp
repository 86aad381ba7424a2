#include "cli/options/arguments.hpp"

#include <algorithm>
#include <cctype>

#include "cli/options/suggest.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/number.hpp"
#include "mastermind/base/utf8.hpp"

namespace mastermind::cli {
namespace {

constexpr int max_option_seconds = 1'000'000'000;  // about thirty years, which still fit in 64 bits of nanoseconds

template <typename Number>
std::optional<Number> option_number(std::string text) {
  std::replace(text.begin(), text.end(), ',', '.');  // French writes decimals with a comma
  return number_from_text<Number>(text);
}

Message value_refusal(const char* key, const Option& option, std::string_view value) {
  return Message(key).with("option", option.name).with("given", excerpt(value));
}

template <typename Number>
Number checked_whole_number(const Option& option, const std::string& value, Number lowest, Number highest) {
  const auto number = option_number<Number>(value);
  if (number && *number >= lowest && *number <= highest) return *number;
  throw Error(value_refusal("cli.bad_integer", option, value).with("lowest", lowest).with("highest", highest));
}

double checked_seconds(const Option& option, const std::string& value) {
  const auto number = option_number<double>(value);
  if (number && *number > 0 && *number <= max_option_seconds) return *number;
  throw Error(value_refusal("cli.bad_seconds", option, value).with("highest", max_option_seconds));
}

std::string checked_choice(const Option& option, const std::string& value) {
  std::string lower = lower_case(value);
  if (std::find(option.choices.begin(), option.choices.end(), lower) != option.choices.end()) return lower;

  const Message refusal = value_refusal("cli.bad_choice", option, value).with("choices", either_of(option.choices));
  if (option.name == "color" && option_number<int>(value)) throw Error(with_suggestion(refusal, "--colors " + value));
  throw Error(with_suggestion(refusal, closest_name(lower, option.choices)));
}

}  // namespace

std::string lower_case(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

void Arguments::add(const Option& option, std::string value) {
  Value checked = parsed(option, std::move(value));
  values_[option.name].push_back(std::move(checked));
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
  std::vector<std::string> all;
  if (!has(name)) return all;
  for (const Value& value : values_.at(name)) all.push_back(std::get<std::string>(value));
  return all;
}

Arguments::Value Arguments::parsed(const Option& option, std::string value) {
  using Kind = Option::Kind;
  const bool is_path = option.kind == Kind::file || option.kind == Kind::folder;
  if (is_path && value.empty()) throw Error(Message("cli.missing_value").with("option", option.name));
  if (option.kind == Kind::choice) return checked_choice(option, value);
  if (option.kind == Kind::integer) return checked_whole_number(option, value, option.lowest, option.highest);
  if (option.kind == Kind::seed) return checked_whole_number<std::uint64_t>(option, value, 0, UINT64_MAX);
  if (option.kind == Kind::seconds) return checked_seconds(option, value);
  return value;
}

}  // namespace mastermind::cli
