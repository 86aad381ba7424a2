#include "mastermind/coach/review.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "mastermind/coach/evil.hpp"
#include "mastermind/coach/review_words.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;

std::vector<Row> game_rows(const Rules& rules, const std::vector<std::string_view>& texts) {
  std::vector<Row> rows;
  rows.reserve(texts.size());
  for (const std::string_view text : texts) rows.push_back(row(rules, text));
  return rows;
}

/// Computes the best play straight from its definition, with the plain scorer and no pruning.
class SlowOptimum {
 public:
  SlowOptimum(const Rules& rules, bool consistent)
      : rules_(rules), consistent_(consistent), guesses_(list_codes(rules, Role::guess)) {}

  [[nodiscard]] std::map<Feedback, std::vector<Code>> parts(const std::vector<Code>& codes, const Code& guess) const {
    std::map<Feedback, std::vector<Code>> found;
    for (const Code& secret : codes) {
      if (secret != guess) found[score(rules_.feedback, secret, guess)].push_back(secret);
    }
    return found;
  }

  double after_guess(const std::vector<Code>& codes, const Code& guess) {
    double mean = 1;
    for (const auto& [answer, part] : parts(codes, guess))
      mean += value(part) * static_cast<double>(part.size()) / static_cast<double>(codes.size());
    return mean;
  }

  double value(const std::vector<Code>& codes) {
    if (const auto known = values_.find(codes); known != values_.end()) return known->second;
    double least = 1e9;
    for (const Code& guess : consistent_ ? codes : guesses_) {
      const auto split = parts(codes, guess);
      if (split.size() != 1 || split.begin()->second != codes) least = std::min(least, after_guess(codes, guess));
    }
    return values_[codes] = least;
  }

 private:
  Rules rules_;
  bool consistent_;
  std::vector<Code> guesses_;
  std::map<std::vector<Code>, double> values_;
};

/// Plays up to five random guesses, which may repeat or reveal nothing.
std::vector<Row> careless_game(const Rules& rules, bool consistent, Random& random) {
  const Code secret = draw_secret(rules, random);
  std::vector<Row> rows;
  while (rows.size() < 5 && (rows.empty() || rows.back().guess != secret)) {
    const std::vector<Code> guesses = consistent ? list_consistent(rules, rows) : list_codes(rules, Role::guess);
    const Code& guess = guesses[random.below(guesses.size())];
    rows.push_back({guess, score(rules.feedback, secret, guess)});
  }
  return rows;
}

void expect_to_add_up(const Review& review) {
  EXPECT_NEAR(double(review.moves.size()) + review.still_expected, review.expected() + review.loss() - review.luck(),
              1e-9);
  for (const ReviewedMove& move : review.moves) EXPECT_GE(move.loss, 0);
}

void expect_definitions(const Review& review, std::span<const Row> rows, SlowOptimum& optimum) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const ReviewedMove& move = review.moves[i];
    const auto before = list_consistent(review.rules, rows.first(i));
    const auto after = list_consistent(review.rules, rows.first(i + 1));
    const double played = optimum.after_guess(before, rows[i].guess);
    EXPECT_EQ(move.before, before.size());
    EXPECT_EQ(move.after, after.size());
    EXPECT_TRUE(move.exact);
    EXPECT_NEAR(move.loss, played - optimum.value(before), 1e-9);
    EXPECT_NEAR(move.luck, played - 1 - (review.rules.is_win(rows[i].feedback) ? 0 : optimum.value(after)), 1e-9);
    EXPECT_NEAR(optimum.after_guess(before, move.best), optimum.value(before), 1e-9);
    EXPECT_NEAR(retry_move(review, int(i) + 1, before.back()),
                optimum.after_guess(before, before.back()) - optimum.value(before), 1e-9);
  }
}

TEST(Review, AgreesWithTheDefinitionsUnderEveryRule) {
  Random random(5);
  for (const Rules& rules :
       {board(3, 3), board(2, 5), board(3, 3, FeedbackRule::positions), board(3, 3, FeedbackRule::present_each),
        board(2, 5, FeedbackRule::present, Repeats::guess), board(3, 4, FeedbackRule::pegs, Repeats::none)}) {
    for (const bool consistent : {false, true}) {
      SlowOptimum optimum(rules, consistent);
      for (int game = 0; game < 4; ++game) {
        const std::vector<Row> rows = careless_game(rules, consistent, random);
        const Review review = review_game(rules, consistent, rows);
        expect_definitions(review, rows, optimum);
        expect_to_add_up(review);
      }
    }
  }
}

