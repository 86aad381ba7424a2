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

// A command is data. Parsing, --help, bash completion and the man page all read it, so they cannot disagree.
// Every `help`, `summary`, `details` and `placeholder` below is a catalogue key.

namespace mastermind::cli {

class Arguments;

struct Option {
  enum class Kind : std::uint8_t { flag, text, file, folder, choice, integer, seed, seconds };

  std::string_view name;  ///< Without its dashes.
  std::string_view help;
  Kind kind = Kind::flag;
  std::string_view placeholder{};  ///< What the help calls the value.
  std::vector<std::string_view> choices{};
  int lowest = 0;
  int highest = 0;
  bool accumulates =
      false;  ///< Repeating it adds to its text, after a space (for paths, a line end), instead of replacing it.
};

inline Option flag_option(std::string_view name, std::string_view help) { return {name, help}; }

/// `placeholder` is such as "cli.value.code" or "cli.value.name".
inline Option text_option(std::string_view name, std::string_view help, std::string_view placeholder) {
  return {name, help, Option::Kind::text, placeholder};
}

inline Option list_option(std::string_view name, std::string_view help, std::string_view placeholder) {
  return {.name = name, .help = help, .kind = Option::Kind::text, .placeholder = placeholder, .accumulates = true};
}

inline Option file_option(std::string_view name, std::string_view help) {
  return {name, help, Option::Kind::file, "cli.value.file"};
}

inline Option folder_option(std::string_view name, std::string_view help) {
  return {name, help, Option::Kind::folder, "cli.value.folder"};
}

inline Option folders_option(std::string_view name, std::string_view help) {
  return {
      .name = name, .help = help, .kind = Option::Kind::folder, .placeholder = "cli.value.folder", .accumulates = true};
}

inline Option integer_option(std::string_view name, std::string_view help, int lowest, int highest) {
  return {name, help, Option::Kind::integer, "cli.value.number", {}, lowest, highest};
}

/// The help lists the choices by itself. They must outlive the option, as literals do.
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

  std::string_view placeholder{};  ///< Its text is such as "SECRET GUESS" or "[ROW…]".
  std::size_t fewest = 0;
  std::size_t most = 0;
  bool are_files = false;  ///< For completion.
};

/// Which of the rule options mean something to a command. Each kind adds to the one before.
enum class RulesTaken : std::uint8_t {
  none,
  board,  ///< --rules, --pegs, --colors and --palette.
  codes,  ///< --repeats and --feedback.
  game,   ///< --turns.
};

struct Command {
  std::string_view name;
  std::string_view summary;    ///< One line, for the list of commands.
  std::string_view details{};  ///< Lines are wrapped, except those that start with a space: examples.
  Operands operands{};
  /// Its own, with those of options/common.hpp that apply. The rules, --lang, --color and --help come unasked.
  std::vector<Option> options{};
  RulesTaken rules = RulesTaken::game;
  /// An Error that escapes is printed and gives Exit::unusable. Stopped gives Exit::interrupted after Ctrl-C, and
  /// else Exit::negative: time up with nothing to show.
  Exit (*run)(const Arguments&) = nullptr;
};

}  // namespace mastermind::cli
