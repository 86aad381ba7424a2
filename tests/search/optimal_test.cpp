#include <gtest/gtest.h>

#include <set>

#include "mastermind/player/solve.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/search/strategy_search.hpp"
#include "mastermind/tree/verify.hpp"
#include "search/plain_search.hpp"
#include "support/engine.hpp"

namespace mastermind {
namespace {

constexpr std::uint64_t none = PlainSearch::none;

/// Solves a board, checks that the strategy is proven and keeps to its limit, and returns its total by replaying it.
std::uint64_t proven_total(const Rules& rules, SolveOptions options, const Work& work = {.threads = 1}) {
  options.strategy = Strategy::optimal;
  try {
    const Solution solution = solve(rules, options, work);
    const Totals totals = totals_of(solution.tree);
    EXPECT_TRUE(solution.proven);
    EXPECT_EQ(solution.lower_bound, totals.total());
    EXPECT_TRUE(options.search.max_guesses == 0 || totals.max() <= options.search.max_guesses);
    return totals.total();
  } catch (const NoStrategy&) {
    return none;
  }
}

TEST(Optimal, EqualsAPlainExhaustiveSearch) {
  for (const Rules& rules : every_variant({{1, 2}, {1, 7}, {2, 2}, {2, 4}, {2, 6}, {3, 3}, {3, 4}, {4, 2}, {5, 2}})) {
    for (const bool consistent : {false, true}) {
      PlainSearch plain(rules, consistent);
      for (const int limit : {0, 2, 3, 4}) {
        SCOPED_TRACE(testing::Message() << rules << " consistent " << consistent << " within " << limit);
        EXPECT_EQ(proven_total(rules, {.consistent = consistent, .search = {.max_guesses = limit}}),
                  plain.total(limit));
      }
    }
  }
}

// These positions have at least 100 secrets, which is the size from which threads share the guesses of a set.
TEST(Optimal, EqualsAPlainExhaustiveSearchInTheMiddleOfLargeGames) {
  const std::vector<std::tuple<Rules, std::vector<std::string>, bool>> positions{
      {board(4, 6), {"1123=2,0"}, false},
      {board(5, 6, FeedbackRule::positions), {"11223=00102"}, false},
      {board(5, 8), {"11223=2,1", "14256=1,2"}, true},
      {board(6, 6), {"112233=2,2", "121445=2,2"}, true},
      {make_rules(Preset::bulls), {"0123=2,0"}, true},
      {board(5, 6, FeedbackRule::present_each), {"12345=3,3"}, true}};
  for (const auto& [rules, texts, consistent] : positions) {
    std::vector<Row> rows;
    for (const std::string& text : texts) rows.push_back(row(rules, text));
    PlainSearch plain(rules, consistent, rows);
    ASSERT_GE(plain.secrets(), 100) << rules;
    const std::uint64_t expected = plain.total(0);
    for (std::size_t off = 0; off <= names_of(Pruning{}).size(); ++off) {  // the last round leaves every rule on
      SCOPED_TRACE(testing::Message() << rules << " without rule " << off);
      const SolveOptions options{.consistent = consistent, .search = {.switched_off = 1U << off}, .rows = rows};
      EXPECT_EQ(proven_total(rules, options, {.threads = 3}), expected);
    }
  }
}

class WithoutPruning : public testing::TestWithParam<Pruning> {};

TEST_P(WithoutPruning, TotalsStayTheSame) {
  for (const Rules& rules : every_variant({{2, 7}, {3, 5}, {4, 3}, {4, 4}, {6, 2}})) {
    // Games are longer under `placed`, and their proofs far longer.
    if (rules.feedback == FeedbackRule::placed && count_codes(rules, Role::guess) > 100) continue;
    for (const int limit : {0, 4}) {
      SCOPED_TRACE(testing::Message() << rules << " within " << limit);
      SearchOptions options{.max_guesses = limit};
      const std::uint64_t expected = proven_total(rules, {.search = options});
      options.switch_off(GetParam());
      EXPECT_EQ(proven_total(rules, {.search = options}), expected);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Each, WithoutPruning,
                         testing::Values(Pruning::symmetry, Pruning::mirrors, Pruning::cache, Pruning::part_sizes,
                                         Pruning::most_parts, Pruning::small_sets, Pruning::shared_slack));

// These two pruning rules act only on long guess lists and large sets, which the boards of WithoutPruning lack.
TEST(Optimal, ShortlistsAndRenamedSetsChangeNoGuess) {
  const std::vector<std::pair<Rules, SolveOptions>> searches{{board(4, 7), {}},
                                                             {board(4, 7), {.consistent = true}},
                                                             {board(4, 6), {.search = {.max_guesses = 5}}},
                                                             {board(7, 3), {.rows = {row(board(7, 3), "1112233=2,3")}}},
                                                             {board(4, 8, FeedbackRule::pegs, Repeats::none), {}},
                                                             {board(4, 7, FeedbackRule::pegs, Repeats::guess), {}},
                                                             {board(4, 9, FeedbackRule::positions), {}},
                                                             {board(4, 6, FeedbackRule::present_each), {}},
                                                             {board(5, 3, FeedbackRule::placed), {}}};
  for (auto [rules, options] : searches) {
    SCOPED_TRACE(testing::Message() << rules);
    options.strategy = Strategy::optimal;
    const Solution with = solve(rules, options, {.threads = 2});
    options.search.switch_off(Pruning::shortlists);
    options.search.switch_off(Pruning::renamed_sets);
    const Solution without = solve(rules, options, {.threads = 1});
    EXPECT_EQ(with.lower_bound, without.lower_bound);
    EXPECT_TRUE(same_strategy(with.tree.root, without.tree.root));
  }
}

TEST(Search, FamiliesChangeNoGuess) {
  const Rules repeating = board(5, 6);
  const Rules distinct = board(5, 10, FeedbackRule::pegs, Repeats::none);
  const std::vector<std::pair<Rules, SolveOptions>> searches{
      {repeating, {.strategy = Strategy::optimal, .rows = {row(repeating, "11223=2,1")}}},
      {repeating, {.strategy = Strategy::optimal, .search = {.max_guesses = 4}, .rows = {row(repeating, "11223=0,0")}}},
      {distinct, {.strategy = Strategy::optimal, .rows = {row(distinct, "12345=3,0")}}},
      {repeating, {Strategy::lookahead}},
      {board(5, 6, FeedbackRule::present, Repeats::guess), {Strategy::lookahead}}};
  for (auto [rules, options] : searches) {
    SCOPED_TRACE(testing::Message() << rules);
    ASSERT_TRUE(is_scanned_by_family(rules));
    const Solution with = solve(rules, options, {.threads = 2});
    options.search.switch_off(Pruning::families);
    EXPECT_TRUE(same_strategy(with.tree.root, solve(rules, options, {.threads = 1}).tree.root));
  }
}

std::uint64_t nodes_to_prove(const Rules& rules, bool consistent) {
  const Board codes(rules);
  StrategySearch search(codes, consistent, std::nullopt, {}, {.threads = 1});
  search.prepare_proof();
  search.prove_all();
  return search.guesses_tried();
}

// A pure speed-up must leave these node counts unchanged. A change to the search itself must update them.
TEST(Optimal, VisitsTheSameNodesOnEveryMachine) {
  on_every_instruction_set([] { EXPECT_EQ(nodes_to_prove(board(4, 6), false), 1486); });
  EXPECT_EQ(nodes_to_prove(board(4, 7), false), 58648);
  EXPECT_EQ(nodes_to_prove(board(4, 7), true), 13074);
  EXPECT_EQ(nodes_to_prove(board(5, 5), false), 20459);
}

// The sources of these figures are in docs/results.md.
TEST(Optimal, FindsThePublishedTotals) {
  EXPECT_EQ(proven_total(board(3, 4), {}), 206);
  EXPECT_EQ(proven_total(board(4, 4), {}), 905);
  EXPECT_EQ(proven_total(board(5, 3), {}), 816);
  EXPECT_EQ(proven_total(board(3, 9), {}), 3596);
  EXPECT_EQ(proven_total(board(5, 4), {}), 3954);
  EXPECT_EQ(proven_total(board(5, 5), {}), 13496);
  EXPECT_EQ(proven_total(board(4, 6), {}), 5625);
  EXPECT_EQ(proven_total(board(4, 7), {}), 11228);
  EXPECT_EQ(proven_total(board(4, 6, FeedbackRule::pegs, Repeats::none), {}), 1446);
}

TEST(Optimal, KeepsToItsOptions) {
  const Rules classic = board(4, 6);
  EXPECT_EQ(proven_total(classic, {.consistent = true}), 5660);
  EXPECT_EQ(proven_total(classic, {.first = code(classic, "1122")}), 5702);
  EXPECT_EQ(proven_total(classic, {.search = {.max_guesses = 5}}), 5626);
  EXPECT_EQ(proven_total(classic, {.search = {.max_guesses = 4}}), none);
  EXPECT_EQ(proven_total(classic, {.search = {.memory = 100'000}}), 5625);
}

TEST(Search, StrategiesDependOnNeitherThreadsNorInstructionSet) {
  for (const Rules& rules : {board(4, 6), board(4, 7, FeedbackRule::positions)}) {
    for (const Strategy strategy : {Strategy::optimal, Strategy::lookahead}) {
      const Solution alone = solve(rules, {strategy}, {.threads = 1});
      on_every_instruction_set(
          [&] { EXPECT_TRUE(same_strategy(solve(rules, {strategy}, {.threads = 3}).tree.root, alone.tree.root)); });
    }
  }
}

TEST(Lookahead, ImprovesWithWidthAndClaimsNoProof) {
  const Solution narrow = solve(board(4, 7), {.strategy = Strategy::lookahead, .width = 1});
  const Solution wide = solve(board(4, 7), {.strategy = Strategy::lookahead, .width = 8});
  EXPECT_LT(totals_of(wide.tree).total(), totals_of(narrow.tree).total());
  EXPECT_GE(totals_of(wide.tree).total(), 11228);
  EXPECT_FALSE(wide.proven);
  EXPECT_LE(wide.lower_bound, 11228);
}

TEST(Lookahead, EndsInAProofIfTheDeadlineAllows) {
  const Solution solution = solve(board(4, 5), {Strategy::lookahead}, {.has_deadline = true});
  EXPECT_TRUE(solution.proven);
  EXPECT_EQ(totals_of(solution.tree).total(), proven_total(board(4, 5), {}));
}

TEST(Search, HoldsAWholeStrategyAndATrueBoundWheneverItIsStopped) {
  std::set<std::uint64_t> totals;
  for (int checks = 0; checks < 200; checks += 1 + checks) {
    int left = checks;
    const Solution solution =
        solve(board(4, 7), {Strategy::optimal}, {.threads = 1, .stop = [&] { return left-- <= 0; }});
    EXPECT_TRUE(solution.stopped);
    EXPECT_FALSE(solution.proven);
    EXPECT_LE(solution.lower_bound, 11228);
    totals.insert(totals_of(solution.tree).total());
  }
  EXPECT_GT(totals.size(), 2);
}

TEST(Search, RaisesItsBoundLongBeforeAProofEnds) {
  const Board codes(board(5, 6));
  bool is_near = false;
  StrategySearch search(codes, false, std::nullopt, {}, {.threads = 1, .stop = [&] { return is_near; }});
  std::set<Cost> bounds;
  search.on_finished([&](const SubPosition& /*position*/) {
    bounds.insert(search.lower_bound());
    is_near = search.lower_bound() >= 36000;
  });
  search.prepare_proof();
  EXPECT_THROW(search.prove_all(), Stopped);
  EXPECT_EQ(*bounds.begin(), 34303);  // the first bound comes from part sizes alone
  EXPECT_GE(bounds.size(), 10);
  EXPECT_LT(search.lower_bound(), 36721);
  EXPECT_LT(search.guesses_tried(), 100'000);  // the whole proof takes three million nodes
}

}  // namespace
}  // namespace mastermind
