#include "cli/commands/parse.hpp"

#include <algorithm>
#include <optional>

#include "cli/commands/commands.hpp"
#include "cli/help/help.hpp"
#include "cli/options/common.hpp"
#include "cli/options/scan.hpp"
#include "cli/options/suggest.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "terminal/console.hpp"

namespace mastermind::cli {
namespace {

using WordKind = ScannedWord::Kind;

std::vector<Option> options_of_every_command() {
  std::vector<Option> options = all_options({});
  for (const Command& command : commands()) {
    for (const Option& option : command.options) {
      const auto is_same = [&](const Option& other) { return other.name == option.name; };
      if (std::none_of(options.begin(), options.end(), is_same)) options.push_back(option);
    }
  }
  return options;
}

Message unknown_option_refusal(std::string_view typed, std::span<const Option> options) {
  std::vector<std::string_view> names;
  for (const Option& option : options) names.push_back(option.name);
  for (const Option& option : rule_options()) {
    if (typed == "--" + std::string(option.name)) return Message("cli.no_effect").with("option", option.name);
  }
  const std::string_view closest = closest_name(typed.substr(typed.starts_with("--") ? 2 : 1), names);
  return with_suggestion(Message("cli.unknown_option").with("given", excerpt(typed)),
                         closest.empty() ? "" : "--" + std::string(closest));
}

void add_scanned(Arguments& arguments, const ScannedWord& word, std::span<const Option> options) {
  switch (word.kind) {
    case WordKind::option:
      arguments.add(*word.option, word.text);
      break;
    case WordKind::operand:
      arguments.add_operand(word.text);
      break;
    case WordKind::unknown_option:
      throw Error(unknown_option_refusal(word.text, options));
    case WordKind::missing_value:
      throw Error(Message("cli.missing_value").with("option", word.option->name));
    case WordKind::needless_value:
      throw Error(Message("cli.needless_value").with("option", word.option->name));
  }
}

struct LenientReading {
  Arguments arguments;
  std::optional<Message> mistake;
};

/// Takes every word that can be read, and sets up the console so that the first mistake is told as the user asked.
LenientReading read_leniently(std::span<const ScannedWord> words, std::span<const Option> options) {
  LenientReading reading;
  for (const ScannedWord& word : words) {
    try {
      add_scanned(reading.arguments, word, options);
    } catch (const Error& error) {
      if (!reading.mistake) reading.mistake = error.message();
    }
  }
  if (const auto chosen = reading.arguments.choice<Language>("lang")) set_language(*chosen);
  if (const auto chosen = reading.arguments.choice<ColorMode>("color")) set_color_mode(*chosen);
  return reading;
}

/// Removes the first operand, which names the command. It takes every command's options to tell it from a value.
const Command* take_command(std::vector<std::string>& words) {
  const std::vector<Option> options = options_of_every_command();
  const std::vector<ScannedWord> scanned = scan_words(words, options);
  read_leniently(scanned, options);
  const auto first = std::find_if(scanned.begin(), scanned.end(), [](const ScannedWord& word) {
    return word.kind == WordKind::operand || word.kind == WordKind::unknown_option;
  });
  if (first == scanned.end()) return nullptr;
  if (first->kind == WordKind::unknown_option) {
    throw Error(Message("cli.see_help").with("refusal", unknown_option_refusal(first->text, options)));
  }
  words.erase(words.begin() + static_cast<std::ptrdiff_t>(first->position));
  return &command_named(first->text);
}

std::optional<Message> operand_mistake(const Command& command, const std::vector<std::string>& operands) {
  if (operands.size() < command.operands.fewest) return Message("cli.too_few").with("usage", usage_line(command));
  if (operands.size() <= command.operands.most) return std::nullopt;
  return Message(command.operands.most == 0 ? "cli.no_operands" : "cli.too_many")
      .with("given", excerpt(operands[command.operands.most]))
      .with("usage", usage_line(command));
}

}  // namespace

const Command& command_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  const std::string suggestion =
      from_name<Preset>(name) ? "--rules " + std::string(name) : std::string(closest_name(name, names));
  const Message refusal = with_suggestion(Message("cli.unknown_command").with("given", excerpt(name)), suggestion);
  throw Error(Message("cli.see_help").with("refusal", refusal));
}

Invocation parse_command_line(std::vector<std::string> words) {
  const Command* named = take_command(words);
  const std::vector<Option> options = named == nullptr ? options_of_every_command() : all_options(*named);
  auto [arguments, mistake] = read_leniently(scan_words(words, options), options);
  if (arguments.has("help") || arguments.has("version")) {
    Arguments topic;
    if (named != nullptr) topic.add_operand(std::string(named->name));
    if (arguments.has("version")) topic.add(flag_option("version", ""), "");
    return {&command_named("help"), topic};
  }
  if (named == nullptr) {
    words.insert(words.begin(), "play");
    Invocation unnamed = parse_command_line(words);
    unnamed.arguments.add(flag_option("menu", ""), "");
    return unnamed;
  }
  const Command& command = *named;
  if (!mistake) mistake = operand_mistake(command, arguments.operands());
  if (mistake) throw Error(Message("cli.see_command_help").with("refusal", *mistake).with("command", command.name));
  return {&command, arguments};
}

}  // namespace mastermind::cli
