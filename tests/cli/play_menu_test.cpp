#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <sstream>

#include "cli/terminal.hpp"
#include "terminal/layout.hpp"

namespace mastermind {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class PlayMenu : public testing::Test {
 protected:
  /// Plays `lines` under `arguments`, and leaves the game as an autosave that was last changed `hours` ago.
  void leave_a_game(int hours, std::vector<std::string> arguments, const std::string& lines) const {
    const std::string folder = home.path(".local/state/mastermind");
    const std::string path = folder + "/game-" + std::to_string(hours) + ".json";
    std::filesystem::create_directories(folder);
    arguments.insert(arguments.begin(), {"play", "--save", path});
    run_program(arguments, {.input = lines});
    std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now() - std::chrono::hours(hours));
  }

  void leave_three_games() const {
    leave_a_game(2, {"--rules", "colors", "--pegs", "6", "--seed", "1"}, "o o o j j j\n");
    leave_a_game(5, {"--names", "Augusta Ada Lovelace,Alan"}, "1234\n1111\n1234\n");
    leave_a_game(50, {"--maker", "evil"}, "1122\n3344\n");
  }

  TemporaryFolder home;
};

TEST_F(PlayMenu, EnterInTheMenuTakesClassic) {
  Terminal terminal(home, {});
  terminal.answer("Your choice", "9z");
  terminal.answer("Type a game's number", "");
  EXPECT_THAT(terminal.answer("Guess 1:", "quit"), HasSubstr("4 pegs from 1–6"));
  EXPECT_EQ(terminal.wait_for_exit(), 0);
}

TEST_F(PlayMenu, TheMenuTakesAGameAndPlayersInFrench) {
  Terminal terminal(home, {}, {.environment = {{"LANG", "fr_FR.UTF-8"}}});
  terminal.answer("Votre choix", "2c");
  terminal.answer("Essai 1", "caafg");
  terminal.answer("Réponse à CAAFG", "22222");
  EXPECT_THAT(terminal.answer("Rejouer", "non"), HasSubstr("CAAFG en 1 essai."));
  EXPECT_EQ(terminal.wait_for_exit(), 0);
}

TEST_F(PlayMenu, TheMenuTakesAGameIdAndTheEndShowsIt) {
  Terminal terminal(home, {});
  terminal.answer("Your choice", "classic-tk4");
  terminal.answer("cut short", "https://example.org/mastermind.html#classic-42");
  terminal.answer("Guess 1:", "2211");
  EXPECT_THAT(terminal.answer("Play again", "n"), HasSubstr("game ID classic-tk42, or --seed 42"));
}

TEST_F(PlayMenu, PlayByNameSkipsTheMenu) {
  EXPECT_THAT(Terminal(home, {"play"}).wait_for("Guess 1:"), Not(HasSubstr("Your choice")));
  Terminal(home, {"--lang", "fr"}).wait_for("Votre choix");
}

TEST_F(PlayMenu, TheMenuOffersTheEvilMakerAndTheAssistant) {
  Terminal evil(home, {});
  evil.answer("Your choice", "g");
  evil.answer("never lies", "giveup");
  evil.wait_for("still had 1296 codes");
  Terminal assistant(home, {});
  assistant.answer("Your choice", "3h");
  assistant.wait_for("360");
}

TEST_F(PlayMenu, ItFitsEightyByTwentyFourWithItsSavesAndARefusal) {
  leave_three_games();
  for (const auto& [language, prompt] : {std::pair{"en", "Your choice"}, std::pair{"fr", "Votre choix"}}) {
    Terminal terminal(home, {"--lang", language});
    terminal.answer(prompt, "z");
    terminal.wait_for(prompt);
    const std::string text = terminal.text();
    EXPECT_THAT(text, HasSubstr("\n  t  "));
    EXPECT_LT(std::count(text.begin(), text.end(), '\n'), 24) << text;
    std::istringstream screen(text);
    for (std::string line; std::getline(screen, line);) EXPECT_LT(cli::display_width(line), 80) << line;
  }
}

