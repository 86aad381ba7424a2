#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "cli/options/command.hpp"

namespace mastermind::cli {

/// `text` with its ASCII capitals in lower case.
std::string lower_case(std::string text);

/// The options and operands that a command was given. Each value is checked against its Option when it is added, so the
/// getters never fail. They return nothing for an option that was left out, and the last value of a repeated option.
class Arguments {
 public:
  /// Throws Error if the value is not of the option's kind, or is out of its range.
  void add(const Option& option, std::string value);
  void add_operand(std::string word) { operands_.push_back(std::move(word)); }

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const { return value<std::string>(name); }
  /// Every value of a repeated option.
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
  [[nodiscard]] std::optional<int> integer(std::string_view name) const { return value<int>(name); }
  [[nodiscard]] std::optional<std::uint64_t> seed(std::string_view name = "seed") const {
    return value<std::uint64_t>(name);
  }
  [[nodiscard]] std::optional<double> seconds(std::string_view name = "time") const { return value<double>(name); }

  template <NamedEnum Enum>
  [[nodiscard]] std::optional<Enum> choice(std::string_view name) const {
    return from_name<Enum>(text(name).value_or(""));
  }

 private:
  using Value = std::variant<std::string, int, std::uint64_t, double>;

  static Value parsed(const Option& option, std::string value);

  template <typename Type>
  [[nodiscard]] std::optional<Type> value(std::string_view name) const {
    return has(name) ? std::optional(std::get<Type>(values_.at(name).back())) : std::nullopt;
  }

  std::map<std::string_view, std::vector<Value>> values_;
  std::vector<std::string> operands_;
};

}  // namespace mastermind::cli
