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

/// What a command line asks for.
struct Invocation {
  const Command* command;
  Arguments arguments;
};

/// Reads the words after the program's name. The command may stand anywhere among the options, and is `play` if
/// there is none, with the flag `menu` added. --help and --version become calls of `help`. Sets the console's language
/// and colour, even if it then throws Error.
Invocation parse_command_line(std::vector<std::string> words);

/// Throws Error, with a suggestion, if no command has this name.
const Command& command_named(std::string_view name);

}  // namespace mastermind::cli
