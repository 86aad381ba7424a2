#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "mastermind/base/names.hpp"
#include "terminal/interrupt.hpp"

// Commands are described as data. Parsing, --help, bash completion and the man page all read that data, so they cannot
// disagree. Every `help`, `summary`, `details` and `placeholder` below is the key of a message in locales/.

namespace mastermind::cli {

class Arguments;

struct Option {
  enum class Kind : std::uint8_t { flag, text, file, folder, choice, integer, seed, seconds };

  std::string_view name;  ///< The name without its leading dashes.
  std::string_view help;
  Kind kind = Kind::flag;
  std::string_view placeholder{};  ///< What the help calls the value.
  std::vector<std::string_view> choices{};
  int lowest = 0;
  int highest = 0;
};

inline Option flag_option(std::string_view name, std::string_view help) { return {name, help}; }

/// An option that takes any text. `placeholder` names its value in the help, as "cli.value.code" does.
inline Option text_option(std::string_view name, std::string_view help, std::string_view placeholder) {
  return {name, help, Option::Kind::text, placeholder};
}

inline Option file_option(std::string_view name, std::string_view help) {
  return {name, help, Option::Kind::file, "cli.value.file"};
}

inline Option folder_option(std::string_view name, std::string_view help) {
  return {name, help, Option::Kind::folder, "cli.value.folder"};
}

inline Option integer_option(std::string_view name, std::string_view help, int lowest, int highest) {
  return {name, help, Option::Kind::integer, "cli.value.number", {}, lowest, highest};
}

/// An option that takes one of `choices`, which the help lists. The strings must outlive the option, as literals do.
inline Option choice_option(std::string_view name, std::string_view help, std::span<const std::string_view> choices) {
  return {name, help, Option::Kind::choice, "cli.value.name", {choices.begin(), choices.end()}};
}

template <NamedEnum Enum>
Option choice_option(std::string_view name, std::string_view help) {
  return choice_option(name, help, names_of(Enum{}));
}

/// The words of a command line that are not options.
struct Operands {
  static constexpr std::size_t any = std::numeric_limits<std::size_t>::max();

  std::string_view placeholder{};  ///< What the help calls the operands, such as "SECRET GUESS" or "[ROW…]".
  std::size_t fewest = 0;
  std::size_t most = 0;
  bool are_files = false;  ///< Whether bash completion offers file names.
};

/// Which rule options a command accepts. Each value also includes the options of the values before it.
enum class RulesTaken : std::uint8_t {
  none,
  board,  ///< --rules, --pegs, --colors and --palette.
  codes,  ///< --repeats and --feedback.
  game,   ///< --turns.
};

struct Command {
  std::string_view name;
  std::string_view summary;    ///< One line of help, for the list of commands.
  std::string_view details{};  ///< The long help. Its lines are wrapped, except examples, which start with a space.
  Operands operands{};
  /// The command's own options, and any shared ones from options/common.hpp. The rule options, --lang, --color, --help
  /// and --version are added automatically.
  std::vector<Option> options{};
  RulesTaken rules = RulesTaken::game;
  /// Runs the command. If it throws Error, `main` prints the message and exits with Exit::unusable. If it throws
  /// Stopped, the status is Exit::interrupted after Ctrl-C, and Exit::negative when time ran out.
  Exit (*run)(const Arguments&) = nullptr;
};

}  // namespace mastermind::cli
