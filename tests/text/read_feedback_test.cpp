#include "mastermind/text/read_feedback.hpp"

#include <gmock/gmock.h>

#include <set>

#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/score.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;

/// Reads an answer, and returns its canonical text or else the refusal in English.
std::string read_as(const Rules& rules, std::string_view typed, Language language = Language::english) {
  std::string text;
  const std::string refused = refusal([&] { text = to_text(rules, read_feedback(rules, typed, language)); });
  return text + refused;
}

void expect_answer(const Rules& rules, std::string_view expected, std::initializer_list<std::string> forms) {
  for (const std::string& typed : forms) {
    EXPECT_EQ(read_as(rules, typed, Language::english), expected) << typed;
    EXPECT_EQ(read_as(rules, "\uFEFF\u00A0" + typed + " \r\n", Language::french), expected) << typed;
  }
}

std::string why_impossible(const Rules& rules, std::string_view typed) {
  const Feedback feedback = read_feedback(rules, typed, Language::english);
  return refusal([&] { require_possible(rules, feedback); });
}

TEST(ReadFeedback, Pegs) {
  expect_answer(Rules{}, "2,1", {"2 1", "2,1", "21", "(2, 1)", "2-1", "2/1", "é&", "deux un"});
  expect_answer(Rules{}, "2,1",
                {"2b1w", "2r 1b", "2A1B", "2B1C", "1b 2n", "R2 W1", "RRW", "bwb", "nnb", "●●○", "🔴⚪️🔴"});
  expect_answer(
      Rules{}, "2,1",
      {"2 rouges 1 blanc", "1 blanc 2 rouges", "2 noirs, 1 blanc", "2 bien placés 1 mal placé", "2 black 1 white",
       "2 BIEN PLACES ET 1 MAL PLACE", "two bulls and one cow", "white: 1, red: 2", "2 well-placed, 1 misplaced",
       "2 pions rouges bien placés, un blanc", "3 présents dont 2 bien placés"});
  expect_answer(Rules{}, "0,0", {"0", "00", "rien", "none", "Aucun", "à"});
  expect_answer(Rules{}, "4,0", {"4", "40", "all well placed", "tous bien placés", "gagné !"});
  expect_answer(Rules{}, "0,2", {"2 blancs", "02", "○○", "no red, 2 white"});
}

TEST(ReadFeedback, TheLanguageSettlesALoneB) {
  EXPECT_EQ(read_as(Rules{}, "2b", Language::english), "2,0");
  EXPECT_EQ(read_as(Rules{}, "2b", Language::french), "0,2");
}

TEST(ReadFeedback, Positions) {
  const Rules letters = make_rules(Preset::letters);
  expect_answer(letters, "02112", {"02112", "0 2 1 1 2", "⬛🟩🟨🟨🟩", "⬜\uFE0F🟧🟦🟦🟧", "“02112”", "àé&&é"});
  expect_answer(letters, "00000", {"0", "rien"});
  expect_answer(letters, "22222", {"all well placed"});
  EXPECT_THAT(read_as(letters, "2112"), HasSubstr("5 marks wanted, 4 given"));
  EXPECT_THAT(read_as(letters, "02113"), HasSubstr("\"3\" has no meaning"));
  EXPECT_THAT(read_as(letters, "2 red"), HasSubstr("which pegs"));
}

TEST(ReadFeedback, Present) {
  expect_answer(make_rules(Preset::colors), "3,1",
                {"3 1", "31", "3 présentes 1 bien placée", "1 bien placée, 3 présentes", "3p 1b", "1 red 2 white"});
}

TEST(ReadFeedback, FromTenPegsTwoNumbersNeedASeparator) {
  expect_answer(board(10, 6), "10,0", {"10 0", "10r"});
  EXPECT_THAT(read_as(board(10, 6), "10"), HasSubstr("a space or a comma"));
  EXPECT_EQ(read_as(board(9, 6), "10"), "1,0");
}

