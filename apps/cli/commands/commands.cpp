#include "cli/commands/commands.hpp"

#include <getopt.h>

#include <algorithm>
#include <optional>
#include <span>

#include "cli/help/help.hpp"
#include "cli/options/common.hpp"
#include "cli/options/suggest.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "terminal/console.hpp"

namespace mastermind::cli {
namespace {

/// One item of a command line: an option with its value, an operand, or a mistake.
struct ScannedWord {
  enum class Kind : std::uint8_t { option, operand, unknown_option, missing_value, needless_value };

  Kind kind;
  std::string text;                ///< The value, the operand, or the unknown option as typed.
  const Option* option = nullptr;  ///< Points into the options that `scan_words` was given.
  std::size_t position = 0;        ///< The index of the item's first word in the command line.
};

using WordKind = ScannedWord::Kind;

/// Splits a command line as GNU programs do. It goes on after a mistake, since a later --lang decides the language in
/// which the mistake is reported.
std::vector<ScannedWord> scan_words(std::vector<std::string> words, std::span<const Option> options) {
  constexpr int operand_code = 1;
  constexpr int first_option_code = 256;  // getopt_long's codes for our options must differ from every character

  std::vector<std::string> names(options.size());  // getopt_long needs null-terminated names
  std::vector<option> table(options.size() + 1);
  for (std::size_t i = 0; i < options.size(); ++i) {
    names[i] = options[i].name;
    const int value = options[i].kind == Option::Kind::flag ? no_argument : required_argument;
    table[i] = {names[i].c_str(), value, nullptr, first_option_code + static_cast<int>(i)};
  }
  std::replace(words.begin(), words.end(), std::string("-h"), std::string("--help"));
  std::vector<char*> argv(words.size() + 2);
  for (std::size_t i = 0; i < words.size(); ++i) argv[i + 1] = words[i].data();

  std::vector<ScannedWord> scanned;
  optind = 0;  // resets getopt_long's state
  for (std::size_t at = 0;; at = optind - 1) {
    // "-" keeps operands in their place, and ":" leaves the error messages to us.
    const int code = getopt_long(static_cast<int>(words.size()) + 1, argv.data(), "-:", table.data(), nullptr);
    if (code == -1) break;
    if (code == operand_code) {
      scanned.push_back({WordKind::operand, optarg, nullptr, at});
    } else if (code >= first_option_code) {
      scanned.push_back({WordKind::option, optarg == nullptr ? "" : optarg, &options[code - first_option_code], at});
    } else if (optopt >= first_option_code) {
      const WordKind kind = code == ':' ? WordKind::missing_value : WordKind::needless_value;
      scanned.push_back({kind, "", &options[optopt - first_option_code], at});
    } else if (scanned.empty() || scanned.back().position != at) {  // "-abc" is reported once for each letter
      scanned.push_back({WordKind::unknown_option, words[at].substr(0, words[at].find('=')), nullptr, at});
    }
  }
  for (std::size_t at = optind - 1; at < words.size(); ++at)
    scanned.push_back({WordKind::operand, words[at], nullptr, at});
  return scanned;
}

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

/// Collects every valid word and remembers the first mistake. It also applies --lang and --color, so that the mistake
/// is reported as the user asked.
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

/// Removes the first operand from `words`, and returns the command that it names, or null if there is none. The options
/// of all commands are needed to tell that operand from an option's value.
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

const std::vector<Command>& commands() {
  static const std::vector<Command> table{
#define MASTERMIND_COMMAND(name) name##_command(),
#include "cli/commands/commands.inc"
#undef MASTERMIND_COMMAND
  };
  return table;
}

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
