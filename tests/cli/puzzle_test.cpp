#include <gmock/gmock.h>

#include "mastermind/base/json.hpp"
#include "support/program.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

ProgramResult puzzle_run(std::vector<std::string> words) {
  words.insert(words.begin(), "puzzle");
  ProgramResult result = run_program(words);
  EXPECT_EQ(result.status, 0) << result;
  return result;
}

TEST(PuzzleCommand, GivesItsCluesSolutionAndEffortInJson) {
  EXPECT_EQ(puzzle_run({"--level", "hard", "--seed", "7", "--json", "--lang", "fr"}).out,
            R"({"rules":{"pegs":4,"palette":["1","2","3","4","5","6"],"repeats":"both","feedback":"pegs"},)"
            R"("asked":"hard","seed":"7","game_id":"hard-classic-xn7","level":"hard",)"
            R"("clues":[{"guess":"1555","feedback":"1,0"},)"
            R"({"guess":"4545","feedback":"1,1"},{"guess":"2134","feedback":"0,1"},{"guess":"4546","feedback":"2,1"}],)"
            R"("solution":"4656","effort":{"steps":15,"comparisons":1,"suppositions":1,"rounds":null}})"
            "\n");
}

TEST(PuzzleCommand, ShowsTheSeedThatGivesEachPuzzleAgain) {
  const Json sheet = Json::parse(puzzle_run({"--count", "3", "--json"}).out);
  ASSERT_EQ(sheet.at("puzzles").size(), 3);
  EXPECT_EQ(sheet.at("clues"), sheet.at("puzzles").at(0).at("clues"));
  const Json& last = sheet.at("puzzles").at(2);
  EXPECT_EQ(Json::parse(puzzle_run({"--seed", last.at("seed"), "--json"}).out).at("clues"), last.at("clues"));
  EXPECT_THAT(puzzle_run({"--seed", sheet.at("seed"), "--count", "3"}).out,
              HasSubstr("Puzzle 3 (medium, seed " + last.at("seed").get<std::string>() + ")"));
}

TEST(PuzzleCommand, KeepsTheSolutionBackUnlessAsked) {
  EXPECT_THAT(puzzle_run({"--level", "hard", "--seed", "7"}).out, Not(HasSubstr("4656")));
  EXPECT_THAT(puzzle_run({"--level", "hard", "--seed", "7", "--answers"}).out, HasSubstr("The code is 4656."));
}

TEST(PuzzleCommand, AsksForTheSeedOnlyIfItWasDrawn) {
  EXPECT_THAT(puzzle_run({}).out, testing::ContainsRegex("--answers.+--seed"));
  // The advice names no --seed, which --game would refuse.
  EXPECT_THAT(puzzle_run({"--game", "easy-classic-42"}).out, testing::EndsWith("--answers\n"));
}

TEST(PuzzleCommand, PrintsRowsThatHintReads) {
  for (const char* preset : {"classic", "letters", "colors"}) {
    const Json puzzle = Json::parse(puzzle_run({"--rules", preset, "--seed", "3", "--json"}).out);
    const std::string printed =
        puzzle_run({"--rules", preset, "--seed", "3", "--answers", "--lang", "fr", "--color", "always"}).out;
    const ProgramResult hint = run_program({"hint", "--rules", preset, "--file", "-", "--json"}, {.input = printed});
    ASSERT_EQ(hint.status, 0) << hint;
    EXPECT_EQ(Json::parse(hint.out).at("candidates"), Json::array({puzzle.at("solution")}));
  }
}

TEST(PuzzleCommand, SaysWhatATinyBoardCannotGive) {
  const ProgramResult result = puzzle_run({"--pegs", "1", "--colors", "2", "--level", "hard", "--count", "5"});
  EXPECT_THAT(result.err, HasSubstr("Level hard was not reached on this board for 2 of the puzzles."));
  EXPECT_THAT(result.err, HasSubstr("Only 2 different puzzles"));
  EXPECT_THAT(result.out, HasSubstr("Puzzle 2 (easy, "));
}

