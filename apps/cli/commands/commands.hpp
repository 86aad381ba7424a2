#pragma once

#include <vector>

#include "cli/options/arguments.hpp"

namespace mastermind::cli {

#define MASTERMIND_COMMAND(name) Command name##_command();
#include <string>
#include <string_view>
#include "cli/commands/commands.inc"
#undef MASTERMIND_COMMAND

const std::vector<Command>& commands();

/// The command that a command line names, and its arguments.
struct Invocation {
  const Command* command;
  Arguments arguments;
};

/// Parses the words after the program's name. The command may stand anywhere among the options; without one, it is
/// `play` with the internal flag `menu`. --help and --version become calls of the `help` command. The console's
/// language and colour are set even if a mistake then throws Error.
Invocation parse_command_line(std::vector<std::string> words);

/// Finds a command by its name. Throws Error, with a suggestion, if there is none.
const Command& command_named(std::string_view name);

}  // namespace mastermind::cli
