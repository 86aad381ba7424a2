#include <gmock/gmock.h>

#include <array>
#include <chrono>
#include <set>
#include <sstream>
#include <thread>

#include "cli/terminal.hpp"
#include "mastermind/rules/presets.hpp"
#include "terminal/layout.hpp"
#include "terminal/pegs.hpp"

namespace mastermind {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view ctrl_c = "\x03";
constexpr std::string_view ctrl_d = "\x04";

class PlayTerminal : public testing::Test {
 protected:
  TemporaryFolder home;
};

TEST_F(PlayTerminal, AWarnedGuessCostsNothingUntilThePlayerInsists) {
  Terminal terminal(home, {"play", "--warn", "--secret", "3456"});
  terminal.answer("Guess 1:", "1122");
  terminal.answer("Guess 2:", "1345");
  EXPECT_THAT(terminal.answer("play it anyway", "hint"), HasSubstr("row 1 (1122)"));
  EXPECT_THAT(terminal.answer("Guess 2:", "2345"), HasSubstr("Hint: Digits 1 and 2"));
  terminal.answer("play it anyway", "");
  EXPECT_THAT(terminal.wait_for("Guess 3:"), HasSubstr("│  2 │  2   3   4   5  │"));
}

TEST_F(PlayTerminal, TheEndOffersAReviewWhoseWorstMoveCanBeRetried) {
  Terminal terminal(home, {"play", "--secret", "1234"});
  terminal.answer("Guess 1:", "review");
  terminal.answer("when the game is over", "1111");
  terminal.answer("Guess 2:", "1234");
  terminal.answer("r to review]", "r");
  EXPECT_THAT(terminal.answer("Move 1 (Enter", "1122"), AllOf(HasSubstr("0.535"), Not(HasSubstr("1123"))));
  EXPECT_THAT(terminal.answer("Move 1 (Enter", "12"), HasSubstr("loses 0.059 instead of 0.535"));
  terminal.answer("Move 1 (Enter", "6654");
  EXPECT_THAT(terminal.answer("Play again?", "n"), AllOf(HasSubstr("Well done"), HasSubstr("1123")));
  EXPECT_EQ(terminal.wait_for_exit(), 0);
  EXPECT_THAT(terminal.raw().substr(terminal.raw().find("Well done")), Not(HasSubstr("\x1b[H")));

  Terminal later(home, {"review", "--lang", "fr"});
  later.answer("Coup 1 (Entrée", "");
  later.wait_for("était 1123");
}

TEST_F(PlayTerminal, TheBoardShowsSymbolsAndShapesAndOffersAnotherGame) {
  Terminal terminal(home, {"play", "--secret", "1234"});
  terminal.answer("Guess 1:", "1122");
  EXPECT_THAT(terminal.answer("Guess 2:", "1234"), HasSubstr("│  1 │  1   1   2   2  │ ● ○ · ·  1,1 │"));
  EXPECT_THAT(terminal.answer("Play again?", "y"), HasSubstr("You found 1234 in 2 guesses"));
  terminal.wait_for("Guess 1:");
  terminal.press(ctrl_d);
  EXPECT_EQ(terminal.wait_for_exit(), 0);
  EXPECT_THAT(terminal.raw(), HasSubstr("48;5;"));
}

TEST_F(PlayTerminal, ColorsKeepsTheExercisesLinesAroundTheBoard) {
  Terminal terminal(home, {"play", "--rules", "colors", "--lang", "fr", "--secret", "rvjo"});
  terminal.wait_for("# Jeu réalisé par : l'équipe Mastermind  #\n");
  terminal.answer("orange'\nProposer une combinaison de 4 couleurs :\n", "rvjo");
  terminal.wait_for("\nVous avez proposé 'rouge vert jaune orange'\n");
  terminal.wait_for("\nVous avez gagné.\nLa combinaison était bien 'rouge vert jaune orange'\n");
}

TEST_F(PlayTerminal, APaletteOfNamesIsListedOnce) {
  for (const char* look : {"--color=auto", "--plain"}) {
    for (const char* players : {"--breaker=human", "--maker=human", "--maker=evil"}) {
      Terminal terminal(home, {"play", "--rules", "colors", look, players});
      const std::string screen = terminal.wait_for(players == std::string("--maker=human") ? "hidden" : "Guess 1 of");
      EXPECT_NE(screen.find("yellow"), std::string::npos) << screen;
      EXPECT_EQ(screen.find("yellow"), screen.rfind("yellow")) << screen;
    }
  }
}

TEST_F(PlayTerminal, WhoeverAnswersTheComputerIsToldHowAndInWhichOrder) {
  for (const char* look : {"--color=auto", "--plain"}) {
    Terminal terminal(home, {"play", "--rules", "colors", "--maker", "manual", "--breaker", "computer", look});
    EXPECT_THAT(terminal.wait_for("Answer to"), AllOf(HasSubstr("Think of a code, and keep it to yourself"),
                                                      HasSubstr("two numbers, present then well placed")));
  }
  Terminal board(home, {"play", "--rules", "colors", "--maker", "manual", "--breaker", "computer"});
  EXPECT_THAT(board.answer("Answer to", "2 1"), AllOf(HasSubstr("/undo"), Not(HasSubstr("/hint"))));
  EXPECT_THAT(board.wait_for("Answer to"), AllOf(HasSubstr("●+○ present  ● well placed"), HasSubstr("● ○ · ·  2,1"),
                                                 HasSubstr("present then well placed"), Not(HasSubstr("keep it"))));
}

TEST_F(PlayTerminal, NamesThatDoNotFitBecomeShapesWhichTheLegendNames) {
  const std::vector<std::string> game{"play", "--rules", "colors", "--secret", "rvjo"};
  Terminal narrow(home, game, {.columns = 36});
  narrow.answer("Guess 1", "blue red green white");
  EXPECT_THAT(narrow.wait_for("Guess 2"), AllOf(HasSubstr("│  ◆  ♥  ▲  ☾  │"), HasSubstr(" ◆ blue   ♥ red ")));
  Terminal tight(home, game, {.columns = 56});
  tight.answer("Guess 1", "blue red green white");
  EXPECT_THAT(tight.wait_for("Guess 2"), AllOf(HasSubstr(" blue   red   green  white "), Not(HasSubstr("♥"))));
}

TEST_F(PlayTerminal, EachShadeHasItsOwnPaint) {
  std::set<std::string> styles;
  for (const std::string_view color : color_names) {
    Palette palette;
    for (const char* ending : {"", "1", "2", "3", "4"}) palette.push_back(std::string(color) + ending);
    for (const std::string& style : cli::peg_styles(palette)) EXPECT_TRUE(styles.insert(style).second) << color;
  }
  EXPECT_THAT(cli::peg_styles({"bleu", "bleu-foncé", "light-blue"}),
              testing::ElementsAre("1;38;5;231;48;5;26", "1;38;5;231;48;5;19", "1;38;5;16;48;5;75"));
}

TEST_F(PlayTerminal, APersonsWinIsCelebratedWithTheSkillThatItTook) {
  Terminal won(home, {"play", "--secret", "1234"});
  won.answer("Guess 1:", "1111");
  won.answer("Guess 2:", "1234");
  const std::string review = run_program({"review", "1111=1,0", "1234=4,0"}).out;
  EXPECT_THAT(won.wait_for("Play again?"),
              AllOf(HasSubstr("4,0 │ ★"), HasSubstr("★ · * · ★"), HasSubstr(review.substr(0, review.find('.')))));
  Terminal lost(home, {"play", "--secret", "1234", "--turns", "1"});
  lost.answer("Guess 1", "1111");
  EXPECT_THAT(lost.wait_for("Play again?"), AllOf(Not(HasSubstr("★")), Not(HasSubstr("Skill"))));
}

TEST_F(PlayTerminal, SavesAreNeverPrintedOverTheGame) {
  for (const char* path : {"-", "/dev/stdout"}) {
    Terminal terminal(home, {"play", "--save", path});
    EXPECT_EQ(terminal.wait_for_exit(), 2);
    EXPECT_THAT(terminal.text(), HasSubstr("Name a file"));
  }
}

TEST_F(PlayTerminal, AGameResumedFromAPipeIsAutosaved) {
  run_program({"play", "--secret", "1234", "--save", home.path("game.json")}, {.input = "1111\n"});
  Terminal terminal(home, {"-c", "$MASTERMIND play --resume <(cat ~/game.json)"}, {.program = "/bin/bash"});
  terminal.answer("Guess 2:", "quit");
  terminal.wait_for("from the menu");
  EXPECT_THAT(Terminal(home, {}).wait_for("Your choice"), HasSubstr("after 1111"));
}

TEST_F(PlayTerminal, PlainLinesHaveNeitherColourNorRedrawing) {
  for (const char* setting : {"NO_COLOR", "TERM", "MASTERMIND_PLAIN", "--plain"}) {
    std::vector<std::string> arguments{"play", "--secret", "1234"};
    if (setting[0] == '-') arguments.emplace_back(setting);
    Terminal terminal(home, arguments, {.environment = {{setting, "dumb"}}});
    terminal.answer("Guess 1:", "1122");
    terminal.wait_for("1. 1122=1,1 (1 well placed, 1 misplaced)");
    EXPECT_THAT(terminal.raw(), AllOf(Not(HasSubstr("\x1b[0m")), Not(HasSubstr("\x1b[H")))) << setting;
  }
}

TEST_F(PlayTerminal, LinesCanBeEditedAndRecalledAndKeepTheirAccents) {
  Terminal terminal(home, {"play", "--plain", "--secret", "6666"}, {.environment = {{"LANG", "C"}}});
  terminal.answer("Guess 1:", "é\"'\x01&");  // Ctrl-A goes to the start
  terminal.wait_for("1. 1234=0,0");
  terminal.answer("Guess 2:", "\x1b[A\x7f(");  // up, backspace
  terminal.wait_for("2. 1235=0,0");
}

/// The escape sequences of keys that must insert no text, as xterm, rxvt and the Linux console send them: arrows with
/// Ctrl, Alt and Shift, Page Up, Insert, function keys, Shift-Tab and Alt-é.
constexpr std::array keys_without_text{"\033[1;5D", "\033[1;3C",  "\033[1;2D", "\033[1;5H", "\033[1;6B", "\033[5~",
                                       "\033[6;5~", "\033[2~",    "\033OP",    "\033O2Q",   "\033[15~",  "\033[24;2~",
                                       "\033[Z",    "\033[E",     "\033Od",    "\033[2$",   "\033[11^",  "\033\033[D",
                                       "\033[[A",   "\033[200~",  "\033x",     "\0335",     "\033é",     "\033[3~",
                                       "\033[3;5~", "\033[57399u"};

TEST_F(PlayTerminal, NoKeyLeavesItsSequenceInALine) {
  for (const char* term : {"xterm", "dumb", "unheard-of"}) {
    Terminal terminal(home, {"play", "--plain", "--maker", "human"}, {.environment = {{"TERM", term}}});
    std::string secret = "66";
    for (const char* key : keys_without_text) secret += key;
    terminal.answer("stays hidden", secret + "65");
    int row = 0;
    for (const std::string key : keys_without_text) {
      terminal.answer("Guess " + std::to_string(++row) + ':', key + "1235");
      terminal.wait_for(std::to_string(row) + ". 1235=1,0");
    }
  }
}

TEST_F(PlayTerminal, ArrowsMoveByWordWithCtrlOrAlt) {
  for (const auto& [left, right] : {std::pair{"\033[1;5D", "\033[1;5C"}, std::pair{"\033[1;3D", "\033[1;3C"},
                                    std::pair{"\033Od", "\033Oc"}, std::pair{"\033b", "\033f"}}) {
    Terminal terminal(home, {"play", "--plain", "--secret", "6666"});
    terminal.answer("Guess 1:", std::string("11 4") + left + left + right + " 3");
    terminal.wait_for("1. 1134=0,0");
    terminal.answer("Guess 2:",
                    "524\033OD3\033[H\033[3~\033[C1\033[F\x7f"
                    "5");  // left, Home, Delete, right, End
    terminal.wait_for("2. 2135=0,0");
  }
}

TEST_F(PlayTerminal, EscAloneSwallowsNeitherEnterNorALaterKey) {
  Terminal terminal(home, {"play", "--plain", "--secret", "6666"});
  terminal.answer("Guess 1:", "1234\033");
  terminal.wait_for("Guess 2:");
  terminal.press("\033");
  std::this_thread::sleep_for(std::chrono::seconds(1));
  terminal.press("1235\r");
  terminal.wait_for("2. 1235=0,0");
}

TEST_F(PlayTerminal, AnUnknownTerminalGetsNoComplaint) {
  Terminal terminal(home, {"play", "--lang", "fr", "--plain"}, {.environment = {{"TERM", "unheard-of"}}});
  EXPECT_THAT(terminal.wait_for("Essai 1"), Not(HasSubstr("term")));
}

TEST_F(PlayTerminal, AHiddenSecretCanBeCorrectedUnseen) {
  Terminal terminal(home, {"play", "--plain", "--maker", "human"});
  terminal.answer("stays hidden",
                  "11\025"
                  "6 22 \027"
                  "5é\033[D\x7f"
                  "43");  // Ctrl-U, Ctrl-W, left, Backspace
  terminal.answer("Guess 1:", "6543");
  terminal.wait_for("6543=4,0");
  Terminal left(home, {"play", "--plain", "--maker", "human"});
  left.wait_for("stays hidden");
  left.press(ctrl_d);
  EXPECT_EQ(left.wait_for_exit(), 0);
  EXPECT_TRUE(left.echoes());
}

TEST_F(PlayTerminal, AHiddenSecretIsNeitherEchoedNorRecalled) {
  Terminal terminal(home, {"play", "--maker", "human"});
  terminal.answer("stays hidden", "65439");
  terminal.answer("stays hidden", "6543");
  terminal.answer("Guess 1:", "\x1b[A\x1b[A");
  terminal.answer("Guess 1:", "6511");
  EXPECT_THAT(terminal.answer("Guess 2:", "quit"), HasSubstr("2,0"));
  EXPECT_EQ(terminal.wait_for_exit(), 0);
  EXPECT_THAT(terminal.text(), AllOf(Not(HasSubstr("654")), Not(HasSubstr("5   4   3"))));
}

TEST_F(PlayTerminal, CtrlCRestoresTheEcho) {
  for (const auto& [maker, prompt] : {std::pair{"human", "stays hidden"}, std::pair{"computer", "Guess 1:"}}) {
    Terminal terminal(home, {"play", "--maker", maker});
    terminal.wait_for(prompt);
    EXPECT_FALSE(terminal.echoes());
    terminal.press(ctrl_c);
    EXPECT_EQ(terminal.wait_for_exit(), 130);
    EXPECT_TRUE(terminal.echoes());
  }
}

TEST_F(PlayTerminal, AMegabyteLineCostsNoTurn) {
  Terminal terminal(home, {"play", "--secret", "1234"});
  terminal.answer("Guess 1:", std::string(1 << 20, '1'));
  EXPECT_THAT(terminal.answer("Guess 1:", "1234"), HasSubstr("4096"));
  terminal.wait_for("in 1 guess.");
}

TEST_F(PlayTerminal, AWinGivenByMistakeCanBeUndone) {
  Terminal terminal(home, {"play", "--maker", "manual", "--strategy", "first"});
  terminal.answer("Answer to 1111:", "4 0");
  terminal.answer("Play again?", "undo");
  terminal.answer("Answer to 1111:", "0");
  EXPECT_THAT(terminal.wait_for("Answer to 2222:"), HasSubstr("625 codes are possible"));
}

TEST_F(PlayTerminal, TheMenuResumesAGameThatOthersHaveNotOverwritten) {
  {
    Terminal killed(home, {"play", "--rules", "bulls", "--secret", "9876"});
    killed.answer("Guess 1:", "0123");
    killed.wait_for("Guess 2:");
  }
  Terminal other(home, {"play", "--secret", "1234"});
  other.answer("Guess 1:", "1111");
  other.answer("Guess 2:", "1234");
  other.wait_for("Play again?");

  Terminal resumed(home, {});
  EXPECT_THAT(resumed.answer("Your choice", "r"), HasSubstr("  bulls  solo  guess 2, after 0123\n\n"));
  resumed.answer("Guess 2:", "9876");
  resumed.wait_for("in 2 guesses");
  EXPECT_THAT(Terminal(home, {}).wait_for("Your choice"), Not(HasSubstr("Resume")));
  EXPECT_THAT(home.read(".local/state/mastermind/last.json"), HasSubstr("9876=4,0"));
}

TEST_F(PlayTerminal, AGameGoesOnWhereItCannotBeSaved) {
  Terminal terminal(home, {"play", "--secret", "1234"}, {.environment = {{"XDG_STATE_HOME", home.write("file", "")}}});
  terminal.answer("Guess 1:", "1111");
  EXPECT_THAT(terminal.answer("Guess 2:", "quit"), HasSubstr("not saved"));
  EXPECT_EQ(terminal.wait_for_exit(), 0);
  EXPECT_THAT(terminal.text(), Not(HasSubstr("Game saved")));
}

TEST_F(PlayTerminal, TheLargestBoardFitsNarrowWindows) {
  for (const unsigned short columns : {40, 60, 80}) {
    Terminal terminal(home, {"play", "--pegs", "16", "--colors", "26", "--seed", "1"}, {.columns = columns});
    terminal.answer("Guess 1:", "ABCDEFGHIJKLMNOP");
    const std::string board = terminal.answer("Guess 2:", "/help");
    std::istringstream screen(board + '\n' + terminal.wait_for("Guess 2:"));
    for (std::string line; std::getline(screen, line);) EXPECT_LT(cli::display_width(line), columns) << line;
  }
}

TEST_F(PlayTerminal, TheListOfCommandsKeepsItsColumnsInEightyCharacters) {
  for (const char* language : {"en", "fr"}) {
    std::istringstream help(run_program({"play", "--maker", "manual", "--lang", language}, {.input = "/help\n"}).out);
    int commands = 0;
    for (std::string line; std::getline(help, line);) {
      if (!line.starts_with("  /")) continue;
      EXPECT_LT(cli::display_width(line), 80) << line;
      ++commands;
    }
    EXPECT_EQ(commands, 9);
  }
}

TEST_F(PlayTerminal, AShortWindowShowsTheLatestRowsAndAllOnRequest) {
  Terminal terminal(home, {"play", "--secret", "1234"}, {.rows = 14});
  for (int turn = 1; turn <= 9; ++turn) terminal.answer("Guess " + std::to_string(turn), "1111");
  const std::string latest = terminal.answer("Guess 10", "/board");
  EXPECT_THAT(latest, AllOf(HasSubstr("more rows"), HasSubstr("│  9 │"), Not(HasSubstr("│  1 │"))));
  EXPECT_THAT(terminal.wait_for("Guess 10"), HasSubstr("│  1 │"));
}

}  // namespace
}  // namespace mastermind