TEST(PuzzleCommand, WritesASheetWithItsAnswersApartAndNamesAsText) {
  const TemporaryFolder folder;
  const std::vector<std::string> options{"--palette", "<b>,a&b,\"c\",d", "--seed", "1", "--count", "2"};
  auto words = options;
  words.insert(words.end(), {"--output", folder.path("sheet.html"), "--json"});
  const Json made = Json::parse(puzzle_run(words).out);
  const std::string sheet = folder.read("sheet.html");
  EXPECT_THAT(sheet, testing::AllOf(HasSubstr(">&lt;b&gt;<"), HasSubstr(">a&amp;b<"), Not(HasSubstr("<b>"))));
  const Json& last = made["puzzles"][1];
  for (const std::string& spoiler :
       {std::string("The code is"), string_field(made, "sheet_id"), string_field(made, "game_id"),
        string_field(last, "game_id"), string_field(last, "seed")}) {
    EXPECT_THAT(sheet, Not(HasSubstr(spoiler)));
    EXPECT_THAT(folder.read("sheet-key.html"), HasSubstr(spoiler));
  }
  words = options;
  words.insert(words.end(), {"--output", "-"});
  EXPECT_EQ(puzzle_run(words).out, sheet);
}

TEST(PuzzleCommand, ASheetsExampleIsNoSolution) {
  const std::string sheet = puzzle_run({"--count", "6", "--seed", "7", "--output", "-"}).out;
  EXPECT_THAT(sheet, HasSubstr("For example"));
  const Json made = Json::parse(puzzle_run({"--count", "6", "--seed", "7", "--json"}).out);
  for (const Json& puzzle : made.at("puzzles")) {
    EXPECT_THAT(sheet.substr(0, sheet.find("<section")), Not(HasSubstr(string_field(puzzle, "solution"))));
  }
}

TEST(PuzzleCommand, AKeyReplacesAnEarlierKeyAndKeepsAnyOtherFile) {
  const TemporaryFolder folder;
  const auto write_sheet = [&](const char* seed, const char* language) {
    return puzzle_run({"--seed", seed, "--lang", language, "--output", folder.path("sheet.html")}).out;
  };
  EXPECT_THAT(write_sheet("1", "fr"), HasSubstr(folder.path("sheet-key.html")));
  write_sheet("1", "en");
  EXPECT_THAT(folder.names(), UnorderedElementsAre("sheet.html", "sheet-key.html"));
  EXPECT_EQ(folder.read("sheet-key.html"), puzzle_run({"--seed", "1", "--key", "-"}).out);

  folder.write("sheet-key.html", "my notes");
  write_sheet("1", "en");
  EXPECT_THAT(folder.names(), UnorderedElementsAre("sheet.html", "sheet-key.html", "sheet-key.html.bak"));
  EXPECT_EQ(folder.read("sheet-key.html.bak"), "my notes");
}

TEST(PuzzleCommand, AKeyGoesWhereItIsTold) {
  const TemporaryFolder folder;
  puzzle_run({"--output", folder.path("sheet.html"), "--key", folder.path("mine.html")});
  EXPECT_THAT(folder.names(), UnorderedElementsAre("sheet.html", "mine.html"));
  EXPECT_THAT(folder.read("mine.html"), HasSubstr("The code is"));
}

TEST(PuzzleCommand, APipeGetsThePuzzlesAloneAndTheUserTheWayToTheKey) {
  for (const char* pipe : {"-", "/dev/stdout"}) {
    const ProgramResult result = puzzle_run({"--level", "hard", "--seed", "7", "--count", "2", "--output", pipe});
    EXPECT_THAT(result.out, testing::AllOf(testing::EndsWith("</html>\n"), Not(HasSubstr("The code is"))));
    EXPECT_THAT(result.err, HasSubstr("--game 2-hard-classic-xn7 --key"));
  }
}

TEST(PuzzleCommand, ASheetsIdGivesTheWholeSheet) {
  const std::vector<std::vector<std::string>> sheets{
      {"--count", "12", "--level", "easy"}, {"--count", "1"}, {"--count", "5", "--pegs", "1", "--colors", "2"}};
  for (std::vector<std::string> words : sheets) {
    const TemporaryFolder folder;
    words.insert(words.end(), {"--seed", "5", "--output", folder.path("sheet.html"), "--json"});
    const Json made = Json::parse(puzzle_run(words).out);
    const std::string id = made.at("sheet_id");
    EXPECT_EQ(puzzle_run({"--game", id, "--output", "-"}).out, folder.read("sheet.html"));
    EXPECT_EQ(puzzle_run({"--game", id, "--key", "-"}).out, folder.read("sheet-key.html"));
    EXPECT_EQ(Json::parse(puzzle_run({"--game", "ID: \"" + id + "\".", "--json"}).out), made);
  }
}

