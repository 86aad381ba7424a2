#include <gmock/gmock.h>

#include "mastermind/base/json.hpp"
#include "mastermind/rules/random.hpp"
#include "support/boards.hpp"
#include "support/program.hpp"

namespace mastermind {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

Json simulated(std::vector<std::string> words) {
  words.insert(words.begin(), {"simulate", "--json"});
  const ProgramResult result = run_program(words);
  EXPECT_EQ(result.status, 0) << result;
  return Json::parse(result.out);
}

TEST(SimulateCommand, ListsGamesThatMatchItsFigures) {
  const Json result = simulated({"--games", "300", "--strategy", "knuth", "--seed", "5"});
  ASSERT_EQ(result.at("games").size(), 300);
  std::size_t total = 0;
  for (const Json& game : result.at("games")) {
    EXPECT_EQ(game.at("guesses").front(), "1122");
    EXPECT_EQ(game.at("guesses").back(), game.at("secret"));
    total += game.at("guesses").size();
  }
  EXPECT_DOUBLE_EQ(result.at("average"), static_cast<double>(total) / 300);
  EXPECT_EQ(result.at("max"), 5);
  EXPECT_LT(result.at("interval").at(0), 5801.0 / 1296);
  EXPECT_GT(result.at("interval").at(1), 5801.0 / 1296);
  Random random(5);
  EXPECT_EQ(result.at("games").at(0).at("secret"), to_text(Rules{}, draw_secret(Rules{}, random)));
}

TEST(SimulateCommand, IsRepeatedByTheSeedThatItPrints) {
  const Json first = simulated({"--games", "20", "--strategy", "random", "--threads", "1"});
  EXPECT_EQ(simulated({"--games", "20", "--strategy", "random", "--threads", "2", "--seed", first.at("seed")}), first);
}

TEST(SimulateCommand, GivesAnIntervalFromTwoGamesOn) {
  EXPECT_TRUE(simulated({"--games", "1", "--strategy", "first", "--time", "600"}).at("interval").is_null());
  EXPECT_THAT(run_program({"simulate", "--games", "50", "--strategy", "first", "--seed", "1", "--lang", "fr"}).out,
              ContainsRegex("Intervalle de confiance.* de 5,[0-9]{4} à [56],[0-9]{4}\n"));
}

TEST(SimulateCommand, TakesItsRulesFromAStrategyFile) {
  const Json result = simulated({"--strategy", MASTERMIND_SOURCE_DIR "/tests/tree/samples/version-1-names.json"});
  EXPECT_EQ(result.at("games").at(0).at("guesses").at(0), "bleu doré");
  EXPECT_EQ(result.at("max"), 2);
}

TEST(SimulateCommand, CountsTheMovesThatAFileLacks) {
  const TemporaryFolder folder;
  const std::string file =
      folder.write("one.json", R"({"format":"mastermind-strategy","version":1,"tree":{"guess":"11"},
      "rules":{"pegs":2,"palette":["1","2","3"],"repeats":"both","feedback":"pegs"}})");
  const Json result = simulated({"--games", "50", "--seed", "1", "--strategy", file});
  const int total = result.at("total");
  EXPECT_EQ(result.at("substitute_moves"), total - 50);
  for (const Json& game : result.at("games")) EXPECT_EQ(game.value("substitute_moves", 0), game["guesses"].size() - 1);
  EXPECT_THAT(
      run_program({"simulate", "--games", "50", "--seed", "1", "--strategy", file}).out,
      ContainsRegex("Average.*\nMoves not its own +" + std::to_string(total - 50) + " of " + std::to_string(total)));
  EXPECT_EQ(simulated({"--strategy", MASTERMIND_SOURCE_DIR "/strategies/classic.json"}).at("substitute_moves"), 0);
}

TEST(SimulateCommand, CountsTheMovesThatCameTooLate) {
  const auto substitutes = [](const char* strategy, const char* pegs, const char* time) {
    return simulated({"--games", "2", "--seed", "1", "--strategy", strategy, "--pegs", pegs, "--time", time})
        .at("substitute_moves");
  };
  EXPECT_GT(substitutes("optimal", "4", "1e-9"), 0);
  EXPECT_GT(substitutes("knuth", "7", "1e-9"), 0);
  EXPECT_EQ(substitutes("best", "4", "1e-9"), 0);
  EXPECT_EQ(substitutes("optimal", "2", "600"), 0);
  EXPECT_EQ(substitutes("knuth", "4", "600"), 0);
}

