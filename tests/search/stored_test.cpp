#include "mastermind/player/stored.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <sstream>

#include "mastermind/player/player.hpp"
#include "mastermind/player/solve.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/tree/read.hpp"
#include "mastermind/tree/verify.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

struct Shipped {
  const char* name;
  Rules rules;
  std::uint64_t total;
  int worst;
};

std::ostream& operator<<(std::ostream& out, const Shipped& shipped) { return out << shipped.name; }

StrategyTree read_shipped(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(MASTERMIND_SOURCE_DIR "/strategies/" + name + ".json").rdbuf();
  return read_strategy(text.str());
}

/// Checks that `best` follows the strategy file as far as it is built in, and proves each of its own moves after that.
void expect_file_or_proof(Player& player, const StrategyNode& file, const StrategyNode* built_in,
                          std::vector<Row>& rows) {
  const Move move = player.move(rows);
  if (built_in == nullptr) {
    EXPECT_TRUE(move.proven) << move.remaining << " codes after " << rows.size() << " rows";
    return;
  }
  ASSERT_EQ(move.guess, file.guess);
  for (const StrategyBranch& branch : file.next) {
    if (branch.node.next.size() < 6) continue;  // such a small position is always solved exactly
    rows.push_back({file.guess, branch.answer});
    expect_file_or_proof(player, branch.node, follow(*built_in, std::span(rows).last(1)), rows);
    rows.pop_back();
  }
}

class ShippedStrategy : public testing::TestWithParam<Shipped> {};

TEST_P(ShippedStrategy, ReachesItsTotalAndIsWhatBestPlays) {
  const StrategyTree tree = read_shipped(GetParam().name);
  const Totals totals = totals_of(tree);
  EXPECT_EQ(totals.total(), GetParam().total);
  EXPECT_EQ(totals.max(), GetParam().worst);

  const std::optional<StoredStrategy> built_in = stored_strategy(GetParam().rules);
  ASSERT_TRUE(built_in);
  Player player(GetParam().rules, {});
  std::vector<Row> rows;
  expect_file_or_proof(player, tree.root, &built_in->root, rows);
}

INSTANTIATE_TEST_SUITE_P(Presets, ShippedStrategy,
                         testing::Values(Shipped{"classic", make_rules(Preset::classic), 5625, 6},
                                         Shipped{"colors", make_rules(Preset::colors), 1435, 5},
                                         Shipped{"colors-5", make_rules(Preset::colors, {.pegs = 5}), 3239, 6},
                                         Shipped{"bulls", make_rules(Preset::bulls), 26274, 7},
                                         Shipped{"padlock", make_rules(Preset::padlock), 5242, 7},
                                         Shipped{"boxed-8", make_rules(Preset::boxed, {.colors = 8}), 20471, 7},
                                         Shipped{"letters", make_rules(Preset::letters), 123115, 5},
                                         Shipped{"super", make_rules(Preset::super), 178400, 7}));

TEST(ShippedStrategies, SuperCanBeWonWithinSevenGuesses) {
  const Totals totals = totals_of(read_shipped("super-within-7"));
  EXPECT_EQ(totals.total(), 178400);
  EXPECT_EQ(totals.max(), 7);
}

TEST(ShippedStrategies, TheQuickOnesComeOutTheSameAgain) {
  for (const Preset preset : {Preset::classic, Preset::colors, Preset::letters}) {
    const Solution solution = solve(make_rules(preset), {Strategy::optimal});
    EXPECT_TRUE(solution.proven);
    EXPECT_EQ(totals_of(solution.tree).total(), totals_of(read_shipped(std::string(name_of(preset)))).total());
  }
}

std::uint64_t total_played(Player& player, const Rules& rules, const std::vector<Code>& candidates,
                           std::vector<Row>& rows) {
  const Move move = player.move(rows);
  EXPECT_TRUE(move.proven);
  std::map<Feedback, std::vector<Code>> parts;
  for (const Code& secret : candidates) parts[score(rules.feedback, secret, move.guess)].push_back(secret);
  std::uint64_t total = candidates.size();
  for (const auto& [feedback, part] : parts) {
    rows.push_back({move.guess, feedback});
    if (!rules.is_win(feedback)) total += total_played(player, rules, part, rows);
    rows.pop_back();
  }
  return total;
}

TEST(Best, PlaysEveryGameOfTheSmallerPresetsPerfectly) {
  const std::vector<std::pair<Rules, std::uint64_t>> totals{{make_rules(Preset::classic), 5625},
                                                            {make_rules(Preset::colors), 1435},
                                                            {make_rules(Preset::colors, {.pegs = 5}), 3239},
                                                            {make_rules(Preset::bulls), 26274},
                                                            {make_rules(Preset::boxed), 5625},
                                                            {make_rules(Preset::boxed, {.colors = 8}), 20471},
                                                            {make_rules(Preset::padlock), 5242}};
  for (const auto& [rules, total] : totals) {
    Player player(rules, {});
    std::vector<Row> rows;
    EXPECT_EQ(total_played(player, rules, list_codes(rules, Role::secret), rows), total);
  }
}

TEST(Best, SearchesOffTheStoredStrategyAndSaysWhetherItHasAProof) {
  const Rules classic = make_rules(Preset::classic);
  EXPECT_TRUE(Player(classic, {}).move(std::vector{row(classic, "1122=1,0")}).proven);

  const Rules super = make_rules(Preset::super);
  const std::vector rows{row(super, "12345=0,2")};
  Player player(super, {});
  const Move move = player.move(rows);
  EXPECT_FALSE(move.proven);
  EXPECT_FALSE(player.move({}).proven);
  EXPECT_EQ(player.move(rows, {.threads = 1}).guess, move.guess);
}

TEST(Best, KnowsAStoredGameUnderOtherNames) {
  EXPECT_TRUE(stored_strategy(make_rules(Preset::colors, {.repeats = Repeats::both})));
  EXPECT_FALSE(stored_strategy(make_rules(Preset::classic, {.feedback = FeedbackRule::present_each})));
}

}  // namespace
}  // namespace mastermind
