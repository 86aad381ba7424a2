#include <gmock/gmock.h>

#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/score.hpp"
#include "text/boards_read.hpp"

// The riddles in these tests are model-written.

namespace mastermind {
namespace {

using testing::HasSubstr;

std::string solutions_of(const std::string& riddle) {
  const BoardReading board = board_in(riddle);
  EXPECT_EQ(board.preset, Preset::padlock);
  EXPECT_THAT(board.assumed.value_or(Message::text("")).in(Language::english), HasSubstr("digits from 0 to 9"));
  std::string codes;
  for (const Code& secret : list_codes(board.rules, Role::secret)) {
    if (is_consistent(board.rules.feedback, secret, board.rows)) codes += to_text(board.rules, secret);
  }
  return codes;
}

void expect_clues(const std::string& answer, std::initializer_list<std::string> phrasings) {
  for (const std::string& phrasing : phrasings) {
    EXPECT_EQ(outcome("682 : " + phrasing, stated(Preset::padlock), true), "682=" + answer) << phrasing;
  }
}

TEST(Riddles, ArePastedWithNoOptions) {
  EXPECT_EQ(
      solutions_of("Can you open the lock?\n682: One number is correct and well placed\n614: one right, misplaced\n"
                   "206: Two digits are right, both in the wrong place\n738: Nothing is correct\n"
                   "780: One digit is right but wrongly placed"),
      "042");
  EXPECT_EQ(solutions_of("Quel est le code ?\n147 : un chiffre est correct mais mal placé\n189 : un chiffre est "
                         "correct et bien placé\n"
                         "964 : deux chiffres sont corrects mais mal placés\n523 : rien n'est correct\n"
                         "286 : un chiffre est correct mais mal placé"),
            "679");
}

TEST(Riddles, ComeInManyLayouts) {
  EXPECT_EQ(
      solutions_of("Find the 3 digit code!\nHint #1: 6 8 2 - One number is correct and well placed.\n"
                   "Clue 2\n[6][1][4] One number is correct but wrongly placed.\n3) 2-0-6 → two numbers are correct "
                   "but misplaced\n"
                   "738\nNothing is correct\n• 780 (one digit is right but in the wrong place)\nWhat is the code?"),
      "042");
}

TEST(Riddles, MayBePastedFromAPage) {
  EXPECT_EQ(outcome("- Clue #1:\n`682`\n\n– One number is correct and well placed\n- Clue #2:\n  • 738 – nothing is "
                    "correct\nGood luck"),
            "682=1,0 738=0,0");
}

TEST(Riddles, ComeWithOrnamentsAndInOtherOrders) {
  const std::string one = "One digit is right and well placed";
  const std::string two = "Two digits are right but misplaced";
  for (const std::string& riddle : std::vector<std::string>{
           "🔐 Only 1 in 100 people get this right! 🤯\n1️⃣ 682 ➡️ " + one + " ✅\n2️⃣ 206 ➡️ " + two + " 🔄\n⬇️⬇️⬇️",
           "**6** **8** **2**\n" + one + ".\n\n**2** **0** **6**\n" + two + ".\n\n_ _ _",
           "Teaser 127 in two clues\nClue 1: 682: " + one + "\nClue 2: 206: " + two,
           "Open the shed. 682: " + one + ". 206: " + two + ". Which code is it?", "682 " + one + ", 206 " + two,
           one + ": 682. " + two + ": 206.", "Puzzle 127\nHint 1: " + one + ".\n6 8 2\nHint 2: " + two + ".\n2 0 6",
           "682: One digit is right and\nwell placed\n206: Two digits are right but in the wrong\nplace",
           "One digit is right\nand well placed\n682\nTwo digits are right\nbut misplaced\n206",
           "682: " + one + " → start here\n206: " + two}) {
    EXPECT_EQ(outcome(riddle), "682=1,0 206=0,2") << riddle;
  }
}

TEST(Riddles, MayGiveOneClueToSeveralGuesses) {
  for (const std::string guesses : {"614 / 780", "614, 780", "614 780", "614 and 780"}) {
    EXPECT_EQ(outcome(guesses + ": one digit is misplaced"), "614=0,1 780=0,1") << guesses;
  }
  EXPECT_EQ(outcome("614, 780, 951: no digit is right"), "614=0,0 780=0,0 951=0,0");
}

TEST(Riddles, MayBeInLetters) {
  const BoardReading board =
      board_in("Quel est le mot ?\nCEF : 1 lettre commune, bien placée\nFED : 2 lettres communes, mal placées");
  EXPECT_EQ(rows_of(board), "CEF=1,0 FED=0,2");
  EXPECT_EQ(board.rules.colors(), 26);
}

TEST(Riddles, SpeakOfTheRest) {
  expect_clues("1,0",
               {"one digit is well placed, the others are wrong", "un chiffre est bien placé, les autres sont faux",
                "one digit is in place and the other two are wrong", "Two digits are wrong, the other is well placed"});
  expect_clues("0,2",
               {"one digit is wrong, the rest are misplaced", "un chiffre est faux, les deux autres sont mal placés"});
  expect_clues("1,2", {"one digit is well placed, the other two are misplaced",
                       "all three digits are right, one is well placed and the others are misplaced"});
}

TEST(Riddles, TakeTheirOwnLengthAndEveryDigit) {
  const BoardReading board = board_in("1234: one digit is right but misplaced\n5612: two digits are well placed");
  EXPECT_EQ(board.rules, make_rules(Preset::padlock, {.pegs = 4}));
  EXPECT_EQ(board_in("1234: one digit is well placed", {}, true).rules, Rules{});
  EXPECT_THAT(outcome("682: one digit is well placed", {}, true), HasSubstr("asked"));
}

TEST(Riddles, AreAskedAboutByTheirOwnFault) {
  EXPECT_THAT(outcome("682: one digit is well placed\n614: one digit is right but mispalced"),
              testing::AllOf(HasSubstr("Line 2"), HasSubstr("mispalced\" count")));
  EXPECT_THAT(outcome("682: one digit is well plaecd\n614: one digit is right but misplaced"),
              HasSubstr("plaecd\" count"));
  EXPECT_THAT(outcome("682: one digit is well placed\n6145: one digit is misplaced\n614: one digit is misplaced"),
              HasSubstr("Line 2"));
  EXPECT_THAT(outcome("1122 one digit well placed\n1347 0 1"), HasSubstr("\"7\" is not"));
}

TEST(Riddles, InEnglish) {
  expect_clues(
      "1,0",
      {"One digit is right and in its place", "one correct digit in the correct position",
       "A number is correct and correctly placed.", "Only one of the digits is correct, and it's in the right spot",
       "1 number is correct and placed correctly", "There is one correct number, in the right place",
       "One right digit, right position", "exactly one digit is in place", "One is correct and well-positioned"});
  expect_clues("0,1",
               {"One digit is right but in the wrong place", "One number is correct but wrong placed",
                "one correct digit, incorrectly positioned", "One number is correct but not in the right position",
                "One digit is correct but isn't in its place", "one digit is correct but its position is wrong",
                "A digit is right but out of place", "One is right, but in another spot",
                "1 correct number in a wrong slot", "One digit is in the code, but somewhere else"});
  expect_clues("0,2", {"Two numbers are correct but wrongly placed",
                       "Two digits are correct but both are in the wrong positions",
                       "two correct digits, neither in the right place", "2 digits are right but they are misplaced",
                       "Two are correct, but none of them is well placed"});
  expect_clues("1,1", {"Two digits are correct, one is well placed and the other is misplaced",
                       "two digits are right but only one is in the right place",
                       "One digit is well placed and another is in the wrong place",
                       "2 correct numbers, of which 1 is misplaced"});
  expect_clues("0,0", {"All digits are wrong", "None of the numbers are correct", "No digit is right",
                       "Everything is incorrect!", "All three numbers are incorrect", "Not a single digit is correct"});
  expect_clues("0,3", {"All three digits are correct but in the wrong order", "three digits are right, all misplaced"});
  expect_clues("2,0", {"Two digits are correct and in the right places"});
}

TEST(Riddles, InFrench) {
  expect_clues("1,0", {"Un chiffre est bon et à la bonne place", "un seul chiffre correct, bien placé",
                       "1 bon chiffre au bon endroit", "Un chiffre est juste et à sa place.",
                       "Il y a un chiffre correct et correctement placé", "un des chiffres est bon et bien positionné",
                       "Un numéro est correct et en bonne position", "un chiffre correct à la place correcte"});
  expect_clues("0,1",
               {"Un chiffre est bon mais à la mauvaise place", "un bon chiffre mal placé",
                "Un chiffre est correct mais n'est pas à sa place", "un chiffre juste, mais pas au bon endroit",
                "Un seul chiffre est correct, mais il est mal positionné", "1 chiffre correct au mauvais endroit",
                "un chiffre est présent mais mal placé", "Un chiffre est bon mais à une autre place",
                "un chiffre est dans le code, mais ailleurs", "un nombre est correct mais pas bien placé"});
  expect_clues("0,2",
               {"Deux chiffres sont bons mais mal placés", "deux chiffres corrects, tous les deux mal placés",
                "2 bons chiffres aux mauvais endroits", "Deux chiffres sont corrects mais aucun n'est bien placé",
                "deux chiffres sont justes mais ne sont pas à la bonne place"});
  expect_clues("1,1",
               {"Deux chiffres sont corrects, dont un bien placé",
                "deux chiffres sont bons, l'un bien placé et l'autre mal placé",
                "Un chiffre bien placé et un autre mal placé", "deux chiffres corrects mais un seul est à sa place"});
  expect_clues("0,0", {"Aucun chiffre n'est correct", "Tout est faux", "Il n'y a rien de bon",
                       "tous les chiffres sont faux", "Pas de chiffre correct", "aucun des chiffres n'est bon"});
  expect_clues("0,3", {"Les trois chiffres sont bons mais dans le désordre"});
  expect_clues("2,0", {"deux chiffres sont corrects et bien placés"});
}

}  // namespace
}  // namespace mastermind
