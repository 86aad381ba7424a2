#include <gmock/gmock.h>

#include "mastermind/text/describe.hpp"
#include "text/boards_read.hpp"

// Tests of the questions that the reader asks about a board, and of each reply's effect. The boards are model-written.

namespace mastermind {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr const char* riddle = "750: two digits are right and well placed\n976: one digit is right but misplaced\n";

std::vector<std::string> choices_for(const std::string& file, const StatedRules& rules = {}, bool chosen = false) {
  const BoardReading board = study_board(rules, chosen, {file}, Language::english);
  std::vector<std::string> replies;
  if (board.open_question() == nullptr) return replies;
  for (const Question::Choice& choice : board.open_question()->choices) replies.push_back(choice.reply);
  return replies;
}

std::string assumed_of(const BoardReading& board) {
  return board.assumed.value_or(Message::text("")).in(Language::english);
}

TEST(Questions, EachSignIsAskedAboutOnce) {
  const std::string board = "3451  + o\n5231  + o o\n1236  o o o o\n6421  + + +";
  EXPECT_THAT(outcome(board), HasSubstr("What does \"+\" count?"));
  EXPECT_EQ(rows_of(replied(board, {"exact", "misplaced"})), "3451=1,1 5231=1,2 1236=0,4 6421=3,0");
  EXPECT_EQ(rows_of(replied(board, {"misplaced", "exact"})), "3451=1,1 5231=2,1 1236=4,0 6421=0,3");
  EXPECT_EQ(rows_of(replied("1234 XO--\n5566 ----\n1243 XXOO", {"exact misplaced"})), "1234=1,1 5566=0,0 1243=2,2");
  EXPECT_EQ(rows_of(replied("1234 +--\n1243 ++", {"exact", "misplaced"})), "1234=1,2 1243=2,0");
  EXPECT_EQ(outcome("X = right place, O = wrong place\n1234 XOO\n5566 X"), "1234=1,2 5566=1,0");
}

TEST(Questions, TwoMarksCannotMeanTheSame) {
  const StatedRules marked = stated(Preset::classic, {.colors = 8, .feedback = FeedbackRule::positions});
  for (const char* board : {"1256 XBXB", "1256 X-X-", "1256 ⬛⬜⬛⬜"}) {
    EXPECT_THAT(outcome(board, marked, true), StartsWith("asked")) << board;
  }
  EXPECT_EQ(rows_of(replied("1256 XBXB", {"nothing", "exact"}, marked, true)), "1256=0202");
}

TEST(Questions, AHiddenCodeBelowEachGuessIsNotItsAnswer) {
  const std::string board = "Your guess: 1122\nxxxx\n1122 1 0\nYour guess: 1344\nxxxx\n1122 1 0\n1344 0 1";
  EXPECT_THAT(outcome(board), HasSubstr("What does \"x\" count?"));
  EXPECT_EQ(study_board({}, false, {board}, Language::english).rules.feedback, FeedbackRule::pegs);
}

TEST(Questions, InAGameOfCowsAndBullsTheCowsMayBeTheWellPlaced) {
  const std::string rows = "1234: 2 cows, 0 bulls\n5678: 1 cow";
  EXPECT_EQ(rows_of(replied("A game of Cows and Bulls\n" + rows, {"swap"})), "1234=2,0 5678=1,0");
  EXPECT_EQ(rows_of(replied("A game of Cows and Bulls\n" + rows, {"pass"})), "1234=0,2 5678=0,1");
  EXPECT_EQ(outcome("A game of Bulls and Cows\n" + rows), "1234=0,2 5678=0,1");
}

TEST(Questions, ASecondCodeOnALineIsNeverDroppedUnasked) {
  const std::string named = "Secret 1234, guess 1122: 1 black, 1 white\nSecret 1234, guess 1344: 2 black, 1 white";
  EXPECT_EQ(rows_of(replied(named, {"pass"})), "1122=1,1 1344=2,1");
  EXPECT_THAT(outcome(named + "\nSecret 1234, guess 1567: 1 black"), HasSubstr("Which game"));
  EXPECT_EQ(study_board({}, false, {"Numbers 4, 2, 6, 1, guess 4, 6, 3, 5:\n1 warm"}, Language::english).rules.pegs, 4);
  EXPECT_THAT(outcome("1234 versus 1122: 1 black, 1 white"), HasSubstr("Two codes"));
  EXPECT_THAT(outcome("1122: 1 black (then 2345)\n1344: 1 white (then 3456)"), StartsWith("asked"));
}

TEST(Questions, CountsAfterAnArrowAreNoRemark) {
  EXPECT_EQ(outcome("1122\n--> 1A and 0B\n1344\n--> 0A and 1B"), two_rows);
  EXPECT_EQ(outcome("1122 1 black -> 0 white\n1344 0 black -> 1 white"), two_rows);
  EXPECT_EQ(rows_of(replied("1122 1 black (#1), 1 white (#4)", {"pass"})), "1122=1,1");
  EXPECT_THAT(outcome("1122 1 0 (2 black)\n1344 0 1 (2 black)"), StartsWith("asked"));
}

TEST(Questions, NothingIsAskedAboutLabelsAndCluesThatComeFirst) {
  EXPECT_EQ(outcome("1122 (white, black) = 0,1\n1344 (white/black) 1/0"), two_rows);
  EXPECT_EQ(outcome("1122 1 black\n2345 4 black - you win!"), "1122=1,0 2345=4,0");
  EXPECT_EQ(outcome("One digit is well placed in 147, one digit is misplaced in 527, and nothing is correct in 596"),
            "147=1,0 527=0,1 596=0,0");
}

TEST(Questions, PresentMayOrMayNotIncludeTheWellPlaced) {
  const std::string board = "6342 : 0 bien placé, 2 présents\n3251 : 1 bien placé, 2 présents";
  EXPECT_THAT(choices_for(board), ElementsAre("misplaced", "present", "each"));
  EXPECT_EQ(rows_of(replied(board, {"misplaced"})), "6342=0,2 3251=1,2");
  EXPECT_EQ(rows_of(replied(board, {"present"})), "6342=0,2 3251=1,1");
  // If "present" were a total, it could not be below the number well placed. So one row where it is settles the label.
  EXPECT_EQ(outcome(board + "\n1122 : 2 bien placés, 1 présent"), "6342=0,2 3251=1,2 1122=2,1");
  EXPECT_EQ(outcome("1122 2 correct, 1 present"), "1122=2,1");
}

TEST(Questions, CorrectAloneIsAskedUnlessARowCountsTheMisplacedBesideIt) {
  const std::string board = "5521 0 correct\n5362 1 correct";
  EXPECT_EQ(rows_of(replied(board, {"exact"})), "5521=0,0 5362=1,0");
  const BoardReading placed = replied(board + "\n2152 4 correct", {"only-exact"});
  EXPECT_EQ(placed.rules.feedback, FeedbackRule::placed);
  EXPECT_EQ(rows_of(placed), "5521=0 5362=1 2152=4");
  EXPECT_THAT(outcome("5521 0 correct"), StartsWith("asked"));
  EXPECT_THAT(outcome("1122 1 correct but misplaced\n1344 1 correct"), StartsWith("asked: Line 2"));
  EXPECT_EQ(outcome(board + "\n1234 1 correct, 1 misplaced"), "5521=0,0 5362=1,0 1234=1,1");
}

TEST(Questions, ColumnsAreAskedAboutTogether) {
  const StatedRules letters{Preset::classic, {3, {"K", "L", "M", "N", "P", "T"}, Repeats::none}};
  const std::string two_sided = "0 P K L 2\n0 L M N 1\n1 L P N 1";
  EXPECT_EQ(rows_of(replied(two_sided, {"exact misplaced"}, letters, true)), "PKL=0,2 LMN=0,1 LPN=1,1");
  EXPECT_THAT(fitting_rules(letters, {two_sided}, Language::english), IsEmpty());
  for (const std::string header : {"versuch,weiss,schwarz", "Guess,Colour,Position", "guess,warm,spot on",
                                   "weiss,schwarz", "guess foo bar", "guess,# foo,# bar", "versuch  weiss  schwarz"}) {
    EXPECT_EQ(rows_of(replied(header + "\n1122,0,1\n1344,1,0", {"misplaced exact"})), two_rows) << header;
  }
  EXPECT_EQ(rows_of(replied("1122 1 dead 0 hurt\n1344 0 dead 1 hurt", {"exact misplaced"})), two_rows);
  EXPECT_EQ(rows_of(replied("1 0 1122\n0 1 1344", {"exact misplaced"})), two_rows);
}

TEST(Questions, AnAnswerOutsideTheGrammarIsAskedAboutOnce) {
  const std::string board = "682: Right number, wrong spot\n614: Right number, wrong spot\n738: no digit is right";
  EXPECT_EQ(rows_of(replied(board, {"0 1"})), "682=0,1 614=0,1 738=0,0");
  EXPECT_EQ(rows_of(replied(board, {"out"})), "738=0,0");
  const BoardReading untold = replied("682: one digit is in the code\n738: no digit is right", {"condition"});
  EXPECT_THAT(untold.unapplied, ElementsAre("682: one digit is in the code"));
  EXPECT_EQ(rows_of(replied("1122 1 foo\n1344 1 white", {"each", "1 0"})), two_rows);
}

TEST(Questions, ALegendIsNeverPassedOver) {
  for (const std::string board : {"Cow = right spot, bull = wrong spot\n1256: 1 cow, 0 bulls\n1345: 0 cows, 2 bulls",
                                  "○ is a peg in the right place\n1256 ○\n1345 ●●",
                                  "Chez nous le blanc veut dire bien placé\n1256 1 blanc\n1345 2 rouges",
                                  "whites come first\n1256 0 1\n1345 2 0"}) {
    EXPECT_EQ(rows_of(replied(board, {"swap"})), "1256=1,0 1345=0,2") << board;
    EXPECT_EQ(rows_of(replied(board, {"pass"})), "1256=0,1 1345=2,0") << board;
  }
  EXPECT_EQ(rows_of(replied("R = right, W = wrong\n1234 RWWW", {"relabel", "exact", "nothing"})), "1234=1,0");
  EXPECT_EQ(rows_of(replied("Chez nous c'est l'inverse\n1122 1 blanc\n1344 1 noir", {"swap"})), two_rows);
  EXPECT_EQ(outcome("Black = right place, white = wrong place\n1122 1 black\n1344 1 white"), two_rows);
}

TEST(Questions, ARemarkOnARowIsAskedAbout) {
  for (const std::string row :
       {"3526 1 2 (oops, ignore this row)", "3526 1 2 <- scratch that", "3526 1 2 (no)", "~~3526 1 2~~",
        "typo: 3526 1 2", "// 3526 1 2", "Ex : 3526 1 2", "3̶5̶2̶6̶ ̶1̶ ̶2̶", "3526 1 2 (annulé)"}) {
    EXPECT_THAT(outcome("1122 1 0\n1344 0 1\n" + row), StartsWith("asked: Line 3")) << row;
  }
  EXPECT_EQ(rows_of(replied("1122 1 0\n1344 0 1\n3526 1 2 (oops)", {"out"})), two_rows);
  EXPECT_EQ(rows_of(replied("1122 1 0 (lucky)\n1344 0 1\n3526 1 2 (oops)", {"each", "pass", "out"})), two_rows);
}

TEST(Questions, ANoteInAColumnOrBelowTheRowsMayTakeOneBack) {
  EXPECT_EQ(rows_of(replied("guess,black,white,notes\n1122,1,0,\n1344,0,1,fine\n3456,2,1,wrong - ignore", {"out"})),
            two_rows);
  EXPECT_THAT(outcome("1122 1 0\n1344 0 1\nje me suis encore emmêlé les pinceaux"), StartsWith("asked: Line 3"));
  EXPECT_THAT(outcome(std::string("## The digits add up to 6\n") + riddle), StartsWith("asked: Line 1"));
  EXPECT_EQ(outcome("À vous de jouer !\n1122 1 0\n1344 0 1\nHave fun!"), two_rows);
}

TEST(Questions, TwoGamesInOneTextAreNotMerged) {
  for (const std::string board : {"Puzzle 1\n1122 1 0\n1344 0 1\n\nPuzzle 2\n5566 1 1\n1234 2 0",
                                  "## Monday\n1122 1 0\n1344 0 1\n## Tuesday\n5566 1 1\n1234 2 0",
                                  "1. 1122 1 0\n2. 1344 0 1\n\n1. 5566 1 1\n2. 1234 2 0"}) {
    EXPECT_EQ(rows_of(replied(board, {"above"})), two_rows) << board;
    EXPECT_EQ(rows_of(replied(board, {"below"})), "5566=1,1 1234=2,0") << board;
  }
  for (const char* board : {"game,guess,black,white\n1,1122,1,0\n2,5566,1,1",
                            "Ada: 1122 1 0\nAlan: 5566 1 1\nAda: 1344 0 1\nAlan: 1234 2 0"}) {
    EXPECT_THAT(outcome(board), StartsWith("asked")) << board;
  }
}

TEST(Questions, ADigitThatIsNamedIsNoCount) {
  for (const std::string clue : {"Number 2 is correct and well placed", "le chiffre 2 est bien placé",
                                 "2 is correct but misplaced", "No digit is misplaced"}) {
    EXPECT_THAT(outcome("682: " + clue + "\n738: no digit is right"), StartsWith("asked: Line 1")) << clue;
  }
}

TEST(Questions, AConditionThatRulesCanExpressIsApplied) {
  for (const std::string condition :
       {"My bike lock never uses a digit twice.", "All digits are different", "All different", "Tous différents",
        "No repeated digits!", "Les chiffres sont tous différents.", "Aucun chiffre ne se répète.",
        "Find the 3 digit code, no duplicates"}) {
    const BoardReading board = board_in(condition + '\n' + riddle);
    EXPECT_EQ(board.rules, make_rules(Preset::padlock, {.repeats = Repeats::guess})) << condition;
    EXPECT_THAT(assumed_of(board), HasSubstr(condition));
  }
  EXPECT_EQ(board_in("Digits may repeat.\n6143: 1 bull, 0 cows").rules.repeats, Repeats::both);
  EXPECT_EQ(board_in("Digits 0-9\n1122 1 0").rules.colors(), 10);
  EXPECT_EQ(board_in("The code has digits from 1 to 8\n1122 1 0").rules, make_rules(Preset::classic, {.colors = 8}));
  EXPECT_THAT(board_in("The colours are R, G, B, Y and P\nRGBB 1 0").rules.palette,
              ElementsAre("R", "G", "B", "Y", "P"));
}

TEST(Questions, AnyOtherConditionIsAskedAboutAndThenSaidNotToBeApplied) {
  for (const std::string condition : {"It is even.",
                                      "The sum of the digits is 13",
                                      "Le code est un nombre pair",
                                      "The first digit is the largest",
                                      "No digit comes twice in a row",
                                      "The digit 5 is never used twice",
                                      "The code is my birth year",
                                      "No zeros",
                                      "It starts with a 7",
                                      "The digits are not all different",
                                      "The first two digits are different",
                                      "There is no 4 in the code",
                                      "Secret: 751",
                                      "There is a 7",
                                      "Clue 4: includes a 7",
                                      "One clue is false",
                                      "The last clue is wrong",
                                      "I already tried 751",
                                      "Attention, un indice ment",
                                      "Ignore the second line",
                                      "Read it backwards",
                                      "Each is used once",
                                      "Contains a 4",
                                      "x + y + z = 6",
                                      "The dials only go up to 8",
                                      "Moins de cent",
                                      "Under 100",
                                      "No repeats allowed: false",
                                      "No repeats, and it is my birth year",
                                      "Find the code, which is a palindrome"}) {
    for (const std::string& board : {condition + '\n' + riddle, riddle + condition}) {
      EXPECT_THAT(outcome(board), StartsWith("asked")) << board;
      EXPECT_THAT(replied(board, {"condition"}).unapplied, ElementsAre(condition)) << board;
    }
  }
  EXPECT_EQ(replied(std::string("Each wheel shows its own digit\n") + riddle, {"distinct"}).rules.repeats,
            Repeats::guess);
  for (const std::string added : {"The code is even", "The code is my birth year."}) {
    EXPECT_THAT(outcome("1. 1122=1,0 (1 well placed, 0 misplaced)\n" + added), StartsWith("asked: Line 2")) << added;
  }
}

TEST(Questions, AReplyAboutSomeLinesDoesNotCoverAnother) {
  BoardText text{std::string("It is even.\nIt is mine.\n") + riddle};
  text.replies[study_board({}, false, text, Language::english).questions.at(0).id] = "pass";
  EXPECT_EQ(study_board({}, false, text, Language::english).open_question(), nullptr);
  text.file += "The sum is 12";
  EXPECT_NE(study_board({}, false, text, Language::english).open_question(), nullptr);
}

TEST(Questions, RowsOfAnotherGameAskWhichItIs) {
  const std::string board = "1122 1 0\n1374 0 1";
  EXPECT_THAT(outcome(board), HasSubstr("Line 2, \"1374 0 1\": \"7\" is not"));
  const Rules seven = make_rules(Preset::classic, {.colors = 7});
  EXPECT_EQ(replied(board, {describe(seven).in(Language::english)}).rules, seven);
  EXPECT_EQ(replied(board, {"1-8"}).rules, make_rules(Preset::classic, {.colors = 8}));
  EXPECT_EQ(rows_of(replied(board, {"stated", "1344=0,1"})), two_rows);
  EXPECT_THAT(replied("RGBB 1 0", {"R,G,B,Y"}).rules.palette, ElementsAre("R", "G", "B", "Y"));
  EXPECT_EQ(rows_of(replied("Ruby Leaf Leaf: 1 black\nLeaf Sun Ruby: 2 white", {"Ruby, Sun, Leaf"})),
            "Ruby Leaf Leaf=1,0 Leaf Sun Ruby=0,2");
  EXPECT_THAT(refusal([&] { replied(board, {"1-5"}); }), HasSubstr("Which game"));
}

TEST(Questions, BullsAndCowsHaveTenDigits) {
  const BoardReading board = board_in("6143: 0 bulls, 0 cows\n5142: 1 bull, 0 cows");
  EXPECT_EQ(board.rules, make_rules(Preset::bulls));
  EXPECT_THAT(assumed_of(board), HasSubstr("bulls and cows"));
  EXPECT_EQ(board_in("Bulls and cows\n1234 1 2").rules, make_rules(Preset::bulls));
  EXPECT_EQ(board_in("6143: 0 bulls, 0 cows", {}, true).rules, Rules{});
}

TEST(Questions, ARiddleBringsItsRulesAfterAnyOtherGame) {
  for (const StatedRules& before : {stated(Preset::boxed), stated(Preset::letters), stated(Preset::colors),
                                    stated(Preset::padlock, {.repeats = Repeats::none})}) {
    EXPECT_EQ(board_in(riddle, before).rules, make_rules(Preset::padlock));
    EXPECT_EQ(board_in("682: one number is well placed\n738: nothing is correct", before).rules,
              make_rules(Preset::padlock));
  }
}

TEST(Questions, AnyLineCanBeTypedAgainOrLeftOut) {
  BoardText text{"Monday\n1122 1 0\n1344 2 2\n3526 1 2"};
  const std::vector<ReadLine> lines = study_board({}, false, text, Language::english).lines;
  text.replies = {{lines.at(2).id, "1344 one white"}, {lines.at(3).id, "out"}};
  EXPECT_EQ(rows_of(read_board({}, false, text, Language::english)), two_rows);
}

TEST(Questions, WhatWasInferredIsSaid) {
  const BoardReading swapped = board_in("# white, black\n1122 0 1\n1344 1 0");
  EXPECT_EQ(rows_of(swapped), two_rows);
  EXPECT_THAT(assumed_of(swapped), HasSubstr("order of \"# white, black\""));
  EXPECT_THAT(swapped.skipped, IsEmpty());
  EXPECT_FALSE(board_in("guess,black,white\n1122,1,0").assumed);
  EXPECT_THAT(assumed_of(board_in("")), HasSubstr("no row"));
}

TEST(Questions, OtherRulesAreOfferedOnlyIfTheyAccountForEverything) {
  const auto offers = [](Preset preset, const std::string& row) {
    return fitting_rules(stated(preset), {.rows = {row}}, Language::english);
  };
  EXPECT_THAT(offers(Preset::boxed, "red red blue empty=1,1"), IsEmpty());
  EXPECT_THAT(offers(Preset::bulls, "5083: 1 placed - 2 correct"), IsEmpty());
  EXPECT_EQ(offers(Preset::boxed, "pink orange purple white=1,1").at(0).overrides.colors, 10);
  EXPECT_THAT(refusal([] { read_rows(make_rules(Preset::boxed), {.rows = {"pink orange purple white=1,1"}}, {}); }),
              HasSubstr("\"pink\" is not a colour"));
}

}  // namespace
}  // namespace mastermind
