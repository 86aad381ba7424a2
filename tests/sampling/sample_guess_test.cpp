#include "mastermind/sampling/sample_guess.hpp"

#include <gmock/gmock.h>

#include <map>

#include "mastermind/player/player.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/sampling/sample_parts.hpp"
#include "support/engine.hpp"

namespace mastermind {
namespace {

Work no_time_at_all() {
  return {.stop = [] { return true; }, .has_deadline = true};
}

std::vector<Row> game_by_sample(const Rules& rules, const Code& secret, const SampleOptions& options) {
  std::vector<Row> rows;
  while (rows.size() < 100 && (rows.empty() || rows.back().guess != secret)) {
    const Code guess = guess_by_sample(rules, rows, options).guess;
    EXPECT_TRUE(is_legal(rules, guess, Role::guess)) << rules;
    EXPECT_TRUE(!options.consistent || is_consistent(rules.feedback, guess, rows)) << rules;
    rows.push_back({guess, score(rules.feedback, secret, guess)});
  }
  return rows;
}

TEST(SampleParts, CostWhatThePlainScorerSays) {
  Random random(1);
  for (const Rules& rules : every_variant({{5, 8}, {16, 3}, {16, 26}})) {
    std::vector<Code> codes(rules.pegs == 5 ? 100 : 300);
    for (Code& secret : codes) secret = draw_secret(rules, random);
    SampleParts parts(rules, codes, {Strategy::expected_size, heuristic_costs(Strategy::expected_size, 300), true});
    for (const Code& guess : {draw_secret(rules, random), codes[7], draw_secret(rules, random)}) {
      std::map<Feedback, Cost> sizes;
      for (const Code& secret : codes) sizes[score(rules.feedback, secret, guess)] += static_cast<int>(secret != guess);
      Cost expected = 0;
      for (const auto& [feedback, size] : sizes) expected += size * size;
      parts.set_guess(guess);
      EXPECT_EQ(parts.cost(), expected) << rules << ' ' << guess;
    }
  }
}

TEST(GuessBySample, WinsQuicklyUnderEveryRule) {
  Random random(2);
  for (const Rules& rules : every_variant({{8, 12}})) {
    for (const bool consistent : {false, true}) {
      const SampleOptions options{.consistent = consistent, .budget = 3'000'000};
      // `placed` reveals less, so its games are longer.
      const int most = rules.feedback == FeedbackRule::placed ? 24 : 14;
      EXPECT_LE(game_by_sample(rules, draw_secret(rules, random), options).size(), most) << rules;
    }
  }
}

TEST(GuessBySample, FinishesTheLargestBoardOnTheSmallestBudget) {
  Random random(3);
  for (const Rules& rules : every_variant({{16, 26}})) {
    EXPECT_LT(game_by_sample(rules, draw_secret(rules, random), {.budget = 0}).size(), 100) << rules;
  }
}

TEST(GuessBySample, ProbesWhenThatTellsMostAndWinsWhenItCan) {
  const Rules rules = board(7, 10);
  std::vector<Row> rows{row(rules, "0000000=6,0"), row(rules, "0000001=6,0")};
  const SampledGuess probe = guess_by_sample(rules, rows, {});
  EXPECT_EQ(probe.sample.count, 8);
  EXPECT_FALSE(is_consistent(rules.feedback, probe.guess, rows));
  rows.push_back(row(rules, "2345672=0,0"));
  EXPECT_TRUE(is_consistent(rules.feedback, guess_by_sample(rules, rows, {}).guess, rows));
  rows.push_back(row(rules, "0000008=7,0"));
  EXPECT_EQ(guess_by_sample(rules, rows, {}).guess, rows.back().guess);
}

TEST(PlayerBySample, PlaysOnWhenItFindsNoCodeUnlessItMustBeConsistent) {
  const Rules rules = board(16, 26);
  Random random(4);
  const Code secret = draw_secret(rules, random);
  std::vector<Row> rows(30);
  for (Row& drawn : rows) {
    drawn.guess = draw_secret(rules, random);
    drawn.feedback = score(rules.feedback, secret, drawn.guess);
  }
  const Move move = Player(rules, {}).move(rows, no_time_at_all());
  EXPECT_TRUE(is_legal(rules, move.guess, Role::guess));
  EXPECT_TRUE(move.estimated);
  EXPECT_EQ(move.remaining, 0);
  EXPECT_THROW(Player(rules, {.consistent = true}).move(rows, no_time_at_all()), Stopped);
}

TEST(PlayerBySample, ReportsAProvenContradiction) {
  const Rules rules = board(12, 12);
  const std::vector<Row> rows{row(rules, "AAAAAAAAAAAA=5,0"), row(rules, "BBBBBBBBBBBB=5,0"),
                              row(rules, "CCCCCCCCCCCC=5,0")};
  EXPECT_THAT(refusal([&] { Player(rules, {}).move(rows); }), testing::HasSubstr("No code fits"));
}

TEST(PlayerBySample, TakesOverWhereListingIsTooDear) {
  EXPECT_FALSE(plays_by_sample(board(6, 8), Strategy::best));
  EXPECT_TRUE(plays_by_sample(board(7, 10), Strategy::best));
  EXPECT_FALSE(plays_by_sample(board(7, 10), Strategy::knuth));
  EXPECT_TRUE(plays_by_sample(board(8, 10), Strategy::knuth));
  const Move opening = Player(board(7, 10), {}).move({}, no_time_at_all());
  EXPECT_EQ(opening.remaining, 1e7);
  EXPECT_FALSE(opening.estimated);
}

}  // namespace
}  // namespace mastermind
