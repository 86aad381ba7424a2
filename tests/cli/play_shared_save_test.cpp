#include <gmock/gmock.h>

#include <chrono>
#include <filesystem>

#include "cli/play/save_file.hpp"
#include "cli/terminal.hpp"

// Tests of several games that use the same save file, and of the state folder that holds the autosaves.

namespace mastermind {
namespace {

class PlaySharedSave : public testing::Test {
 protected:
  static void leave(Terminal& game, std::string_view prompt, const std::string& last_words) {
    game.answer(prompt, "quit");
    game.wait_for(last_words);
    EXPECT_EQ(game.wait_for_exit(), 0);
  }

  void leave_an_autosave() const {
    Terminal game(home, {"play", "--secret", "1234"});
    game.answer("Guess 1:", "1111");
    leave(game, "Guess 2:", "Game saved");
  }

  [[nodiscard]] std::vector<std::string> state_files() const {
    std::vector<std::string> texts;
    for (const auto& entry : std::filesystem::directory_iterator(state))
      texts.push_back(home.read(entry.path().string()));
    return texts;
  }

  TemporaryFolder home;
  std::string file = home.path("game.json");
  std::string state = home.path(".local/state/mastermind");
};

TEST_F(PlaySharedSave, TheFileOfARunningGameIsRefusedBeforePlayUnderAnyName) {
  std::filesystem::create_symlink(file, home.path("link"));
  Terminal first(home, {"play", "--secret", "1234", "--save", file});
  for (const char* prompt : {"Guess 1:", "Guess 2:"}) {
    first.wait_for(prompt);
    for (const auto& [option, path] : {std::pair{"--save", file}, {"--save", home.path("link")}, {"--resume", file}}) {
      Terminal second(home, {"play", option, path});
      EXPECT_EQ(second.wait_for_exit(), 2);
      EXPECT_THAT(second.text(), testing::HasSubstr("Another game is running"));
    }
    first.press("1122\r");
  }
  leave(first, "Guess 3:", "Game saved");
  EXPECT_THAT(run_program({"play", "--resume", file, "--save", file}).out, testing::HasSubstr("2. 1122=1,1"));
  EXPECT_THAT(home.names(), testing::ElementsAre("game.json", "link"));
}

TEST_F(PlaySharedSave, AKilledGameGivesItsFileUp) {
  Terminal(home, {"play", "--save", file}).wait_for("Guess 1:");
  EXPECT_EQ(run_program({"play", "--save", file}).status, 0);
}

TEST_F(PlaySharedSave, AGameMovesAsideWhenSomethingElseChangesItsFile) {
  Terminal game(home, {"play", "--secret", "1234", "--save", file});
  game.wait_for("Guess 1:");
  home.write("game.json", "from a program that takes no lock");
  game.press("1122\r");
  leave(game, "Guess 2:", "--resume " + file + ".new");
  EXPECT_EQ(home.read("game.json"), "from a program that takes no lock");
  EXPECT_THAT(home.read("game.json.new"), testing::HasSubstr("1122=1,1"));
}

TEST_F(PlaySharedSave, MovesSavedWhileAGameWasBeingResumedAreKept) {
  run_program({"play", "--secret", "1234", "--save", file}, {.input = "1111\n"});
  const Sitting stale = cli::read_saved_game(file);
  run_program({"play", "--resume", file, "--save", file}, {.input = "2222\n"});
  const std::optional<Message> notice = cli::SaveFile::named(file, file).save(stale);
  EXPECT_THAT(notice.value().in(Language::english), testing::HasSubstr("game.json.new"));
  EXPECT_THAT(home.read("game.json"), testing::HasSubstr("2222=1,0"));
  EXPECT_EQ(home.read("game.json.new"), stale.save());
}

TEST_F(PlaySharedSave, AGameKnowsWhenItsFileNoLongerHoldsIt) {
  const Sitting game(Game({.rules = make_rules(Preset::classic)}, 1));
  cli::SaveFile save = cli::SaveFile::named(file, "");
  save.save(game);
  EXPECT_FALSE(save.needs_rewriting());
  std::filesystem::remove(file);
  EXPECT_TRUE(save.needs_rewriting());
  EXPECT_FALSE(save.save(game).has_value());
  EXPECT_EQ(home.read("game.json"), game.save());
  home.write("game.json", "something else");
  EXPECT_TRUE(save.needs_rewriting());
}

TEST_F(PlaySharedSave, ASaveThatAnEditorRespeltIsStillTheSameGame) {
  run_program({"play", "--secret", "1234", "--save", file}, {.input = "1111\n"});
  home.write("game.json", "\xEF\xBB\xBF " + home.read("game.json"));
  run_program({"play", "--resume", file, "--save", file}, {.input = "2222\n"});
  EXPECT_THAT(home.read("game.json"), testing::HasSubstr("2222=1,0"));
}

TEST_F(PlaySharedSave, AnAutosaveResumedTwiceBecomesTwoGames) {
  leave_an_autosave();
  Terminal first(home, {});
  Terminal second(home, {});
  for (Terminal* game : {&first, &second}) game->wait_for("Your choice");
  for (Terminal* game : {&first, &second}) game->press("r\r");
  first.answer("Guess 2:", "2222");
  second.answer("Guess 2:", "3333");
  for (Terminal* game : {&first, &second}) leave(*game, "Guess 3:", "Game saved");
  EXPECT_THAT(state_files(), testing::UnorderedElementsAre(testing::HasSubstr("2222="), testing::HasSubstr("3333=")));
}

TEST_F(PlaySharedSave, TheStateFolderIsPrivateAndLosesOldDrafts) {
  using std::filesystem::perms;
  leave_an_autosave();
  EXPECT_EQ(std::filesystem::status(state).permissions(), perms::owner_all);

  std::filesystem::permissions(state, perms::all);
  std::filesystem::last_write_time(home.write(state + "/.mastermind-42.tmp", "{"),
                                   std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
  Terminal(home, {}).wait_for("Your choice");
  EXPECT_EQ(std::filesystem::status(state).permissions(), perms::owner_all);
  leave_an_autosave();
  EXPECT_THAT(state_files(), testing::ElementsAre(testing::HasSubstr("1111="), testing::HasSubstr("1111=")));
}

}  // namespace
}  // namespace mastermind