TEST_F(PlayMenu, AScreenReaderOrANarrowWindowGetsOneItemALine) {
  EXPECT_THAT(Terminal(home, {"--plain"}).wait_for("Your choice"), HasSubstr("6 colours\n  2  letters"));
  EXPECT_THAT(Terminal(home, {}, {.columns = 50}).wait_for("Your choice"), HasSubstr("6 colours\n  2  letters"));
}

TEST_F(PlayMenu, SavesAreToldApart) {
  leave_three_games();
  EXPECT_THAT(Terminal(home, {}).wait_for("Your choice"),
              AllOf(ContainsRegex("r  2 h ago +colors 6×6 +solo +guess 2, after orange"),
                    ContainsRegex("s  5 h ago +classic +Augusta… 2–0 Alan +round 2 of 4"),
                    ContainsRegex("t  2 days ago +classic +evil maker +guess 3, after 3344")));
  EXPECT_THAT(Terminal(home, {}, {.columns = 40}).wait_for("Your choice"), HasSubstr("3344"));
}

TEST_F(PlayMenu, SizesAreAskedForUntilTheyCanBePlayed) {
  Terminal terminal(home, {});
  terminal.answer("Your choice", "5+");
  terminal.answer("Pegs, from 1 to 16 (Enter for 4)", "2.5");
  EXPECT_THAT(terminal.answer("Pegs, from", "7"), HasSubstr("a whole number from 1 to 16"));
  terminal.answer("(Enter for 10)", "6");
  terminal.answer("Guesses allowed", "");
  EXPECT_THAT(terminal.answer("Pegs, from", "3"), HasSubstr("needs at least 7"));
  terminal.answer("Colours, from", "");
  terminal.answer("Guesses allowed", "9");
  EXPECT_THAT(terminal.wait_for("Guess 1 of 9:"), HasSubstr("3 pegs from 0–9. No digit may repeat."));
}

TEST_F(PlayMenu, ABoardTooLargeForTheChoiceIsAskedForAgain) {
  Terminal terminal(home, {});
  terminal.answer("Your choice", "+p");
  terminal.answer("Pegs, from", "16");
  terminal.answer("Colours, from", "26");
  EXPECT_THAT(terminal.answer("Pegs, from", "q"), HasSubstr("Use fewer pegs"));
  EXPECT_EQ(terminal.wait_for_exit(), 0);
}

TEST_F(PlayMenu, APuzzleSaysWhyACodeIsWrongAndHintsStepByStep) {
  Terminal terminal(home, {});
  terminal.answer("Your choice", "easy-classic-jg623553103");
  EXPECT_THAT(terminal.answer("The code:", "5156"), HasSubstr("1. 5555=3,0"));
  EXPECT_THAT(terminal.answer("The code:", "hint"), HasSubstr("row 1 (5555) would have scored \"2 well placed"));
  EXPECT_THAT(terminal.answer("The code:", "5155"), AllOf(HasSubstr(" 1) Row 1"), Not(HasSubstr(" 2) "))));
  EXPECT_THAT(terminal.answer("Another puzzle?", ""), HasSubstr("Solved! The code is 5155."));
  EXPECT_THAT(terminal.answer("The code:", "quit"), AllOf(HasSubstr("Puzzle (easy"), Not(HasSubstr("623553103"))));
  EXPECT_EQ(terminal.wait_for_exit(), 0);
}

TEST_F(PlayMenu, GivingUpAPuzzleShowsItsReasoning) {
  Terminal terminal(home, {});
  terminal.answer("Your choice", "5p");
  terminal.answer("Level:", "2");
  terminal.answer("The code:", "/giveup");
  EXPECT_THAT(terminal.answer("Another puzzle?", "n"), AllOf(HasSubstr(") The code is"), HasSubstr("medium-bulls-")));
  EXPECT_EQ(terminal.wait_for_exit(), 0);
}

}  // namespace
}  // namespace mastermind