TEST(ReadFeedback, RefusalsNameTheCauseAndShowTheForm) {
  for (const auto& [typed, cause] :
       std::vector<std::pair<std::string, std::string>>{{"", "0 given"},
                                                        {"2", "1 given"},
                                                        {"'", "0 given"},
                                                        {"1 1 1", "3 given"},
                                                        {"-1 2", "negative"},
                                                        {"1122", "too large"},
                                                        {"99999999999999999999 1", "too large"},
                                                        {"2 bananas", "\"bananas\""},
                                                        {"N/A", "\"N/A\""},
                                                        {"2r 1", "one word"},
                                                        {"2r 1 1", "one word"},
                                                        {"2b 1b", "add up"},
                                                        {"2 correct", "could mean"},
                                                        {"3p 1r 1w", "add up"},
                                                        {"\"\"", "0 given"}}) {
    EXPECT_THAT(read_as(Rules{}, typed), testing::AllOf(HasSubstr(cause), HasSubstr("1 red 2 white"))) << typed;
  }
  EXPECT_EQ(read_as(Rules{}, std::string(1 << 20, 'r')), "This text is longer than the limit of 4096 bytes.");
}

TEST(RequirePossible, GivesTheReason) {
  EXPECT_THAT(why_impossible(Rules{}, "3 1"), HasSubstr("no other place"));
  EXPECT_THAT(why_impossible(Rules{}, "4 1"), HasSubstr("5 pegs, and a code has only 4"));
  EXPECT_THAT(why_impossible(Rules{}, "3 2"), HasSubstr("5 pegs, and a code has only 4"));
  const Rules colors = make_rules(Preset::colors);
  EXPECT_THAT(why_impossible(colors, "1 3"),
              testing::AllOf(HasSubstr("more well placed than present"), HasSubstr("did you mean \"3 1\"?")));
  EXPECT_THAT(why_impossible(colors, "3 4"), testing::Not(HasSubstr("did you mean")));
}

/// Every answer that can be written, possible or not.
std::vector<Feedback> writable_answers(const Rules& rules) {
  std::vector<Feedback> answers;
  if (rules.feedback == FeedbackRule::positions) {
    const Rules digits{.pegs = rules.pegs, .palette = {"0", "1", "2"}};
    for (const Code& marks : list_codes(digits, Role::guess)) answers.push_back(answer(rules, to_text(digits, marks)));
    return answers;
  }
  for (int exact = 0; exact <= rules.pegs + 1; ++exact) {
    for (int misplaced = -1; misplaced <= rules.pegs + 1; ++misplaced) answers.push_back({exact, misplaced});
  }
  return answers;
}

/// Whether a secret brings in its colours in palette order. Such secrets are enough, since renaming colours changes no
/// answer.
bool has_colors_in_order(const Code& secret) {
  int seen = 0;
  for (const Color color : secret) {
    if (color > seen) return false;
    if (color == seen) ++seen;
  }
  return true;
}

void expect_exactly_the_given_answers(const Rules& rules) {
  const std::vector<Code> guesses = list_codes(rules, Role::guess);
  std::set<Feedback> given;
  for (const Code& secret : list_codes(rules, Role::secret)) {
    if (!has_colors_in_order(secret)) continue;
    for (const Code& guess : guesses) given.insert(score(rules.feedback, secret, guess));
  }
  for (const Feedback& feedback : writable_answers(rules)) {
    const std::string refused = refusal([&] { require_possible(rules, feedback); }, Language::french);
    EXPECT_EQ(refused.empty(), given.contains(feedback)) << rules << ": " << to_text(rules, feedback) << ' ' << refused;
  }
}

TEST(RequirePossible, AcceptsExactlyWhatSomePairOfCodesGives) {
  for (const FeedbackRule rule :
       {FeedbackRule::pegs, FeedbackRule::positions, FeedbackRule::present, FeedbackRule::present_each}) {
    expect_exactly_the_given_answers(board(7, 2, rule));
    for (int pegs = 1; pegs <= 5; ++pegs) {
      for (int colors = 2; colors <= 7; ++colors) {
        if (colors <= 4) expect_exactly_the_given_answers(board(pegs, colors, rule));
        if (colors < pegs) continue;
        expect_exactly_the_given_answers(board(pegs, colors, rule, Repeats::guess));
        expect_exactly_the_given_answers(board(pegs, colors, rule, Repeats::none));
      }
    }
  }
}

}  // namespace
}  // namespace mastermind
