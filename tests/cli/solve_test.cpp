#include <gmock/gmock.h>

#include "mastermind/base/json.hpp"
#include "support/program.hpp"

namespace mastermind {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Words = std::vector<std::string>;

ProgramResult solve_2x2(Words words) {
  words.insert(words.begin(), {"solve", "--pegs", "2", "--colors", "2"});
  return run_program(words);
}

Json solved(Words words) {
  words.insert(words.begin(), {"solve", "--json"});
  const ProgramResult result = run_program(words);
  EXPECT_EQ(result.status, 0) << result;
  return Json::parse(result.out);
}

void expect_unusable(const ProgramResult& result, const std::string& cause) {
  EXPECT_EQ(result.status, 2) << result;
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, HasSubstr(cause));
}

TEST(SolveCommand, GivesTheKnownTotalsOfTheClassicGame) {
  const Json known = Json::parse(R"([
    {"strategy": "first", "first": "1111", "total": 7471, "lengths": [1, 4, 25, 108, 305, 602, 196, 49, 6]},
    {"strategy": "knuth", "first": "1122", "total": 5801, "lengths": [1, 6, 62, 533, 694]},
    {"strategy": "most-parts", "first": "1123", "total": 5668, "lengths": [1, 12, 72, 635, 569, 7]},
    {"strategy": "expected-size", "first": "1123", "total": 5696, "lengths": [1, 10, 54, 645, 583, 3]},
    {"strategy": "entropy", "first": "1234", "total": 5722, "lengths": [1, 4, 71, 612, 596, 12]}])");
  const Json compared = solved({"--compare"}).at("strategies");
  ASSERT_EQ(compared.size(), known.size());
  for (std::size_t i = 0; i < known.size(); ++i) {
    const Json alone = solved({"--strategy", known[i].at("strategy")});
    for (const auto& [name, value] : known[i].items()) EXPECT_EQ(alone.at(name), value);
    EXPECT_EQ(alone.at("secrets"), 1296);
    EXPECT_EQ(alone.at("max"), known[i].at("lengths").size());
    EXPECT_EQ(alone.at("proven"), false);
    EXPECT_EQ(compared[i], alone);
  }
}

TEST(SolveCommand, KeepsToPossibleCodesOnRequest) {
  const Json solution = solved({"--strategy", "knuth", "--consistent"});
  EXPECT_EQ(solution.at("total"), 5828);
  EXPECT_EQ(solution.at("lengths").at(5), 54);
}

TEST(SolveCommand, OpensAsAskedAndIgnoresTheLimitOnTurns) {
  const Json solution = solved({"--rules", "colors", "--pegs", "3", "--turns", "1", "--first", "Rouge, vert, vert"});
  EXPECT_EQ(solution.at("first"), "rouge vert vert");
  EXPECT_EQ(solution.at("secrets"), 120);
  expect_unusable(solve_2x2({"--first", "13"}), "--first cannot be used");
  expect_unusable(solve_2x2({"--first", "11", "--repeats", "guess", "--consistent"}), "cannot be the secret");
}

TEST(SolveCommand, GivesTheSameJsonInEveryLanguageAndOnAnyThreads) {
  EXPECT_EQ(solved({"--pegs", "3", "--threads", "1"}), solved({"--pegs", "3", "--threads", "3", "--lang", "fr"}));
}

TEST(SolveCommand, ChartsTheLengths) {
  const std::string english = solve_2x2({}).out;
  EXPECT_THAT(english, ContainsRegex("Total guesses +8\nAverage +2.0000\nWorst case +3\n"));
  EXPECT_THAT(english, ContainsRegex("1 +1 +25.0% +(█){20}\n +2 +2 +50.0% +(█){40}\n"));
  EXPECT_THAT(solve_2x2({"--lang", "fr"}).out, ContainsRegex("Moyenne +2,0000\n"));
}

