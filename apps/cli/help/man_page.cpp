#include <limits>

#include "cli/help/help.hpp"
#include "cli/options/common.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {
namespace {

/// Escapes a line so that roff shows it unchanged, and options and examples can be copied from the page.
std::string roff_line(std::string_view text) {
  std::string line = "\\&";
  for (const char letter : text) {
    if (letter == '\\') {
      line += "\\e";
    } else if (letter == '-') {
      line += "\\-";
    } else if (letter == '\'') {
      line += "\\(aq";
    } else {
      line += letter;
    }
  }
  return line + '\n';
}

std::string roff_paragraphs(std::string_view key) {
  std::string page = ".PP\n";
  for (const std::string& line : wrap_text(help_text(key), std::numeric_limits<int>::max())) {
    page += line.empty() ? ".PP\n" : roff_line(line) + ".br\n";
  }
  return page;
}

std::string roff_section(std::string_view key) { return ".SH\n" + roff_line(help_text(key)); }

std::string roff_options(const std::vector<Option>& options) {
  std::string page;
  for (const Option& option : options) {
    page += ".TP\n.B " + roff_line(option_label(option)) + roff_line(option_description(option));
  }
  return page;
}

}  // namespace

std::string man_page(std::span<const Command> commands) {
  std::string page =
      ".\\\" -*- coding: UTF-8 -*-\n.TH MASTERMIND 6 \"\" \"mastermind " MASTERMIND_VERSION "\"\n.nh\n.ad l\n";
  page += ".SH " + help_text("cli.man.name") + "\nmastermind \\- " + help_text("cli.man.tagline") + '\n';
  page += roff_section("cli.man.synopsis") + roff_line(help_text("cli.program_line"));
  page += roff_section("cli.man.description") + roff_paragraphs("cli.about");
  page += roff_section("cli.man.commands");
  for (const Command& command : commands) {
    page += ".SS\n" + roff_line(translate(usage_line(command))) + roff_paragraphs(command.summary);
    if (!command.details.empty()) page += roff_paragraphs(command.details);
    page += roff_options(command.options);
  }
  page += roff_section("cli.man.rules") + roff_options(rule_options());
  page += roff_section("cli.man.general") + roff_options(general_options());
  page += roff_section("cli.man.status") + roff_paragraphs("cli.man.statuses");
  return page + roff_section("cli.man.environment") + roff_paragraphs("cli.man.variables");
}

}  // namespace mastermind::cli