TEST(SimulateCommand, SaysWhenAHeuristicGoesBySamples) {
  EXPECT_THAT(run_program({"simulate", "--games=1", "--pegs=8", "--colors=10", "--strategy=knuth", "--time=0.01"}).out,
              HasSubstr("Strategy knuth, on samples"));
  EXPECT_EQ(simulated({"--games=1", "--strategy=knuth"}).at("sampled"), false);
}

TEST(StrategyFile, IsRefusedUnderConsistentUnlessItKeepsToThatRule) {
  const TemporaryFolder folder;
  run_program({"solve", "--strategy", "knuth", "--output", folder.path("any.json")});
  run_program({"solve", "--strategy", "knuth", "--consistent", "--output", folder.path("consistent.json")});
  for (const char* command : {"simulate", "hint", "play"}) {
    const ProgramResult refused = run_program({command, "--consistent", "--strategy", folder.path("any.json")});
    EXPECT_EQ(refused.status, 2) << refused;
    EXPECT_THAT(refused.err, HasSubstr("which cannot be the secret"));
    EXPECT_EQ(run_program({command, "--consistent", "--strategy", folder.path("consistent.json")}).status, 0);
  }
}

TEST(StrategyFile, SaysWhenAnotherStrategyMovesForIt) {
  const TemporaryFolder folder;
  const std::string file =
      folder.write("one.json", R"({"format":"mastermind-strategy","version":1,"tree":{"guess":"11"},
      "rules":{"pegs":2,"palette":["1","2","3"],"repeats":"both","feedback":"pegs"}})");
  const auto says_so = HasSubstr("has no move here");
  EXPECT_THAT(run_program({"hint", "--strategy", file}).out, Not(says_so));
  EXPECT_THAT(run_program({"hint", "--strategy", file, "11=1,0"}).out, says_so);
  EXPECT_EQ(Json::parse(run_program({"hint", "--json", "--strategy", file, "11=1,0"}).out).at("substitute"), true);
  EXPECT_THAT(run_program({"play", "--strategy", file, "--secret", "11"}).out, Not(says_so));
  EXPECT_THAT(run_program({"play", "--strategy", file, "--secret", "23"}).out, says_so);
  EXPECT_THAT(run_program({"hint", "--strategy", "optimal", "--time", "1e-9"}).out,
              HasSubstr("had not chosen in time"));
}

TEST(Turns, CountTheGamesThatWouldBeLost) {
  const auto lost = [](std::vector<std::string> words) {
    words.insert(words.end(), {"--json", "--turns", "5"});
    return Json::parse(run_program(words).out).at("lost");
  };
  EXPECT_EQ(lost({"solve", "--strategy", "knuth"}), 0);
  EXPECT_EQ(lost({"solve", "--strategy", "first"}), 1296 - 1 - 4 - 25 - 108 - 305);
  const Json games = simulated({"--strategy", "first", "--seed", "1"}).at("games");
  EXPECT_EQ(lost({"simulate", "--strategy", "first", "--seed", "1"}),
            std::count_if(games.begin(), games.end(), [](const Json& game) { return game["guesses"].size() > 5; }));
}

TEST(SimulateCommand, FinishesItsGamesOnHugeBoards) {
  const std::vector<std::array<std::string, 3>> cases{
      {"16", "26", "best"}, {"7", "10", "best"}, {"16", "6", "random"}, {"10", "10", "knuth"}};
  for (const auto& [pegs, colors, strategy] : cases) {
    const Json result = simulated(
        {"--games", "1", "--pegs", pegs, "--colors", colors, "--strategy", strategy, "--seed", "1", "--time", "0.01"});
    const Json& game = result.at("games").at(0);
    EXPECT_EQ(game.at("guesses").back(), game.at("secret"));
  }
}

TEST(SimulateCommand, NamesTheStrategiesThatSuitAHugeBoard) {
  const ProgramResult result = run_program({"simulate", "--pegs", "10", "--colors", "10", "--strategy", "optimal"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, AllOf(HasSubstr("optimal has to list every code"), HasSubstr("Use best")));
}

TEST(SimulateCommand, SuggestsAStrategy) {
  const ProgramResult result = run_program({"simulate", "--strategy", "knut"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, AllOf(HasSubstr("neither a file nor a strategy"), HasSubstr("Did you mean")));
}

}  // namespace
}  // namespace mastermind
