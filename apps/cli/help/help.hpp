#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/options/command.hpp"
#include "mastermind/base/message.hpp"

// The help, the man page and the completion script, all generated from the table of commands in the console's language.

namespace mastermind::cli {

std::string program_help(std::span<const Command> commands);
std::string command_help(const Command& command);
std::string man_page(std::span<const Command> commands);
std::string bash_completion(std::span<const Command> commands);

/// A command's synopsis, such as "mastermind score [OPTIONS] SECRET GUESS".
Message usage_line(const Command& command);
/// An option as the help shows it, such as "--pegs N".
std::string option_label(const Option& option);
/// An option's help text, followed by its choices or its range.
std::string option_description(const Option& option);
/// Translates a message key of the table of commands.
std::string help_text(std::string_view key);

}  // namespace mastermind::cli