TEST(SolveCommand, ComparesInOneTable) {
  const std::string table = solve_2x2({"--compare"}).out;
  EXPECT_THAT(table, ContainsRegex("first +knuth +most-parts +expected-size +entropy\n"));
  EXPECT_THAT(table, ContainsRegex("Won at guess 2( +2){5}\n"));
  expect_unusable(solve_2x2({"--compare", "--format", "csv"}), "--compare writes no strategy");
}

TEST(SolveCommand, ChoosesTheFormatByOptionThenByExtension) {
  const TemporaryFolder folder;
  const std::map<std::string, std::string> starts{{"a.json", "{\"format\""},
                                                  {"a", "{\"format\""},
                                                  {"a.braces", "{AA:"},
                                                  {"a.gv", "digraph"},
                                                  {"a.dot", "digraph"},
                                                  {"a.CSV", "secret,"},
                                                  {"a.txt", "Mastermind strategy"}};
  for (const auto& [name, start] : starts) {
    EXPECT_THAT(solve_2x2({"--output", folder.path(name)}).out, HasSubstr("Wrote"));
    EXPECT_THAT(folder.read(name), StartsWith(start));
  }
  EXPECT_EQ(solve_2x2({"--output", folder.path("a.txt"), "--format", "braces"}).status, 0);
  EXPECT_THAT(folder.read("a.txt"), StartsWith("{AA:"));
  EXPECT_EQ(folder.names().size(), starts.size() + 1);  // the extra file is the backup of a.txt
}

TEST(SolveCommand, LeavesStandardOutputToTheStrategy) {
  const ProgramResult result = solve_2x2({"--format", "braces"});
  EXPECT_EQ(result.out, "{AA:{00:BB,10:{AB:{02:BA}}}}\n");
  EXPECT_THAT(result.err, HasSubstr("Total guesses"));
  EXPECT_EQ(Json::parse(solve_2x2({"--output", "-"}).out).at("version"), 1);
  expect_unusable(solve_2x2({"--format", "dot", "--json"}), "cannot share standard output");
}

TEST(SolveCommand, RepeatsTheOptionsThatNarrowAProof) {
  const Words narrowed{"--strategy", "optimal", "--first", "12", "--max-guesses", "3"};
  EXPECT_THAT(solve_2x2(narrowed).out, HasSubstr("optimal --first 12 --max-guesses 3:"));
  const Json json = solved({"--pegs", "2", "--strategy", "optimal", "--first", "12", "--max-guesses", "5"});
  EXPECT_EQ(json.at("first_given"), true);
  EXPECT_EQ(json.at("max_guesses"), 5);
  const Json free = solved({"--pegs", "2", "--strategy", "optimal"});
  EXPECT_FALSE(free.contains("first_given") || free.contains("max_guesses"));
}

// Each of these boards would take far longer to solve than a test may run, so the refusals must come before the work.
TEST(SolveCommand, RefusesBeforeItWorks) {
  const TemporaryFolder folder;
  expect_unusable(run_program({"solve", "--pegs", "7", "--colors", "10", "--output", folder.path("no/file.json")}),
                  "Cannot write");
  expect_unusable(run_program({"solve", "--pegs", "12", "--colors", "4", "--format", "braces"}), "9 pegs at most");
  expect_unusable(run_program({"solve", "--pegs", "7", "--colors", "10", "--format", "braces", "1122334=1,1"}),
                  "cannot record the rows");
  expect_unusable(run_program({"solve", "--pegs", "10"}), "60466176");
  expect_unusable(run_program({"solve", "--strategy", "random"}), "most-parts");
}

TEST(SolveCommand, KeepsTheOldFileWhenStopped) {
  const TemporaryFolder folder;
  const Words words{"solve", "--pegs", "6", "--colors", "9", "--output", folder.write("old.json", "old")};
  RunningProgram program(words);
  program.interrupt();
  EXPECT_EQ(program.wait().status, 130);
  EXPECT_EQ(folder.read("old.json"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("old.json"));
}

}  // namespace
}  // namespace mastermind
