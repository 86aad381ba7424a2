#include "mastermind/rules/score.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "mastermind/rules/code_space.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

std::string scored(const Rules& rules, std::string_view secret, std::string_view guess) {
  return to_text(rules, score(rules.feedback, code(rules, secret), code(rules, guess)));
}

int pegs_in_place(const Code& a, const Code& b) {
  const Color* other = b.begin();
  int same = 0;
  for (const Color color : a) same += static_cast<int>(color == *other++);
  return same;
}

/// Scores as pupils are taught to: in two passes, crossing out the pegs that are matched.
Feedback two_passes(Code secret_copy, Code guess_copy) {
  constexpr Color crossed_out = '_';
  Color* const secret = secret_copy.begin();
  Color* const guess = guess_copy.begin();
  const int pegs = guess_copy.size();
  Feedback marks;
  for (int i = 0; i < pegs; ++i) {
    if (secret[i] != guess[i]) continue;
    marks.add_mark(i, Mark::exact);
    secret[i] = guess[i] = crossed_out;
  }
  for (int i = 0; i < pegs; ++i) {
    for (int j = 0; j < pegs && guess[i] != crossed_out; ++j) {
      if (secret[j] != guess[i]) continue;
      marks.add_mark(i, Mark::misplaced);
      secret[j] = guess[i] = crossed_out;
    }
  }
  return marks;
}

TEST(Score, WhitePegsAreWhatTheBestPermutationAddsOnEveryClassicPair) {
  const std::vector<Code> codes = list_codes(Rules{}, Role::secret);
  // Guesses made of the same pegs have the same permutations, which need trying only once.
  std::map<Code, std::vector<Code>> permutations;
  for (const Code& guess : codes) {
    Code sorted = guess;
    std::sort(sorted.begin(), sorted.end());
    permutations[sorted].push_back(guess);
  }
  for (const Code& secret : codes) {
    for (const auto& [sorted, guesses] : permutations) {
      int best = 0;
      for (const Code& guess : guesses) best = std::max(best, pegs_in_place(secret, guess));
      for (const Code& guess : guesses) {
        const int red = pegs_in_place(secret, guess);
        if (score(FeedbackRule::pegs, secret, guess) != Feedback{red, best - red}) FAIL() << secret << ' ' << guess;
      }
    }
  }
}

TEST(Score, MarksAreThoseOfTheTwoPassMethodOnEveryClassicPair) {
  const std::vector<Code> codes = list_codes(Rules{}, Role::secret);
  for (const Code& secret : codes) {
    for (const Code& guess : codes) {
      if (score(FeedbackRule::positions, secret, guess) != two_passes(secret, guess)) FAIL() << secret << ' ' << guess;
    }
  }
}

TEST(Score, PresentRulesRelabelPegsOrCountEveryCopy) {
  const std::vector<Code> codes = list_codes(board(4, 4), Role::secret);
  for (const Code& secret : codes) {
    const auto occurs = [&](Color color) { return std::find(secret.begin(), secret.end(), color) != secret.end(); };
    for (const Code& guess : codes) {
      ASSERT_EQ(score(FeedbackRule::present, secret, guess), score(FeedbackRule::pegs, secret, guess));
      const Feedback each = score(FeedbackRule::present_each, secret, guess);
      ASSERT_EQ(each.present(), std::count_if(guess.begin(), guess.end(), occurs));
      ASSERT_EQ(each.exact, pegs_in_place(secret, guess));
      ASSERT_EQ(score(FeedbackRule::placed, secret, guess), Feedback{pegs_in_place(secret, guess)});
    }
  }
}

TEST(Score, SurplusCopiesEarnNothing) {
  EXPECT_EQ(scored(Rules{}, "1234", "1122"), "1,1");
  EXPECT_EQ(scored(Rules{}, "1234", "1111"), "1,0");
  EXPECT_EQ(scored(make_rules(Preset::letters), "EFAAB", "AAAAA"), "00220");
  EXPECT_EQ(scored(board(5, 26, FeedbackRule::positions), "STEEP", "EERIE"), "11000");
  EXPECT_EQ(scored(make_rules(Preset::colors), "bleu rouge vert blanc", "bleu bleu bleu bleu"), "1,1");
}

TEST(Score, TheLargestBoardKeepsEveryMark) {
  EXPECT_EQ(scored(board(16, 26, FeedbackRule::positions), "ZBCDEFGHIJKLMNOP", "ZCBDEFGHIJKLMNYO"), "2112222222222201");
}

}  // namespace
}  // namespace mastermind
