#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <regex>
#include <set>

#include "cli/commands/commands.hpp"
#include "cli/grade/confinement.hpp"
#include "cli/options/common.hpp"
#include "support/program.hpp"

// Every option must be either obeyed or refused, so adding one to a command line must change the outcome, unless it is
// listed here as an exception. A new option or command fails these tests until it is added to their tables.

namespace mastermind::cli {
namespace {

/// The value to give each option, which differs from any that the command lines below already use.
const std::map<std::string_view, std::string> swept_values{{"author", "Ada"},
                                                           {"below", "2"},
                                                           {"breaker", "computer"},
                                                           {"certificate", "proof"},
                                                           {"class", "none"},
                                                           {"colors", "3"},
                                                           {"column", "column.txt"},
                                                           {"comment", "Good"},
                                                           {"count", "2"},
                                                           {"credit", "mended=0"},
                                                           {"criterion", "style=2"},
                                                           {"csv", "table.csv"},
                                                           {"details", "all"},
                                                           {"feedback", "placed"},
                                                           {"file", "rows.txt"},
                                                           {"first", "33"},
                                                           {"for", "pupil"},
                                                           {"format", "bash"},
                                                           {"game", "classic-43"},
                                                           {"games", "7"},
                                                           {"give", "pupil.py"},
                                                           {"job", "11=0,0"},
                                                           {"key", "key.html"},
                                                           {"level", "easy"},
                                                           {"maker", "manual"},
                                                           {"marks", "marks.csv"},
                                                           {"max-guesses", "1"},
                                                           {"minimize", "worst"},
                                                           {"moodle", "rows.txt"},
                                                           {"name", "all_solutions=f"},
                                                           {"names", "A,B"},
                                                           {"out-of", "7"},
                                                           {"output", "output"},
                                                           {"palette", "a,b,c,d"},
                                                           {"pegs", "3"},
                                                           {"pupil", "none"},
                                                           {"repeats", "none"},
                                                           {"reports", "reports"},
                                                           {"resume", "save.json"},
                                                           {"rounds", "2"},
                                                           {"rules", "letters"},
                                                           {"save", "new.json"},
                                                           {"secret", "44"},
                                                           {"seed", "99"},
                                                           {"set", "mark=3"},
                                                           {"strategy", "random"},
                                                           {"turns", "1"},
                                                           {"weight", "get_pegs=0"},
                                                           {"why", "22"},
                                                           {"width", "1"},
                                                           {"work-dir", "other"}};

/// The sweep skips these options, which change only a command's speed or looks and have tests of their own.
const std::set<std::string_view> unswept{"threads", "memory", "without", "time",
                                         "lang",    "color",  "plain",   "unconfined"};

struct Use {
  std::string line;
  /// Options that change nothing visible on this command line: they ask for what is already so, allow something that
  /// does not happen, or seed random draws that leave no trace.
  std::set<std::string_view> without_visible_effect{};
  std::string input{};
};

std::ostream& operator<<(std::ostream& out, const Use& use) { return out << use.line; }

const std::string small = " --pegs 2 --colors 4";
const std::string moves = "11\n11\n12\n";

const std::vector<Use> uses{
    {"score 44 14" + small},
    {"hint 11=1,0 --seed 1" + small, {"seed", "all"}},
    {"hint --seed 1 --strategy random 1122=1,0", {"strategy", "consistent"}},
    {"hint 12=0,1 --strategy knuth.json --json", {"seed", "all"}},
    {"review 12=0,1 11=0,0" + small, {"spoil"}},
    {"review save.json --spoil", {"spoil"}},
    {"puzzle --seed 1 --pegs 4"},
    {"puzzle --seed 1 --output sheet.html", {"answers"}},
    {"puzzle --game easy-classic-nq1 --json", {"answers"}},
    {"solve" + small},
    {"solve --strategy lookahead --json" + small},
    {"solve --compare" + small, {"strategy"}},
    {"solve --compare --strategy lookahead" + small},
    {"solve --strategy optimal --work-dir work 11=0,0 --pegs 2 --colors 6"},
    {"solve --strategy optimal --work-dir work --list-jobs --pegs 2 --colors 6"},
    {"solve --strategy optimal --work-dir work --job 12=0,1" + small},
    {"verify knuth.json"},
    {"simulate --seed 1 --games 20 --json --pegs 2 --colors 6"},
    {"simulate --seed 1 --games 20 --strategy knuth.json"},
    {"play --seed 1" + small, {}, moves + "give up\n"},
    {"play --seed 1 --strategy knuth.json", {"breaker"}},
    {"play --maker evil" + small, {}, moves},
    {"play --maker human" + small, {}, "34\n" + moves},
    {"play --rounds 4" + small, {}, "34\n" + moves},
    {"play --game classic-42", {}, "1111\n1111\ngive up\n"},
    {"play --resume save.json --seed 1", {"resume"}, moves + "again\ngive up\n"},
    {"grade pupil.py", {"seed"}},
    {"grade pupil.py --csv -", {"seed"}},
    {"engine"},
    {"web --print"},
    {"help"},
    {"help score"},
};

class OptionSweep : public testing::TestWithParam<Use> {
 protected:
  void SetUp() override {
    start_.write("rows.txt", "33=1,0\n");
    start_.write("pupil.py", "def get_pegs(a, b):\n    return 9, 9\n\ndef f():\n    return []\n");
    const std::string make = R"("$MASTERMIND" solve --strategy knuth --output knuth.json)" + small +
                             R"( && "$MASTERMIND" play --secret 34 --save save.json <<<22)" + small;
    ASSERT_EQ(run_program({"-c", "cd \"$0\" && " + make, start_.path()}, {.program = "bash"}).status, 0);
  }

