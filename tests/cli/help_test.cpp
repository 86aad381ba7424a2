#include <gmock/gmock.h>

#include <set>

#include "cli/commands/commands.hpp"
#include "cli/options/common.hpp"
#include "support/program.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {
namespace {

using testing::HasSubstr;

/// The completions that bash offers for the last of `words`.
std::string completions(const std::vector<std::string>& words, const std::string& folder = ".") {
  std::vector<std::string> arguments{"-c", R"sh(eval "$("$MASTERMIND" help --format bash)"; cd "$0"
      COMP_WORDS=(mastermind "$@"); COMP_CWORD=$#; _mastermind; echo -n "${COMPREPLY[*]}")sh",
                                     folder};
  arguments.insert(arguments.end(), words.begin(), words.end());
  return run_program(arguments, {.program = "bash"}).out;
}

TEST(Help, EveryCommandDescribesEachOptionOnceInBothLanguages) {
  for (const Command& command : commands()) {
    for (const char* language : {"en", "fr"}) {
      const ProgramResult help = run_program({std::string(command.name), "--help", "--lang", language});
      ASSERT_EQ(help.status, 0) << help;
      std::set<std::string_view> names;
      for (const Option& option : all_options(command)) {
        EXPECT_THAT(help.out, HasSubstr("\n  --" + std::string(option.name)));
        EXPECT_TRUE(names.insert(option.name).second) << command.name << " repeats --" << option.name;
      }
    }
  }
}

TEST(Help, TheProgramAndItsManualListEveryCommand) {
  const std::string help = run_program({"-h"}).out;
  const std::string manual = run_program({"help", "--format", "man", "--lang", "fr"}).out;
  for (const Command& command : commands()) {
    EXPECT_THAT(help, HasSubstr("\n  " + std::string(command.name) + ' '));
    EXPECT_THAT(manual, HasSubstr(".SS\n\\&mastermind " + std::string(command.name) + ' '));
  }
  for (const std::string& line : wrap_text(help, 1000)) EXPECT_LE(display_width(line), 80) << line;
}

TEST(Help, ComesBeforeAnyMistake) {
  EXPECT_EQ(run_program({"score", "--pegs", "99", "--help"}).out, run_program({"help", "score"}).out);
  EXPECT_EQ(run_program({"score", "--version"}).out, "mastermind " MASTERMIND_VERSION "\n");
}

TEST(Help, BashCompletesCommandsOptionsAndValues) {
  EXPECT_EQ(completions({"sc"}), "score");
  EXPECT_EQ(completions({"--lang", "fr", "sc"}), "score");
  EXPECT_EQ(completions({"help", "sc"}), "score");
  EXPECT_EQ(completions({"score", "--ex"}), "--explain");
  EXPECT_EQ(completions({"score", "--rules", "c"}), "classic colors");
  EXPECT_EQ(completions({"score", "--lang", "=", "f"}), "fr");
  EXPECT_EQ(completions({"score", "--pegs", ""}), "");
}

}  // namespace
}  // namespace mastermind::cli
