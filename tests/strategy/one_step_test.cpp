#include "mastermind/strategy/one_step.hpp"

#include <gtest/gtest.h>

#include "mastermind/player/player.hpp"
#include "mastermind/player/solve.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/strategy/reference.hpp"
#include "mastermind/tree/verify.hpp"
#include "support/engine.hpp"

namespace mastermind {
namespace {

constexpr std::array heuristics{Strategy::knuth, Strategy::most_parts, Strategy::expected_size, Strategy::entropy};

void expect_reference_guesses(const Rules& rules, const SolveOptions& options, const StrategyNode& node,
                              const std::vector<Code>& candidates) {
  ASSERT_EQ(node.guess, reference_guess(rules, candidates, options.strategy, options.consistent));
  for (const StrategyBranch& branch : node.next) {
    std::vector<Code> part = candidates;
    std::erase_if(part, [&](const Code& secret) { return score(rules.feedback, secret, node.guess) != branch.answer; });
    expect_reference_guesses(rules, options, branch.node, part);
  }
}

TEST(OneStep, WholeTreesAreThoseOfTheReference) {
  for (const Rules& rules : every_variant({{1, 5}, {2, 7}, {3, 6}, {4, 4}, {5, 3}, {8, 2}})) {
    for (const Strategy heuristic : heuristics) {
      for (const bool consistent : {false, true}) {
        SCOPED_TRACE(testing::Message() << rules << ' ' << name_of(heuristic) << ' ' << consistent);
        const SolveOptions options{heuristic, consistent};
        const Solution solution = solve(rules, options);
        ASSERT_EQ(totals_of(solution.tree).games(), count_codes(rules, Role::secret));
        expect_reference_guesses(rules, options, solution.tree.root, list_codes(rules, Role::secret));
      }
    }
  }
}

// On these boards, guesses are scanned by family and so out of order, which must not change how ties are broken.
TEST(OneStep, WholeTreesAreThoseOfTheReferenceWhereFamiliesAreLarge) {
  const Rules rules = board(5, 6, FeedbackRule::pegs, Repeats::guess);
  ASSERT_TRUE(is_scanned_by_family(rules));
  for (const Strategy heuristic : heuristics) {
    SCOPED_TRACE(name_of(heuristic));
    expect_reference_guesses(rules, {heuristic}, solve(rules, {heuristic}).tree.root, list_codes(rules, Role::secret));
  }
}

TEST(OneStep, MovesAfterAnyRowsAreThoseOfTheReference) {
  Random random(3);
  for (const Rules& rules : every_variant({{4, 7}, {5, 4}, {6, 3}})) {
    for (const Strategy heuristic : heuristics) {
      SCOPED_TRACE(testing::Message() << rules << ' ' << name_of(heuristic));
      Player player(rules, {heuristic});
      const Code secret = draw_secret(rules, random);
      const std::vector<Code> guesses = list_codes(rules, Role::guess);
      for (std::vector<Row> rows; rows.size() < 3;) {
        const Code guess = guesses[random.below(guesses.size())];
        rows.push_back({guess, score(rules.feedback, secret, guess)});
        const std::vector<Code> candidates = list_consistent(rules, rows);
        ASSERT_EQ(player.move(rows).guess, reference_guess(rules, candidates, heuristic, false));
        ASSERT_EQ(count_consistent(rules, rows), candidates.size());
      }
    }
  }
}

TEST(OneStep, TreesDependOnNeitherThreadsNorInstructionSet) {
  for (const Rules& rules : {board(4, 6), board(5, 4, FeedbackRule::positions)}) {
    for (const Strategy heuristic : heuristics) {
      const Solution alone = solve(rules, {heuristic}, {.threads = 1});
      on_every_instruction_set(
          [&] { EXPECT_TRUE(same_strategy(solve(rules, {heuristic}, {.threads = 3}).tree.root, alone.tree.root)); });
    }
  }
}

TEST(OneStep, PlaysKnuthsOwnGame) {
  const Rules rules = board(4, 6);
  Player player(rules, {Strategy::knuth});
  std::vector<Row> rows;
  for (const char* guess : {"1122", "1344", "3526", "1462", "3632"}) {
    ASSERT_EQ(player.move(rows).guess, code(rules, guess));
    rows.push_back({code(rules, guess), score(rules.feedback, code(rules, "3632"), code(rules, guess))});
  }
}

TEST(OneStep, PartitionsOfEqualEntropyTieExactly) {
  const std::vector<Cost> costs = heuristic_costs(Strategy::entropy, 12);
  EXPECT_EQ(costs[6] + 3 * costs[1], 2 * costs[3] + 3 * costs[2]);  // 6^6 = 3^3 × 3^3 × 2^2 × 2^2 × 2^2
  EXPECT_EQ(costs[4], 4 * costs[2]);
}

TEST(OneStep, StopsWhenTold) {
  EXPECT_THROW(solve(board(5, 8), {Strategy::entropy}, {.stop = [] { return true; }}), Stopped);
}

TEST(Symmetry, LeavesTheFiveOpeningsOfClassic) {
  const Board codes(board(4, 6));
  const Symmetry symmetry(codes);
  std::vector<std::string> openings;
  for (const CodeId guess : distinct_guesses(codes, symmetry.swaps())) {
    if (symmetry.is_lowest(guess)) openings.push_back(to_text(codes.rules(), codes.code(guess)));
  }
  EXPECT_EQ(openings, (std::vector<std::string>{"1111", "1112", "1122", "1123", "1234"}));
}

}  // namespace
}  // namespace mastermind
