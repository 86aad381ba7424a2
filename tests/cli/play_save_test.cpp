#include <gmock/gmock.h>

#include <filesystem>

#include "support/program.hpp"

namespace mastermind {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class PlaySave : public testing::Test {
 protected:
  ProgramResult play(std::vector<std::string> arguments, const std::string& input) const {  // NOLINT(*-nodiscard)
    arguments.insert(arguments.begin(), "play");
    return run_program(arguments, {.input = input, .environment = {{"XDG_STATE_HOME", folder.path()}}});
  }

  /// Plays one guess of a game, and returns the text of its save.
  [[nodiscard]] std::string leave_a_game_unfinished() const {
    play({"--rules", "letters", "--secret", "HAFBG", "--save", file}, "CAAFG\n");
    return folder.read("game.json");
  }

  TemporaryFolder folder;
  std::string file = folder.path("game.json");
};

TEST_F(PlaySave, APipeSavesNothingUnasked) {
  play({"--secret", "1234"}, "1122\n");
  EXPECT_THAT(folder.names(), IsEmpty());
}

TEST_F(PlaySave, AGameGoesOnFromItsFile) {
  const std::string save = leave_a_game_unfinished();
  EXPECT_THAT(save, Not(HasSubstr("HAFBG")));
  EXPECT_THAT(play({"--resume", file}, "HAFBG\n").out, AllOf(HasSubstr("1. CAAFG=02012"), HasSubstr("in 2 guesses")));
  EXPECT_EQ(folder.read("game.json"), save);
  play({"--resume", file, "--save", file, "--rules", "letters"}, "BBBBB\n");
  EXPECT_THAT(play({"--resume", file}, "").out, HasSubstr("2. BBBBB=00020"));
  EXPECT_THAT(folder.names(), ElementsAre("game.json"));
}

TEST_F(PlaySave, OptionsCannotChangeASavedGame) {
  ASSERT_NE(leave_a_game_unfinished(), "");
  const ProgramResult result = play({"--resume", file, "--pegs", "4"}, "");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("--pegs"));
}

TEST_F(PlaySave, ANewGameKeepsACopyOfAnUnfinishedOne) {
  const std::string save = leave_a_game_unfinished();
  EXPECT_THAT(play({"--save", file, "--secret", "1234"}, "1234\n").err, HasSubstr("game.json.bak"));
  EXPECT_EQ(folder.read("game.json.bak"), save);
  play({"--save", file}, "");
  EXPECT_THAT(folder.names(), ElementsAre("game.json", "game.json.bak"));
}

TEST_F(PlaySave, ADamagedSaveIsRefusedAndOverwritesNothing) {
  const std::string save = leave_a_game_unfinished();
  for (const std::string& damage : {std::string(), save.substr(0, save.size() / 2), std::string(100'000, '['),
                                    std::string(2 << 20, ' '), std::string("\x1b[2J\xff")}) {
    const ProgramResult result = play({"--resume", folder.write("damaged.json", damage), "--save", file}, "HAFBG\n");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, AllOf(HasSubstr("damaged.json"), Not(HasSubstr("\x1b"))));
    EXPECT_EQ(folder.read("game.json"), save);
  }
}

TEST_F(PlaySave, AFullDiskStopsNeitherTheGameNorTheLastGoodSave) {
  const std::string save = leave_a_game_unfinished();
  const std::string script = R"((ulimit -f 0; exec "$MASTERMIND" play --resume "$1" --save "$1") 2>&1 | cat
                                exit ${PIPESTATUS[0]})";
  const ProgramResult result =
      run_program({"-c", script, "bash", file}, {.input = "BBBBB\nHAFBG\n", .program = "bash"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.out, AllOf(HasSubstr("not saved"), HasSubstr("in 3 guesses")));
  EXPECT_EQ(folder.read("game.json"), save);
  EXPECT_THAT(folder.names(), ElementsAre("game.json"));
}

TEST_F(PlaySave, AFileThatCannotBeWrittenIsRefusedBeforePlay) {
  const ProgramResult result = play({"--save", folder.path("missing/game.json")}, "1122\n");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, "");
}

TEST_F(PlaySave, AStreamGetsEachSaveButIsNotOfferedForResuming) {
  const ProgramResult piped = play({"--secret", "1234", "--save", "-"}, "1122\n");
  EXPECT_THAT(piped.out, HasSubstr("\"board\":[\"1122=1,1\"]}\n"));
  EXPECT_EQ(piped.err, "");
  const ProgramResult dropped = play({"--save", "/dev/null"}, "1122\n");
  EXPECT_EQ(dropped.status, 0);
  EXPECT_EQ(dropped.err, "");
}

TEST_F(PlaySave, AStrategyFileBringsItsRulesAndAResumedGameOutlivesIt) {
  const std::string strategy = folder.write("plan.json", R"({"format": "mastermind-strategy", "version": 1,
      "rules": {"pegs": 2, "palette": ["x", "y"], "repeats": "both", "feedback": "pegs"},
      "tree": {"guess": "yy", "next": {"0,0": {"guess": "xx"}, "1,0": {"guess": "yx", "next": {"0,2": {"guess": "xy"}}}}}})");
  EXPECT_EQ(play({"--strategy", strategy, "--pegs", "3"}, "").status, 2);
  EXPECT_THAT(play({"--strategy", strategy, "--maker", "manual", "--save", file}, "").out, HasSubstr("plays yy"));
  EXPECT_THAT(play({"--resume", file}, "1 0\n").out, HasSubstr("plays yx"));

  std::filesystem::rename(strategy, folder.path("moved.json"));
  EXPECT_THAT(play({"--resume", file, "--strategy", folder.path("moved.json")}, "1 0\n").out, HasSubstr("plays yx"));
  const ProgramResult without = play({"--resume", file}, "0 0\n2 0\n");
  EXPECT_THAT(without.err, HasSubstr("is gone"));
  EXPECT_THAT(without.out, HasSubstr("found xx in 2 guesses"));
}

}  // namespace
}  // namespace mastermind
