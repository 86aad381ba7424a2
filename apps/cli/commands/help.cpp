#include "cli/help/help.hpp"

#include "cli/commands/commands.hpp"
#include "mastermind/base/error.hpp"
#include "terminal/console.hpp"

namespace mastermind::cli {
namespace {

enum class HelpFormat : std::uint8_t { text, man, bash };
constexpr std::array<std::string_view, 3> names_of(HelpFormat /*tag*/) { return {"text", "man", "bash"}; }

std::string requested_help(const Arguments& arguments) {
  if (arguments.has("version")) return "mastermind " MASTERMIND_VERSION "\n";
  const auto format = arguments.choice<HelpFormat>("format");
  if (format.value_or(HelpFormat::text) != HelpFormat::text && !arguments.operands().empty()) {
    throw Error(Message("cli.help.whole_only"));
  }
  if (format == HelpFormat::man) return man_page(commands());
  if (format == HelpFormat::bash) return bash_completion(commands());
  return arguments.operands().empty() ? program_help(commands())
                                      : command_help(command_named(arguments.operands().front()));
}

Exit run_help(const Arguments& arguments) {
  write_text(requested_help(arguments));
  return Exit::done;
}

}  // namespace

Command help_command() {
  return {
      .name = "help",
      .summary = "cli.help.summary",
      .operands = {.placeholder = "cli.help.operands", .most = 1},
      .options = {choice_option<HelpFormat>("format", "cli.help.format")},
      .rules = RulesTaken::none,
      .run = run_help,
  };
}

}  // namespace mastermind::cli