TEST(Review, KnowsThePublishedTotalsOfClassic) {
  const Rules rules;
  const Review review = review_game(rules, false, game_rows(rules, {"1122=1,0", "1122=1,0", "1344=0,1", "3632=4,0"}));
  EXPECT_TRUE(review.exact());
  EXPECT_DOUBLE_EQ(review.expected(), 5625.0 / 1296);
  EXPECT_DOUBLE_EQ(review.moves[0].loss, (5702.0 - 5625) / 1296);
  EXPECT_EQ(review.moves[1].loss, 1);
  EXPECT_EQ(review.moves[1].luck, 0);
  EXPECT_EQ(review.worst_move(), 2);
  EXPECT_EQ(move_verdict(review.moves[1]).in(Language::english), "nothing new");
  EXPECT_THAT(review_summary(review).front().in(Language::french), HasSubstr("4 essais = 4,340 en jouant"));
  expect_to_add_up(review);
}

TEST(Review, ABestMoveIsItsOwnBestAndLeavesNothingToRetry) {
  const Rules rules = board(2, 2);
  const Review review = review_game(rules, false, game_rows(rules, {"22=0,0", "11=2,0"}));
  EXPECT_EQ(review.moves[0].best, code(rules, "22"));
  EXPECT_EQ(review.worst_move(), 0);
  EXPECT_THAT(review_summary(review).back().in(Language::english), HasSubstr("Perfect"));
}

TEST(Review, EstimatesAddUpTooAndSayWhatTheyAre) {
  const Rules rules = board(5, 6);
  const auto rows = game_rows(rules, {"11111=1,0", "11111=1,0", "12345=1,2", "66541=0,3", "23456=2,1"});
  const Review review = review_game(rules, false, rows, {}, /*budget=*/30'000'000);
  EXPECT_FALSE(review.moves.front().exact);
  EXPECT_GT(review.moves.front().loss, 0.3);
  EXPECT_THAT(review_summary(review).front().in(Language::english), HasSubstr("≈"));
  expect_to_add_up(review);
}

// The review can solve the opening within its budget only because parts that are renamings of each other are searched
// once.
TEST(Review, KnowsTheProvenTotalOfLetters) {
  const Rules rules = make_rules(Preset::letters);
  const Review review = review_game(rules, false, game_rows(rules, {"ABCDE=00002", "FFGGH=10101", "HGFEE=22222"}));
  EXPECT_TRUE(review.exact());
  EXPECT_DOUBLE_EQ(review.moves.front().expected, 123115.0 / 32768);
  expect_to_add_up(review);
}

TEST(Review, RefusesWhatIsNoGame) {
  const Rules rules = board(3, 3);
  const auto refused = [&](const std::vector<std::string_view>& rows, bool consistent = false) {
    return refusal([&] { review_game(rules, consistent, game_rows(rules, rows)); });
  };
  EXPECT_THAT(refused({}), HasSubstr("no move"));
  EXPECT_THAT(refused({"111=0,0", "112=3,0"}), HasSubstr("No code fits"));
  EXPECT_THAT(refused({"123=3,0", "123=3,0"}), HasSubstr("Row 1 wins"));
  EXPECT_THAT(refused({"111=0,0", "123=1,0"}, true), HasSubstr("row 2 could not win"));
  EXPECT_THAT(refusal([] { review_game(board(16, 26), false, {}); }), HasSubstr("too large"));
  const Review review = review_game(rules, true, game_rows(rules, {"111=0,0", "222=1,0"}));
  EXPECT_THAT(refusal([&] { retry_move(review, 2, code(rules, "123")); }), HasSubstr("could not"));
  EXPECT_THAT(refusal([&] { retry_move(review, 3, code(rules, "223")); }), HasSubstr("no move 3"));
  EXPECT_THROW(review_game(rules, false, game_rows(rules, {"111=0,0"}), {.stop = [] { return true; }}), Stopped);
}

TEST(Evil, KeepsTheHardestOfTheLargePartsOpenAndYieldsOnlyToTheLastCode) {
  Random random(1);
  int not_the_largest = 0;
  for (const Rules& rules : {board(3, 3), board(2, 6), board(3, 3, FeedbackRule::present_each)}) {
    const Board codes(rules);
    SlowOptimum optimum(rules, false);
    for (int game = 0; game < 12; ++game) {
      for (std::vector<Row> rows; rows.empty() || !rules.is_win(rows.back().feedback);) {
        const std::vector<Code> before = list_consistent(rules, rows);
        const Code guess = random.below(2) == 0 ? before.front() : draw_secret(rules, random);
        rows.push_back({guess, evil_answer(codes, position_after(codes, rows), guess, false)});
        const std::vector<Code> kept = list_consistent(rules, rows);
        ASSERT_FALSE(kept.empty());
        ASSERT_EQ(rules.is_win(rows.back().feedback), before == std::vector{guess});
        for (const auto& [answer, part] : optimum.parts(before, guess)) {
          EXPECT_TRUE(part.size() < kept.size() || optimum.value(part) <= optimum.value(kept) + 1e-9);
          not_the_largest += static_cast<int>(part.size() > kept.size());
        }
      }
    }
  }
  EXPECT_GT(not_the_largest, 0);
}

}  // namespace
}  // namespace mastermind
