#include <gmock/gmock.h>

#include "cli/terminal.hpp"
#include "mastermind/base/json.hpp"

namespace mastermind {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Json hint_json(std::vector<std::string> arguments, int status = 0, const std::string& input = "") {
  arguments.insert(arguments.begin(), {"hint", "--json"});
  const ProgramResult result = run_program(arguments, {.input = input});
  EXPECT_EQ(result.status, status) << result;
  return Json::parse(result.out);
}

TEST(HintCommand, CountsListsAndSuggests) {
  const Json advice = hint_json({"1122=1,0", "1344 0 1", "--strategy", "knuth", "--why", "1234"});
  EXPECT_EQ(advice["remaining"], 44);
  EXPECT_EQ(advice["candidates"].size(), 44);
  EXPECT_EQ(advice["guess"], "3526");  // the guess in the worked example of Knuth's paper
  EXPECT_EQ(advice["why"]["rows"].dump(), R"([{"row":1,"feedback":"1,1"},{"row":2,"feedback":"2,1"}])");
  EXPECT_EQ(hint_json({"--lang", "fr", "1122=1,0"}), hint_json({"1122=1,0"}));
  EXPECT_EQ(hint_json({})["candidates"].size(), 100);
}

TEST(HintCommand, ARearrangementMustTotalFive) {
  const Json advice = hint_json({"--pegs=5", "--colors=5", "12345=0,5", "54213=1,0"}, 1);
  EXPECT_EQ(advice["conflict"].dump(), "[1,2]");
  EXPECT_THAT(advice["repairs"].dump(), HasSubstr(R"("row":2,"feedback":"1,4")"));
}

TEST(HintCommand, FindsTheMisansweredRow) {
  EXPECT_THAT(hint_json({"1122=2,2", "1212=0,0"}, 1)["repairs"].dump(),
              HasSubstr(R"("row":2,"feedback":"0,4","remaining":1,)"));
  EXPECT_THAT(run_program({"hint", "1122=2,2", "1212=0,0", "--lang=fr"}).out, HasSubstr("les lignes 1 et 2"));
}

TEST(HintCommand, NoticesSwappedNumbersAndOtherRules) {
  // The secret is 3456 throughout.
  EXPECT_THAT(run_program({"hint", "1234=2,0", "3465=2,2", "3451=0,3"}).out, HasSubstr("two numbers are swapped"));
  EXPECT_THAT(run_program({"hint", "1234=2,0", "3465=4,2", "3451=3,3"}).out, HasSubstr("(--feedback present)"));
  const Json advice = hint_json({"--rules=colors", "rvjo=1 3"}, 1);
  EXPECT_EQ(advice["conflict"].dump(), "[1]");
  EXPECT_THAT(advice["readings"][0].dump(), HasSubstr(R"("feedback":"present","swapped":true)"));
  EXPECT_THAT(run_program({"hint", "1234=3,1"}).out, HasSubstr("no other place is left"));
}

TEST(HintCommand, ExplainsAProbeAndConsistentAvoidsIt) {
  const std::vector<std::string> rows{"--rules=bulls", "4089=0,0", "1235=3,0"};
  const ProgramResult result = run_program({"hint", rows[0], rows[1], rows[2]});
  EXPECT_THAT(result.out, AllOf(HasSubstr("a probe, which cannot win"), HasSubstr("ends the game sooner")));
  EXPECT_EQ(hint_json({rows[0], rows[1], rows[2], "--consistent"})["probe"], false);
}

TEST(HintCommand, SolvesThePadlockRiddle) {
  const Json advice =
      hint_json({"--colors=10", "--file=-"}, 0, "3804=0,0\n5803=1,0\n5820=1,1\n1567=0,2\n5217=1,2\n7892=2,0");
  EXPECT_EQ(advice["candidates"].dump(), R"(["5192"])");
  EXPECT_EQ(advice["guess"], "5192");
}

TEST(HintCommand, AWinningRowEndsTheGame) {
  EXPECT_THAT(run_program({"hint", "1122=1,1", "1234=4,0"}).out, HasSubstr("row 2 found the code, 1234"));
  EXPECT_EQ(hint_json({"1122=1,0", "1234=4,0"}, 1)["conflict"].dump(), "[1,2]");
}

TEST(HintCommand, ReadsBackWhatItAndAGamePrint) {
  for (const char* language : {"--lang=en", "--lang=fr"}) {
    const std::string advice =
        run_program({"hint", "1122=1,0", "1344=0,1", "--why=1234", "--color=always", language}).out;
    EXPECT_EQ(hint_json({"--file=-"}, 0, advice)["rows"].dump(), R"(["1122=1,0","1344=0,1"])");
    const std::string game =
        run_program({"play", "--rules=colors", "--secret=rvjo", language}, {.input = "rvoj\n"}).out;
    EXPECT_EQ(hint_json({"--rules=colors", "--file=-"}, 0, game)["rows"].dump(), R"(["rouge vert orange jaune=4,2"])");
  }
}

TEST(HintCommand, NamesWhatItCannotRead) {
  const TemporaryFolder folder;
  const ProgramResult result = run_program({"hint", "--file", folder.write("rows.txt", "1122 1 0\n\n1374 0 1\n")});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, AllOf(HasSubstr("rows.txt"), HasSubstr("Line 3"), HasSubstr("\"7\"")));
  EXPECT_THAT(run_program({"hint", "1122=1,0", "1344"}).err, HasSubstr("Row 2, \"1344\": The guess has no answer"));
  EXPECT_THAT(run_program({"hint", "--why=12"}).err, HasSubstr("--why"));
}

