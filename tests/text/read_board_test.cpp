#include "mastermind/text/read_board.hpp"

#include <gmock/gmock.h>

#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_feedback.hpp"
#include "mastermind/text/spellings.hpp"
#include "text/boards_read.hpp"

namespace mastermind {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

BoardError error_of(const BoardText& text, const StatedRules& rules = {}) {
  try {
    read_board(rules, false, text, Language::english);
  } catch (const BoardError& error) {
    return error;
  }
  throw std::logic_error("it was read");
}

std::vector<std::string> as_words(const std::vector<FittingRules>& fitting) {
  std::vector<std::string> all;
  for (const auto& [preset, overrides] : fitting) {
    std::string words(name_of(preset));
    if (overrides.pegs) words += " pegs " + std::to_string(*overrides.pegs);
    if (overrides.colors) words += " colors " + std::to_string(*overrides.colors);
    if (overrides.repeats) words += " repeats " + std::string(name_of(*overrides.repeats));
    if (overrides.feedback) words += " feedback " + std::string(name_of(*overrides.feedback));
    all.push_back(words);
  }
  return all;
}

TEST(ReadBoard, ALabelledOrWordyFirstRowIsARow) {
  for (const std::string first : {"Monday: 1122 1 0", "First: 1122 1 0", "Opening 1122 1 0",
                                  "1122 one digit well placed", "1122 : un chiffre bien placé", "2024-03-12 1122 1 0",
                                  "Lundi 3 mars : 1 1 2 2 = 1 0", "a) 1122 1 0", "• 1122 1 0", "1st try: 1122 1 0"}) {
    EXPECT_EQ(outcome(first + "\n1344 0 1"), two_rows) << first;
    EXPECT_FALSE(board_in(first + "\n1344 0 1").assumed) << first;
  }
}

TEST(ReadBoard, ARowThatIsNotUnderstoodIsAskedAbout) {
  EXPECT_THAT(outcome("1122 one blakc\n1344 one white"), AllOf(HasSubstr("Line 1"), HasSubstr("\"blakc\" count")));
  EXPECT_THAT(outcome("Monday: 1122 oen black\n1344 one white"), StartsWith("asked: Line 1"));
  for (const std::string first :
       {"white first: 1122 0 1", "not 1122 1 0", "1 0 1122", "1122 0 1 (white first)", "1122 1 black (and 1 whit)",
        "1122=1,0 (2 well placed)", "1122 at least 1 black", "1122 1 black?", "1 1 2 1 black", "Monday: abcd 1 0",
        "abcd one black", "Guess 1: 1122", "1344 1122 1 0", "7 1 1 2 2 1 0"}) {
    EXPECT_THAT(outcome(first + "\n1344 0 1"), StartsWith("asked: Line 1")) << first;
  }
  EXPECT_THAT(outcome("red blue green yellow black white", stated(Preset::boxed)), StartsWith("asked"));
  EXPECT_THAT(outcome("violet rouge vert jaune orange 3 1", stated(Preset::colors), true), StartsWith("asked"));
}

TEST(ReadBoard, AHeaderSaysWhichNumberIsWhich) {
  for (const std::string header :
       {"guess,white count,black count", "guess,# white,# black", "guess,number of whites,number of blacks",
        "guess,numWhite,numBlack", "guess,partial,exact", "white,black", "guess,n_white,n_black",
        "guess,right colour,right place", "guess,misplaced,correct", "guess,wrong place,right place",
        "guess white black", "essai mal placés bien placés", "# guess white black", "guess,W,B",
        "guess,\"white\n(misplaced)\",black", "guess,cows,bulls,notes"}) {
    EXPECT_EQ(outcome(header + "\n1122,0,1\n1344,1,0"), two_rows) << header;
  }
  EXPECT_EQ(outcome("essai;nb blancs;nb noirs\n1122;0;1\n1344;1;0"), two_rows);
  for (const std::string header : {"guess,black (correct),white (misplaced)", "guess,right place,right colour"}) {
    EXPECT_EQ(outcome(header + "\n1122,1,0\n1344,0,1"), two_rows) << header;
  }
  EXPECT_EQ(rows_of(replied("guess,right place,right colour\n1122,1,2", {"misplaced"})), "1122=1,2");
  EXPECT_EQ(outcome("mood,guess,white,black\nglad,1122,0,1\nsad,1344,1,0"), two_rows);
}

TEST(ReadBoard, DoesNotReadATableThatLacksAColumnOrItsRows) {
  EXPECT_THAT(outcome("guess,white\n1122,0\n1344,1"), StartsWith("asked: Line 2"));
  EXPECT_THAT(outcome("Essai;P1;P2;P3;P4;Noirs;Blancs\n1;1;1;2;2;0"), StartsWith("asked: Line 2"));
  EXPECT_EQ(outcome("versuch,antwort\n1122,1 black\n1344,1 white"), two_rows);
  EXPECT_THAT(outcome("guess,white,black\n"), HasSubstr("no row"));
}

TEST(ReadBoard, TitlesAndRowNumbersChangeNothing) {
  for (const std::string title :
       {"One good game", "Played at 10:30", "Name;Alice", "March 2024, game 3", "4 pegs, 6 colours"}) {
    EXPECT_EQ(outcome(title + "\n99;1122;1;0\n100;1344;0;1"), two_rows) << title;
  }
  EXPECT_EQ(outcome("id,c1,c2,c3,c4,white,black\n1,1,1,2,2,0,1\n2,1,3,4,4,1,0"), two_rows);
  EXPECT_THAT(outcome("c1,c2,c3,c4,c5,white,black\n1,1,1,2,2,0,1"), HasSubstr("5 given"));
  EXPECT_THAT(outcome("Guess 1: 1 2 3 4 5 1 0"), StartsWith("asked"));
  EXPECT_EQ(outcome("1122 \"à"), "1122=3,0");
}

TEST(ReadBoard, TakesWhatADataFrameWrites) {
  for (const char* file : {"1122.0,1.0,0.0\n1344.0,0.0,1.0", ",guess,black,white\n0,1122.0,1.0,0.0\n1,1344.0,0.0,1.0",
                           "guess;black;white\n1122;1,0;0,0\n1344;0,0;1,0",
                           "guess,black,white,notes\n1122,1,0,\"first,\nand \"\"best\"\"\"\n1344,0,1,"}) {
    EXPECT_EQ(outcome(file), two_rows) << file;
  }
  EXPECT_THAT(outcome("guess,black,white,notes\n1122,1,0,\"a\nb\"\n1374,0,1,"), HasSubstr("Line 4"));
}

TEST(ReadBoard, ListsTheLinesThatItPassesOver) {
  const BoardReading board =
      board_in("Monday, at home\n\nguess;black;white\n1122;1;0\n# 1111;0;0\n;;\n1344;0;1\nGood luck!\n");
  std::vector<std::string> skipped;
  for (const SkippedLine& line : board.skipped) skipped.push_back(std::to_string(line.number) + ' ' + line.text);
  EXPECT_THAT(skipped, ElementsAre("1 Monday, at home", "3 guess;black;white", "5 # 1111;0;0", "8 Good luck!"));
  EXPECT_THAT(outcome("1122 1 0\nAnother game\n1344 0 1"), StartsWith("asked: Line 2"));
  EXPECT_EQ(outcome("1122 1 correct\nbut misplaced"), "1122=0,1");
}

TEST(ReadBoard, PassesOverTheProgramsOwnSentences) {
  EXPECT_EQ(
      outcome(
          "Answer to 1122: 2 0\n1. 1122=2,0 (2 well placed, 0 misplaced)\nNew answer for row 1 (1122): 1 0\n"
          "1. 1122=1,0 (1 well placed, 0 misplaced)\nCodes encore possibles : 120000 (une estimation)\n  3523  3525  "
          "3526\n"
          "  3525         4.48         8       13  yes              2.682\nNext guess: 3525 (proven best on average)\n"
          "No code fits: rows 1, 2, 3, 4, 5 and 6 cannot all be true.\n"
          "1111 cannot be the secret: row 1 (1122) would have scored 2,0, not 1,0.\n  1344 0 1"),
      two_rows);
  EXPECT_THAT(outcome("1. 1122=1,0 (1 well placed, 0 misplaced)\nMonday: 1344 one whiet"), StartsWith("asked: Line 2"));
  EXPECT_EQ(
      outcome("1. rouge rouge noir blanc=1,0 (1 bien placé, 0 mal placé)\n  red red blue blue, red red white black",
              stated(Preset::boxed)),
      "red red black white=1,0");
}

TEST(ReadBoard, SaysWhereTheCauseIs) {
  const BoardError in_file = error_of({"Title\n\n1122 1 x", {"1344=0,1"}});
  EXPECT_TRUE(in_file.in_file());
  EXPECT_EQ(in_file.number(), 3);
  const BoardError apart = error_of({"1122 1 0", {"1344=0,1", "1344=x"}});
  EXPECT_FALSE(apart.in_file());
  EXPECT_EQ(apart.number(), 3);
  EXPECT_THAT(apart.what(), StartsWith("Row 3, \"1344=x\""));
  EXPECT_THAT(apart.fitting(), IsEmpty());
}

TEST(ReadBoard, RightAndWrongDifferAloneAndBesidePlace) {
  const StatedRules lock = stated(Preset::padlock);
  for (const char* nothing : {"578=all wrong", "578=3 wrong", "578=tout faux", "578=0 right 3 wrong"}) {
    EXPECT_EQ(outcome(nothing, lock, true), "578=0,0") << nothing;
  }
  EXPECT_EQ(outcome("578=all in the wrong place", lock, true), "578=0,3");
  EXPECT_EQ(outcome("291=1 right place 2 wrong place", lock, true), "291=1,2");
  EXPECT_EQ(outcome("291=1 well placed, 1 misplaced, 1 wrong", lock, true), "291=1,1");
  EXPECT_EQ(rows_of(replied("291=1 right 2 wrong", {"exact misplaced"}, lock, true)), "291=1,2");
  EXPECT_EQ(rows_of(replied("291=1 right 2 wrong", {"exact absent"}, lock, true)), "291=1,0");
  for (const std::string open :
       {"2 wrong", "one digit is correct", "un chiffre est bon", "two digits are correct, one is misplaced",
        "1 right place, 2 right colours", "no digit is well placed", "nothing is wrong", "one digit is in the code"}) {
    EXPECT_THAT(outcome("291=" + open, lock, true), StartsWith("asked")) << open;
  }
  for (const std::string muddled :
       {"1 right place wrong colour", "1 not well placed", "1 correct but not in the wrong place",
        "1 correct but another spot", "none well placed, not all correct", "3 digits"}) {
    EXPECT_THAT(outcome("291=" + muddled, lock, true), StartsWith("asked")) << muddled;
  }
}

TEST(ReadBoard, TwoCorrectIsWellPlacedWhereNothingElseIsCounted) {
  const std::string rows = "90342 ;2 correct\n70794 ;0 correct\n39458 ;2 correct";
  const StatedRules placed = stated(Preset::padlock, {.pegs = 5, .feedback = FeedbackRule::placed});
  EXPECT_EQ(outcome(rows, placed, true), "90342=2 70794=0 39458=2");
  EXPECT_THAT(as_words(error_of({rows}).fitting()), Contains("padlock pegs 5 feedback placed"));
  EXPECT_EQ(outcome("guess,correct\n90342,2\n9 0 3 4 2 2\n90342 two digits are correct", placed, true),
            "90342=2 90342=2 90342=2");
  EXPECT_THAT(outcome("90342 2 1", placed, true), StartsWith("asked"));
  EXPECT_THAT(outcome("90342 2 black 1 white", placed, true), StartsWith("asked"));
}

TEST(ReadBoard, FollowsATurnOverSeveralLines) {
  for (const char* file :
       {"1122\n1,0\n1344\n0,1", "1122\n1\n0\n1344\n0\n1",
        "Your code? 1122\nBlack: 1\nWhite: 0\nYour code? 1344\nBlack: 0\nWhite: 1",
        "Round 1\n> 1122\nYou guessed 1122\n1 black\n-----\nRound 2\n> 1344\nYou guessed 1344\n0 black, 1 white",
        "> 1122\n1122 => ●\n> 1344\n1122 => ●\n1344 => ○", "Try: 1122 -> Result: 1 black\nTry: 1344 -> Result: 1 white",
        "1122\nYour score: black = 1, white = 0. Keep going!\n1344\nYour score: black = 0, white = 1. Keep going!",
        "Guess 1| 1122  (from: 62)\nScore | 1 black\nGuess 2| 1344  (from: 19)\nScore | 1 white",
        "Guess #1 of #8: 1122\n1: 1 1 2 2 : ●\nGuess #2 of #8: 1344\n1: 1 1 2 2 : ●\n2: 1 3 4 4 : ○",
        "[('1122',(1,0)),('1344',(0,1))]", "1122=1,0 1344=0,1",
        "She plays “1 1 2 2”, he replies “1 black”\nShe plays “1 3 4 4”, he replies “1 white”",
        R"({"guess":[1,1,2,2],"blackPegs":1,"whitePegs":0}
{"guess":[1,3,4,4],"blackPegs":0,"whitePegs":1})"}) {
    EXPECT_EQ(outcome(file), two_rows) << file;
  }
  EXPECT_EQ(outcome("Guess: 1122\n1 black\nGuess: 1344\nYou won after 2 guesses!"), "1122=1,0 1344=4,0");
}

TEST(ReadBoard, TakesNamesTypedWithBlanks) {
  const StatedRules shades{Preset::classic, {2, {"light-blue", "dark-blue", "red"}}};
  EXPECT_EQ(outcome("light blue red = 1,0\nred dark blue 0 1", shades, true), "light-blue red=1,0 red dark-blue=0,1");
}

TEST(ReadBoard, NamesTheRulesUnderWhichRowsFit) {
  const auto nearest = [](const char* row) { return as_words(error_of({"", {row}}).fitting()).at(0); };
  EXPECT_EQ(nearest("RRGG=1,0"), "boxed");
  EXPECT_EQ(nearest("291=1,0"), "padlock");
  EXPECT_EQ(nearest("12785=1,2"), "super");
  EXPECT_EQ(nearest("CAAFG=02112"), "letters");
  EXPECT_EQ(nearest("1127=1,0"), "classic colors 7");
  EXPECT_EQ(nearest("1122=2"), "classic feedback placed");
  const BoardText box{"", {"red red green green=2 black 1 white"}};
  EXPECT_EQ(as_words(fitting_rules(stated(Preset::colors), box, Language::english)).at(0), "boxed");
  EXPECT_THAT(fitting_rules(stated(Preset::boxed), box, Language::english), IsEmpty());
}

TEST(ReadBoard, KnowsOtherGamesWords) {
  for (const char* typed :
       {"1 Hit 2 Blow", "1 strike 2 balls", "Fermi Pico Pico", "1 taureau 2 vaches", "1 bien 2 mal"}) {
    EXPECT_EQ(read_feedback({}, typed, Language::english), (Feedback{1, 2})) << typed;
  }
  EXPECT_EQ(read_feedback({}, "Bagels", Language::french), Feedback{});
  const StatedRules letters = stated(Preset::letters);
  for (const std::string typed :
       {"grey green yellow yellow green", "gris vert jaune jaune vert", "-GYYG", "GVJJV", "BGYYG"}) {
    EXPECT_EQ(read_feedback(letters.rules, typed, Language::french), answer(letters.rules, "02112")) << typed;
    EXPECT_EQ(outcome("CAAFG " + typed, letters), "CAAFG=02112") << typed;
  }
  EXPECT_THAT(outcome("CAAFG - GYYG", letters, true), StartsWith("asked"));
}

TEST(ReadBoard, TakesColoursInBothLanguages) {
  for (const std::string typed :
       {"rouges verts bleus jaunes", "rouge, vert, bleu et jaune", "red, green, blue and yellow"}) {
    EXPECT_EQ(outcome(typed + " 2 1", stated(Preset::colors)), "rouge vert bleu jaune=2,1") << typed;
    EXPECT_EQ(outcome(typed + " = 2 1", stated(Preset::boxed)), "red green blue yellow=2,1") << typed;
  }
  const Rules boxed = make_rules(Preset::boxed);
  EXPECT_EQ(read_code(boxed, "rvjn", Role::guess), code(boxed, "red green yellow black"));
  EXPECT_THAT(refusal([&] { read_code(boxed, "r v j bla", Role::guess); }), HasSubstr("\"bla\""));
  EXPECT_THAT(short_forms(boxed.palette), ElementsAre("r", "blu", "g", "y", "blac", "w"));
}

TEST(ReadBoard, TellsBareNumbersFromAnswersThatSayWhatTheyCount) {
  for (const char* bare : {"1 0", "(1,0)", "10", "&à", "one zero"})
    EXPECT_TRUE(is_bare_answer({}, bare, Language::english)) << bare;
  for (const char* said : {"1 black", "●", "black: 1, white: 0", "won"})
    EXPECT_FALSE(is_bare_answer({}, said, Language::english)) << said;
  EXPECT_TRUE(board_in("1122=1,0 (my first try)").lines.at(0).is_bare);
  EXPECT_FALSE(board_in("1122 white 0 black 1").lines.at(0).is_bare);
}

}  // namespace
}  // namespace mastermind
