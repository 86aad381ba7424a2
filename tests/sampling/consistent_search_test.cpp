#include "mastermind/sampling/consistent_search.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/sampling/annealer.hpp"
#include "support/engine.hpp"

namespace mastermind {
namespace {

Code drawn_guess(Rules rules, Random& random) {
  if (rules.may_repeat(Role::guess)) rules.repeats = Repeats::both;
  return draw_secret(rules, random);
}

std::vector<Row> drawn_rows(const Rules& rules, const Code& secret, int count, Random& random) {
  std::vector<Row> rows;
  for (int made = 0; made < count; ++made) {
    const Code guess = drawn_guess(rules, random);
    rows.push_back({guess, score(rules.feedback, secret, guess)});
  }
  return rows;
}

void expect_different_and_fitting(const Rules& rules, std::span<const Row> rows, const std::vector<Code>& codes) {
  EXPECT_EQ(std::set<Code>(codes.begin(), codes.end()).size(), codes.size());
  for (const Code& secret : codes) {
    ASSERT_TRUE(is_legal(rules, secret, Role::secret) && is_consistent(rules.feedback, secret, rows)) << secret;
  }
}

TEST(ConsistentSearch, ListsWhatBruteForceLists) {
  Random random(1);
  int contradictions = 0;
  for (const Rules& rules : every_variant({{1, 3}, {3, 5}, {4, 4}, {6, 2}})) {
    for (int trial = 0; trial < 24; ++trial) {
      const int count = trial < 20 ? trial % 5 : 15 + trial % 4;  // 16 rows fill a vector
      std::vector<Row> rows = drawn_rows(rules, draw_secret(rules, random), count, random);
      // An answer that belongs to another guess may be false, or even impossible.
      if (count > 0 && trial % 2 == 1) {
        rows[0].feedback = drawn_rows(rules, draw_secret(rules, random), 1, random)[0].feedback;
      }
      const std::vector<Code> expected = list_consistent(rules, rows);
      Sample sample = sample_consistent(rules, rows, 1000);
      std::sort(sample.codes.begin(), sample.codes.end());
      ASSERT_EQ(sample.codes, expected) << rules << ", trial " << trial;
      ASSERT_TRUE(sample.exact);
      ASSERT_EQ(sample.count, expected.size());
      ASSERT_EQ(find_consistent(rules, rows).fit(), expected.empty() ? Fit::none : Fit::found);
      contradictions += static_cast<int>(expected.empty());
    }
  }
  EXPECT_GT(contradictions, 100);
}

TEST(ConsistentSearch, MeetsInTheMiddleUnderPlaced) {
  Random random(6);
  for (const Rules& rules :
       {board(6, 7, FeedbackRule::placed), board(11, 3, FeedbackRule::placed), board(16, 2, FeedbackRule::placed)}) {
    for (const int count : {2, 4, 6, 18}) {
      const std::vector<Row> rows = drawn_rows(rules, draw_secret(rules, random), count, random);
      const std::vector<Code> expected = list_consistent(rules, rows);
      ConsistentSearch search(rules, rows, expected.size());
      while (!search.complete()) search.list(500, {});  // such short turns make the search pause at every kind of step
      Sample sample = search.sample(expected.size());
      std::sort(sample.codes.begin(), sample.codes.end());
      EXPECT_EQ(sample.count, expected.size()) << rules;
      EXPECT_EQ(sample.codes, expected) << rules;
    }
  }
}

TEST(ConsistentSearch, CountsWithoutListing) {
  Random random(5);
  for (const Rules& rules : every_variant({{5, 6}, {8, 3}})) {
    for (const int count : {1, 2, 3}) {
      const std::vector<Row> rows = drawn_rows(rules, draw_secret(rules, random), count, random);
      ConsistentSearch counter(rules, rows, 0);
      counter.list(sampling_budget, {});
      EXPECT_EQ(counter.sample(0).count, list_consistent(rules, rows).size()) << rules;
    }
  }
  const Sample sample = sample_consistent(board(16, 4), std::vector<Row>{{Code::filled(16, 0), {.exact = 2}}}, 10);
  EXPECT_TRUE(sample.exact);
  EXPECT_EQ(sample.count, 120 * std::pow(3, 14));
  EXPECT_EQ(sample.codes.size(), 10);
}

TEST(Annealer, CountsCloselyUnderEveryRule) {
  Random random(2);
  for (const Rules& rules : every_variant({{5, 7}})) {
    const std::vector<Row> rows = drawn_rows(rules, draw_secret(rules, random), 2, random);
    const Constraints constraints(rules, rows);
    Annealer annealer(constraints, 100, 0);
    const Work work;
    annealer.advance({5'000'000, work});
    expect_different_and_fitting(rules, rows, annealer.codes());
    EXPECT_NEAR(annealer.estimate() / static_cast<double>(list_consistent(rules, rows).size()), 1, 0.35) << rules;
  }
}

TEST(ConsistentSearch, SamplesEvenlyAndCountsBeyond64Bits) {
  // Exactly two pegs are A: there are 120 choices of their places, and 25 colours for each other peg.
  const Rules rules = board(16, 26);
  const std::vector<Row> rows{{Code::filled(16, 0), {.exact = 2}}};
  const Sample sample = sample_consistent(rules, rows, 1600);
  EXPECT_FALSE(sample.exact);
  EXPECT_NEAR(sample.count / (120 * std::pow(25, 14)), 1, 0.1);
  ASSERT_EQ(sample.codes.size(), 1600);
  expect_different_and_fitting(rules, rows, sample.codes);
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const auto has_a = [&](const Code& secret) { return secret[peg] == 0; };
    EXPECT_NEAR(std::count_if(sample.codes.begin(), sample.codes.end(), has_a), 200, 50);
  }
}

TEST(ConsistentSearch, FindsCodesOnTheLargestBoards) {
  Random random(3);
  for (const Rules& rules : every_variant({{16, 26}})) {
    const std::vector<Row> rows = drawn_rows(rules, draw_secret(rules, random), 5, random);
    const Sample sample = find_consistent(rules, rows);
    ASSERT_EQ(sample.codes.size(), 1) << rules;
    expect_different_and_fitting(rules, rows, sample.codes);
  }
}

TEST(ConsistentSearch, TakesNoLackOfTimeForAContradiction) {
  const Rules rules = board(16, 26);
  Random random(4);
  const std::vector<Row> rows = drawn_rows(rules, draw_secret(rules, random), 30, random);
  EXPECT_EQ(find_consistent(rules, rows, {}, 1'000'000).fit(), Fit::unknown);
  EXPECT_EQ(find_consistent(rules, rows, {.stop = [] { return true; }, .has_deadline = true}).fit(), Fit::unknown);
}

TEST(ConsistentSearch, SeesAtOnceThatTwoRowsClash) {
  const Rules rules = board(16, 26);
  const std::vector<Row> rows{row(rules, "ABCDEFGHIJKLMNOP=1,7"), row(rules, "BACDEFGHIJKLMNOP=4,4")};
  EXPECT_EQ(find_consistent(rules, rows, {}, 0).fit(), Fit::none);
}

TEST(ConsistentSearch, RefusesAnIllegalGuess) {
  const std::vector<Row> rows{{{0, 1}, {}}};
  EXPECT_THAT(refusal([&] { find_consistent(board(3, 4), rows); }), testing::HasSubstr("row 1"));
}

}  // namespace
}  // namespace mastermind