TEST(PuzzleCommand, APuzzlesIdStillLeavesTheCountOpen) {
  EXPECT_FALSE(Json::parse(puzzle_run({"--game", "hard-classic-xn7", "--json"}).out).contains("puzzles"));
  EXPECT_EQ(Json::parse(puzzle_run({"--game", "hard-classic-xn7", "--count", "2", "--json"}).out).at("sheet_id"),
            "2-hard-classic-xn7");
}

TEST(PuzzleCommand, ASheetAndItsKeyShareATag) {
  const auto tag_of = [](const char* seed) {
    const std::string sheet = puzzle_run({"--seed", seed, "--output", "-"}).out;
    const std::string tag =
        sheet.substr(sheet.find("· sheet ") + std::string("· ").size(), std::string("sheet XXXX").size());
    EXPECT_THAT(puzzle_run({"--seed", seed, "--key", "-"}).out, HasSubstr("Worked answers to " + tag));
    return tag;
  };
  EXPECT_NE(tag_of("1"), tag_of("2"));
}

TEST(PuzzleCommand, ASheetAnswersInItsGamesOwnTerms) {
  const auto pupils_part = [](std::vector<std::string> words) {
    words.insert(words.end(), {"--seed", "7", "--output", "-", "--lang", "fr"});
    return puzzle_run(words).out;
  };
  EXPECT_THAT(pupils_part({"--rules", "colors"}),
              testing::AllOf(HasSubstr(" présentes<"), Not(HasSubstr("mal placé"))));
  EXPECT_THAT(pupils_part({"--feedback", "placed"}),
              testing::AllOf(HasSubstr("Par exemple"), Not(HasSubstr("mal placé"))));
}

TEST(PuzzleCommand, RefusesWhatItCannotDo) {
  const auto refused = [](std::vector<std::string> words) {
    words.insert(words.begin(), "puzzle");
    const ProgramResult result = run_program(words);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_EQ(result.out, "");
    return result.err;
  };
  const TemporaryFolder folder;
  EXPECT_THAT(refused({"--count", "201"}), HasSubstr("200"));
  EXPECT_THAT(refused({"--pegs", "9", "--colors", "9", "--count", "2"}), HasSubstr("16777216"));
  EXPECT_THAT(refused({"--output", folder.path("missing/sheet.html")}), HasSubstr("sheet.html"));
  EXPECT_THAT(refused({"--output", "-", "--json"}), HasSubstr("standard output"));
  EXPECT_THAT(refused({"--key", "-", "--json"}), HasSubstr("standard output"));
  EXPECT_THAT(refused({"--output", "-", "--answers"}), HasSubstr("--key"));
  EXPECT_THAT(refused({"--output", "-", "--key", "-"}), HasSubstr("cannot share"));
  EXPECT_THAT(refused({"--output", folder.path("a.html"), "--key", folder.path("./a.html")}),
              HasSubstr("would both write"));
  EXPECT_THAT(refused({"--output", folder.path("a.html"), "--key", folder.path("missing/b.html")}),
              HasSubstr("b.html"));
  EXPECT_THAT(refused({"--game", "12-hard-classic-xn7", "--count", "6"}), HasSubstr("12 puzzles"));
  EXPECT_THAT(refused({"--game", "12-hard-classic-xn7", "--level", "easy"}), HasSubstr("--level"));
  EXPECT_THAT(refused({"--game", "12-hard-classic-xn"}), HasSubstr("cut short"));
  EXPECT_THAT(refused({"--game", "201-hard-classic-xn7"}), HasSubstr("200"));
  EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST(PuzzleCommand, WritesNothingAfterCtrlC) {
  const TemporaryFolder folder;
  RunningProgram program({"puzzle", "--pegs", "15", "--colors", "3", "--feedback", "present-each", "--level", "hard",
                          "--count", "200", "--output", folder.path("sheet.html")});
  program.interrupt();
  EXPECT_EQ(program.wait().status, 130);
  EXPECT_THAT(folder.names(), testing::IsEmpty());
}

}  // namespace
}  // namespace mastermind
