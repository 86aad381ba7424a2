#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/sampling/consistent_search.hpp"
#include "mastermind/sampling/counter.hpp"
#include "support/engine.hpp"

// The exact counter is checked against the plain scorer on small boards. It then serves as the reference for estimates
// on huge ones.

namespace mastermind {
namespace {

/// Draws a guess that has one or two colours, or nearly wins, or is entirely random.
Code patterned_guess(const Rules& rules, const Code& secret, Random& random) {
  Code guess = draw_secret(rules, random);
  const Code drawn = guess;
  const auto any_peg = [&] { return static_cast<int>(random.below(rules.pegs)); };
  const std::uint64_t pattern = random.below(4);
  if (pattern < 2 && rules.may_repeat(Role::guess)) {
    for (Color& color : guess) color = random.below(pattern + 1) == 0 ? secret[0] : drawn[0];
  } else if (pattern == 2) {
    guess = secret;
    const int moved = any_peg();
    std::swap(guess[moved], guess[any_peg()]);
    if (rules.may_repeat(Role::guess)) guess[any_peg()] = drawn[0];
  }
  return guess;
}

std::vector<Row> patterned_rows(const Rules& rules, int count, Random& random) {
  const Code secret = draw_secret(rules, random);
  std::vector<Row> rows;
  while (std::ssize(rows) < count) {
    const Code guess = patterned_guess(rules, secret, random);
    rows.push_back({guess, score(rules.feedback, secret, guess)});
  }
  return rows;
}

void check_counter(const Rules& rules, const std::vector<Row>& rows, const Code& guess) {
  const std::vector<Code> codes = list_consistent(rules, rows);
  EXPECT_EQ(count_exactly(rules, rows, {}, sampling_budget).value, codes.size());
  if (rules.feedback == FeedbackRule::positions) return;
  CodesByAnswer expected;
  for (const Code& secret : codes) ++expected[score(rules.feedback, secret, guess)];
  EXPECT_EQ(count_by_answer(rules, rows, guess, {}, sampling_budget).value, expected);
}

TEST(Counter, CountsWhatBruteForceCounts) {
  Random random(1);
  for (const Rules& rules : every_variant({{1, 3}, {4, 9}, {5, 5}, {8, 3}})) {
    SCOPED_TRACE(testing::PrintToString(rules));
    for (int trial = 0; trial < 12; ++trial) {
      std::vector<Row> rows = patterned_rows(rules, trial < 10 ? trial % 5 : 14, random);
      const Row stranger = patterned_rows(rules, 1, random)[0];
      // This answer may be false, or even impossible.
      if (trial % 3 == 2 && !rows.empty()) rows[0].feedback = stranger.feedback;
      check_counter(rules, rows, stranger.guess);
    }
  }
}

TEST(Counter, GivesUpEarlyOnRowsThatAreTooRich) {
  const Rules rules = board(16, 26);
  const std::vector<Row> rows{row(rules, "ABCDEFGHIJKLMNOP=3,5"), row(rules, "QRSTUVWXYZQRSTUV=1,3"),
                              row(rules, "PONMLKJIQQSSUUWW=1,4")};
  const Counted<double> codes = count_exactly(rules, rows, {}, sampling_budget);
  EXPECT_FALSE(codes.value);
  EXPECT_LT(codes.effort, sampling_budget / 4);
}

TEST(Counts, AreNotCalledExactOnceADoubleRoundsThem) {
  const Rules rules = board(16, 26);
  const Sample sample = sample_consistent(rules, std::vector{row(rules, "AAAAAAAAAAAAAAAA=0,0")}, 0);
  EXPECT_FALSE(sample.exact);
  EXPECT_NEAR(sample.count / std::pow(25, 16), 1, 1e-12);
}

TEST(Counts, FromAWalkOfAnyLengthAreWithinAFactorOfTwoOrUnknown) {
  Random random(2);
  int known = 0;
  int unknown = 0;
  for (const Rules& rules : every_variant({{9, 10}, {12, 14}, {16, 26}})) {
    const std::vector<Row> rows = patterned_rows(rules, 2, random);
    const std::optional<double> truth = count_exactly(rules, rows, {}, sampling_budget / 10).value;
    ConsistentSearch search(rules, rows, 1);
    for (Effort turn = 100'000; truth && turn < 20'000'000; turn *= 2) {
      search.advance(turn, {});
      const Sample sample = search.sample(1);
      ++(sample.count > 0 ? known : unknown);
      if (sample.count == 0) continue;
      EXPECT_LE(std::max(sample.count / *truth, *truth / sample.count), sample.exact ? 1 : 2) << rules;
    }
  }
  EXPECT_GT(known, 50);
  EXPECT_GT(unknown, 50);
}

}  // namespace
}  // namespace mastermind
