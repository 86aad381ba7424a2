#include <gmock/gmock.h>

#include "mastermind/player/solve.hpp"
#include "mastermind/tree/verify.hpp"
#include "search/plain_search.hpp"
#include "support/engine.hpp"

namespace mastermind {
namespace {

Solution safest(const Rules& rules, SolveOptions options = {}, const Work& work = {.threads = 1}) {
  options.strategy = Strategy::optimal;
  options.search.objective = Objective::worst;
  return solve(rules, options, work);
}

/// Solves a board, checks that the worst case is proven, and returns it by replaying the strategy.
int proven_worst(const Rules& rules, const SolveOptions& options = {}, const Work& work = {.threads = 1}) {
  const Solution solution = safest(rules, options, work);
  EXPECT_EQ(totals_of(solution.tree).max(), solution.least_worst);
  EXPECT_FALSE(solution.proven);
  return solution.least_worst;
}

TEST(WorstCase, EqualsAPlainExhaustiveSearch) {
  for (const Rules& rules : every_variant({{1, 2}, {1, 7}, {2, 2}, {2, 4}, {2, 7}, {3, 3}, {3, 4}, {4, 2}, {6, 2}})) {
    for (const bool consistent : {false, true}) {
      SCOPED_TRACE(testing::Message() << rules << " consistent " << consistent);
      EXPECT_EQ(proven_worst(rules, {.consistent = consistent}, {.threads = 3}),
                PlainSearch(rules, consistent).least_worst());
    }
  }
}

TEST(WorstCase, FindsTheFiguresThatTheCheckerConfirms) {
  EXPECT_EQ(proven_worst(board(4, 4)), 4);
  EXPECT_EQ(proven_worst(board(4, 6)), 5);
  EXPECT_EQ(proven_worst(board(4, 7)), 6);
  EXPECT_EQ(proven_worst(make_rules(Preset::bulls)), 7);
  for (int colors = 2; colors <= 10; ++colors) EXPECT_EQ(proven_worst(board(2, colors)), colors / 2 + 2);
}

TEST(WorstCase, KeepsToItsOptions) {
  const Rules classic = board(4, 6);
  EXPECT_EQ(proven_worst(classic, {.consistent = true}), 6);
  EXPECT_EQ(proven_worst(classic, {.first = code(classic, "1111")}), 6);
  EXPECT_THAT(refusal([&] { safest(classic, {.search = {.max_guesses = 5}}); }), testing::HasSubstr("no limit"));
  EXPECT_THAT(refusal([&] { solve(classic, {.search = {.objective = Objective::worst}}); }),
              testing::HasSubstr("Only the strategy \"optimal\""));
}

TEST(WorstCase, StaysTheSameWithoutEachRule) {
  for (const std::string_view name : names_of(Pruning{})) {
    SCOPED_TRACE(name);
    SearchOptions options;
    options.switch_off(*from_name<Pruning>(name));
    EXPECT_EQ(proven_worst(board(3, 6), {.search = options}), 5);
    const Rules super = board(5, 8);
    const std::vector rows{row(super, "12345=0,2"), row(super, "21678=0,3")};
    EXPECT_EQ(proven_worst(super, {.search = options, .rows = rows}), proven_worst(super, {.rows = rows}));
  }
}

TEST(WorstCase, DependsOnNeitherThreadsNorInstructionSet) {
  for (const Rules& rules : {board(5, 5), board(4, 7, FeedbackRule::positions)}) {
    const Solution alone = safest(rules);
    EXPECT_TRUE(same_strategy(safest(rules, {}, {.threads = 3}).tree.root, alone.tree.root));
  }
  const Solution alone = safest(board(4, 6));
  on_every_instruction_set([&] { EXPECT_TRUE(same_strategy(safest(board(4, 6)).tree.root, alone.tree.root)); });
}

TEST(WorstCase, HoldsAWholeStrategyAndATrueBoundWheneverItIsStopped) {
  for (int checks = 0; checks < 100; checks += 1 + checks) {
    int left = checks;
    const Solution solution =
        safest(make_rules(Preset::bulls), {}, {.threads = 1, .stop = [&] { return left-- <= 0; }});
    EXPECT_TRUE(solution.stopped);
    EXPECT_LT(solution.least_worst, 7);
    EXPECT_GE(totals_of(solution.tree).max(), 7);
  }
}

}  // namespace
}  // namespace mastermind