TEST(HintCommand, MarksEstimatesOnAHugeBoard) {
  const Json advice = hint_json({"--pegs=16", "--colors=26", "AAABBBCCCDDDEEEE=0,0", "FFFGGGHHHIIIJJJJ=1,3"});
  EXPECT_EQ(advice["estimated"], true);
  EXPECT_GT(advice["remaining"], 1000);
  EXPECT_EQ(advice["candidates"].size(), 100);
  EXPECT_EQ(advice["deductions"][0]["colors"].dump(), R"(["A","B","C","D","E"])");
}

TEST(HintCommand, CountsTheRepairsOfOneColourRowsExactly) {
  // The repair leaves 448 codes: 8! / (6! 1! 1!) ways to place six 0s, a 1 and another peg, which has 8 possible
  // colours.
  EXPECT_THAT(hint_json({"--pegs=8", "--colors=10", "00000000=8,0", "11111111=1,0"}, 1)["repairs"].dump(),
              HasSubstr(R"({"row":1,"feedback":"6,0","remaining":448,"estimated":false})"));
  // With nine As and four Bs, there are 16! / (9! 4! 3!) ways to place the pegs, and 24 colours for each of the other
  // three.
  const Json largest = hint_json({"--pegs=16", "--colors=26", "AAAAAAAAAAAAAAAA=9,0", "BBBBBBBBBBBBBBBB=8,0"}, 1);
  EXPECT_THAT(largest["repairs"].dump(),
              HasSubstr(R"({"row":2,"feedback":"4,0","remaining":5535129600,"estimated":false})"));
  EXPECT_EQ(largest["complete"], true);
}

TEST(HintCommand, GivesNullForACountThatItDoesNotKnow) {
  const Json advice = hint_json({"--pegs=16", "--colors=26", "ABCDEFGHIJKLMNOP=2,13", "QQQQRRRRSSSSTTTT=1,2"}, 1);
  EXPECT_THAT(advice["repairs"].dump(), HasSubstr(R"("remaining":null,"estimated":true)"));
}

TEST(HintTerminal, FollowsAGameThroughASlipToItsEnd) {
  const TemporaryFolder home;
  Terminal terminal(home, {"hint", "--strategy=knuth"});
  terminal.answer("Guess 1 (Enter for 1122):", "");
  terminal.answer("Answer to 1122:", "2 2");
  terminal.answer("Guess 2", "1212");
  terminal.answer("Answer to 1212:", "none");
  const std::string repairs = terminal.answer("Number of the repair", "99");
  EXPECT_THAT(repairs, HasSubstr("rows 1 and 2 cannot both be true"));
  terminal.answer("Type a number from the list", "/fix 2 0 4");
  EXPECT_THAT(terminal.answer("Guess 3 (Enter for 2121):", "4 0"), HasSubstr("The code is: 2121"));
  EXPECT_THAT(terminal.answer("Enter to leave", ""), HasSubstr("row 3 found the code"));
  EXPECT_EQ(terminal.wait_for_exit(), 0);
}

TEST(HintTerminal, EditsRowsAndKeepsAPickedOrderInFrench) {
  const TemporaryFolder home;
  Terminal terminal(home, {"hint"}, {.environment = {{"LANG", "fr_FR.UTF-8"}, {"NO_COLOR", "1"}}});
  terminal.answer("Essai 1", "1111=0,1");
  EXPECT_THAT(terminal.answer("Numéro de la correction", "1"), HasSubstr("[6] Les deux nombres sont inversés"));
  terminal.answer("Essai 2", "/annuler");
  terminal.answer("Numéro de la correction", "6");
  terminal.answer("Essai 2", "1234 2 0");
  EXPECT_THAT(terminal.answer("Essai 3", "/corriger 1 2222=0,1"), HasSubstr("2. 1234=0,2"));
  EXPECT_THAT(terminal.answer("Essai 3", "/supprimer 1"), HasSubstr("1. 2222=1,0"));
  EXPECT_THAT(terminal.answer("Essai 2", "/pourquoi 1255"), AllOf(HasSubstr("1. 1234=0,2"), Not(HasSubstr("2222="))));
  terminal.wait_for("aurait reçu «\u00A02 bien");
  terminal.answer("Essai 2", "quitter");
  EXPECT_EQ(terminal.wait_for_exit(), 0);
}

}  // namespace
}  // namespace mastermind
