#include <gmock/gmock.h>

#include <array>
#include <fstream>
#include <sstream>

#include "mastermind/base/utf8.hpp"
#include "support/program.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The input that a program receives when these keys are typed, with ⌫ for Backspace and ⏎ for Enter.
std::string terminal_input(std::string_view keys) {
  std::u32string lines;
  for (const char32_t key : decode_utf8(keys)) {
    if (key == U'⌫') {
      lines.pop_back();
    } else {
      lines += key == U'⏎' ? U'\n' : key;
    }
  }
  return encode_utf8(lines) + '\n';
}

ProgramResult play_typed(const std::string& rules, const std::string& asked, const std::string& keys) {
  std::vector<std::string> words{"play", "--rules", rules};
  if (asked == "secret") words.insert(words.end(), {"--maker", "human"});
  if (asked == "answer") words.insert(words.end(), {"--maker", "manual", "--breaker", "computer"});
  if (asked == "guess" || asked == "held") words.insert(words.end(), {"--seed", "7"});
  return run_program(words, {.input = terminal_input(keys) + (asked == "secret" ? "/giveup\n" : "")});
}

void expect_typed_outcome(const ProgramResult& result, const std::string& asked, const std::string& outcome) {
  if (outcome.starts_with('!')) {
    EXPECT_THAT(result.err, HasSubstr(outcome.substr(1)));
    EXPECT_THAT(result.out, Not(HasSubstr(asked == "secret" ? "The code is hidden" : "\n1. ")));
  } else if (asked == "secret") {
    EXPECT_THAT(result.out, testing::ContainsRegex("was '?" + outcome));
  } else {
    EXPECT_THAT(result.out, HasSubstr(asked == "answer" ? '=' + outcome + " (" : "\n1. " + outcome + '='));
  }
  EXPECT_THAT(result.out, Not(HasSubstr("\n2. ")));
}

TEST(TypedLines, TheTerminalReadsThemAsThePageDoes) {
  std::ifstream table(MASTERMIND_SOURCE_DIR "/tests/cli/samples/typed-lines.tsv");
  int lines = 0;
  for (std::string line; std::getline(table, line);) {
    if (line.starts_with('#')) continue;
    SCOPED_TRACE(line);
    ++lines;
    std::istringstream cells(line);
    std::array<std::string, 4> columns;
    for (std::string& column : columns) std::getline(cells, column, '\t');
    const auto& [rules, asked, keys, outcome] = columns;
    expect_typed_outcome(play_typed(rules, asked, keys), asked, outcome);
  }
  EXPECT_GT(lines, 50);
}

}  // namespace
}  // namespace mastermind