  /// Runs a command line, and returns all that a user could see: its status, its output and the files that it leaves.
  std::string outcome(const std::string& line) {
    const std::string script = R"(rm -rf "$1/run"; cp -r "$0" "$1/run"; cd "$1/run"; "$MASTERMIND" )" + line +
                               R"( 2>&1; echo "status $?"; find . -type f | sort | xargs cksum)";
    const ProgramResult result =
        run_program({"-c", script, start_.path(), scratch_.path()}, {.input = GetParam().input, .program = "bash"});
    return std::regex_replace(result.out, std::regex(" +[0-9]+\\.[0-9]+ s"), "");
  }

  TemporaryFolder start_;
  TemporaryFolder scratch_;
};

TEST_P(OptionSweep, EachOptionChangesTheOutcomeOrIsRefused) {
  const Command& command = command_named(GetParam().line.substr(0, GetParam().line.find(' ')));
  const bool needs_trust = command.name == "grade" && !kernel_can_confine();
  const std::string line = GetParam().line + (needs_trust ? " --unconfined" : "");
  const std::string usual = outcome(line);
  ASSERT_EQ(outcome(line), usual);
  if (command.name != "web") {  // `web` fails if the page has not been built
    ASSERT_THAT(usual, Not(testing::HasSubstr("status 2")));
  }
  // Every rule option is tried, since a command must refuse those that it does not take.
  for (const Option& option : all_options({.name = "", .summary = "", .options = command.options})) {
    std::string words = " --" + std::string(option.name);
    if (unswept.contains(option.name) || GetParam().without_visible_effect.contains(option.name)) continue;
    if (option.kind == Option::Kind::flag && (line + ' ').find(words + ' ') != std::string::npos) continue;
    if (option.kind != Option::Kind::flag) words += ' ' + swept_values.at(option.name);
    if (command.name == "solve" && option.name == "format") words = " --format dot";
    if (command.name == "solve" && option.name == "strategy") words = " --strategy first";
    EXPECT_NE(outcome(line + words), usual) << words << " has no effect";
  }
}

INSTANTIATE_TEST_SUITE_P(Uses, OptionSweep, testing::ValuesIn(uses));

TEST(OptionSweeps, CoverEveryCommand) {
  for (const Command& command : commands()) {
    const auto runs_it = [&](const Use& use) { return use.line.starts_with(command.name); };
    EXPECT_TRUE(std::any_of(uses.begin(), uses.end(), runs_it)) << command.name;
  }
}

}  // namespace
}  // namespace mastermind::cli
