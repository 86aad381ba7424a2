#include "cli/help/help.hpp"

#include "cli/options/common.hpp"
#include "cli/options/suggest.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {
namespace {

constexpr int help_width = 80;

std::string help_entry(const std::string& label, const std::string& description, int column) {
  const bool is_too_wide = display_width(label) + 4 > column;
  std::string entry = is_too_wide ? "  " + label + '\n' : "";
  const std::string start = pad_right(is_too_wide ? "" : "  " + label, column);
  for (const std::string& line : hanging_indent(start, description, help_width)) entry += line + '\n';
  return entry;
}

std::string help_paragraphs(std::string_view key) {
  std::string text = "\n";
  for (const std::string& line : wrap_text(help_text(key), help_width)) text += line + '\n';
  return text;
}

std::string help_heading(std::string_view key) { return '\n' + styled(help_text(key), "1") + '\n'; }

std::string help_options(std::string_view heading, const std::vector<Option>& options) {
  constexpr int column = 24;
  std::string text = options.empty() ? "" : help_heading(heading);
  for (const Option& option : options) text += help_entry(option_label(option), option_description(option), column);
  return text;
}

std::string help_common_options(RulesTaken taken) {
  return help_options("cli.heading.rules", rule_options(taken)) +
         help_options("cli.heading.general", general_options());
}

}  // namespace

std::string help_text(std::string_view key) { return translate(Message(std::string(key))); }

Message usage_line(const Command& command) {
  Message start = Message("cli.command_line").with("command", command.name);
  if (command.operands.placeholder.empty()) return start;
  return Message("cli.with_operands").with("start", start).with("operands", help_text(command.operands.placeholder));
}

std::string option_label(const Option& option) {
  return "--" + std::string(option.name) + (option.placeholder.empty() ? "" : ' ' + help_text(option.placeholder));
}

std::string option_description(const Option& option) {
  const std::string help = help_text(option.help);
  if (option.kind == Option::Kind::choice) {
    return translate(Message("cli.with_choices").with("help", help).with("choices", either_of(option.choices)));
  }
  if (option.kind == Option::Kind::integer) {
    return translate(
        Message("cli.with_range").with("help", help).with("lowest", option.lowest).with("highest", option.highest));
  }
  return help_text(option.help);
}

std::string program_help(std::span<const Command> commands) {
  constexpr int column = 12;
  std::string text = translate(Message("cli.usage").with("usage", Message("cli.program_line"))) + '\n';
  text += help_paragraphs("cli.about") + help_heading("cli.heading.commands");
  for (const Command& command : commands) {
    text += help_entry(std::string(command.name), help_text(command.summary), column);
  }
  return text + help_common_options(RulesTaken::game) + help_paragraphs("cli.more_help");
}

std::string command_help(const Command& command) {
  std::string text = translate(Message("cli.usage").with("usage", usage_line(command))) + '\n';
  text += help_paragraphs(command.summary);
  if (!command.details.empty()) text += help_paragraphs(command.details);
  return text + help_options("cli.heading.options", command.options) + help_common_options(command.rules);
}

}  // namespace mastermind::cli
