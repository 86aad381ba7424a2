#include <gtest/gtest.h>

#include <random>
#include <set>

#include "mastermind/kernel/splitter.hpp"
#include "mastermind/strategy/family_queue.hpp"
#include "mastermind/strategy/heuristic.hpp"
#include "support/engine.hpp"

namespace mastermind {
namespace {

std::vector<CodeId> some_secrets(const Board& codes, std::size_t size) {
  std::mt19937 random(size);
  std::vector<CodeId> secrets;
  std::sample(codes.secrets().begin(), codes.secrets().end(), std::back_inserter(secrets), size, random);
  return secrets;
}

TEST(FamilyQueue, LeavesOutNoGuessThatKeepsWithinTheCapacity) {
  const Board codes(board(5, 6));
  const ColorFamilies families(codes);
  Splitter splitter(codes);
  std::size_t fitting = 0;
  std::size_t left_out = 0;
  for (const std::size_t size : {12, 40, 90, 150}) {
    const std::vector<CodeId> secrets = some_secrets(codes, size);
    splitter.load(secrets);
    const auto capacity = static_cast<Cost>(size / 7 + 1);
    FamilyQueue queue;
    queue.load(families, secrets, Symmetry::none(codes));
    queue.rank_by_largest_part(capacity);
    const GuessList* list = queue.all(1 << 20);
    ASSERT_NE(list, nullptr);
    const std::set<CodeId> listed(list->ids().begin(), list->ids().end());
    for (CodeId guess = 0; guess < codes.guess_count(); ++guess) {
      const auto sizes = splitter.sizes(guess).sizes;
      const bool fits = *std::max_element(sizes.begin(), sizes.end()) <= capacity;
      EXPECT_TRUE(!fits || listed.contains(guess)) << codes.code(guess);
      fitting += static_cast<int>(fits);
    }
    left_out += codes.guess_count() - listed.size();
  }
  EXPECT_GT(fitting, 0);
  EXPECT_GT(left_out, 1000);
}

/// Checks that the queue hands out each of the 20 cheapest guesses, and returns how many it leaves out.
std::size_t expect_cheapest_handed_out(const Board& codes, const std::function<Cost(CodeId)>& cost_of,
                                       FamilyQueue& queue) {
  std::vector<Cost> costs;
  costs.reserve(codes.guess_count());
  for (CodeId guess = 0; guess < codes.guess_count(); ++guess) costs.push_back(cost_of(guess));
  std::vector<Cost> rising = costs;
  std::sort(rising.begin(), rising.end());
  const Cost limit = rising[19];
  std::set<CodeId> handed;
  while (const GuessList* block = queue.next(limit)) handed.insert(block->ids().begin(), block->ids().end());
  for (CodeId guess = 0; guess < codes.guess_count(); ++guess) {
    EXPECT_TRUE(costs[guess] > limit || handed.contains(guess)) << codes.code(guess);
  }
  return codes.guess_count() - handed.size();
}

TEST(FamilyQueue, LeavesOutNoGuessWithinTheLimit) {
  constexpr Cost no_limit = std::numeric_limits<Cost>::max();
  std::vector<Cost> uneven{0};  // these costs are not convex, so an even split is not the cheapest
  for (Cost size = 1; size <= 150; ++size) uneven.push_back(uneven.back() + size / 2 + (size % 3 == 1 ? 9 : 0));
  const std::array tables{PartCosts(heuristic_costs(Strategy::expected_size, 150)), PartCosts(uneven)};
  for (const Rules& rules : {board(5, 6), board(4, 8, FeedbackRule::pegs, Repeats::none), board(6, 4)}) {
    const Board codes(rules);
    const ColorFamilies families(codes);
    Splitter splitter(codes);
    FamilyQueue queue;
    std::size_t left_out = 0;
    for (const std::size_t size : {3, 12, 40, 150}) {
      SCOPED_TRACE(testing::Message() << rules << ", secrets: " << size);
      const std::vector<CodeId> secrets = some_secrets(codes, size);
      splitter.load(secrets);
      queue.load(families, secrets, Symmetry::none(codes));
      for (const PartCosts& costs : tables) {
        queue.rank_by_sum(costs, costs[1], no_limit);
        const auto sum = [&](CodeId guess) {
          const PartSizes parts = splitter.sizes(guess);
          return costs.sum(parts.sizes) - (parts.can_win ? costs[1] : 0);
        };
        left_out += expect_cheapest_handed_out(codes, sum, queue);
      }
      queue.rank_by_largest_part(no_limit);
      const auto largest = [&](CodeId guess) { return Cost{std::ranges::max(splitter.sizes(guess).sizes)}; };
      left_out += expect_cheapest_handed_out(codes, largest, queue);
    }
    EXPECT_GT(left_out, codes.guess_count() / 2) << rules;
  }
}

TEST(Symmetry, KeepsTheColorsOfEveryLowestGuess) {
  for (const Rules& rules : {board(4, 8), board(4, 9, FeedbackRule::pegs, Repeats::none)}) {
    const Board codes(rules);
    const Row first = row(rules, "2457=0,0");
    const std::vector<CodeId> part = filter(codes, codes.secrets(), first);
    const Symmetry symmetry = Symmetry(codes).after(codes.id(first.guess), part);
    std::size_t dropped = 0;
    for (CodeId guess = 0; guess < codes.guess_count(); ++guess) {
      if (symmetry.are_lowest(codes.colors(guess))) continue;
      EXPECT_FALSE(symmetry.is_lowest(guess)) << codes.code(guess);
      ++dropped;
    }
    EXPECT_GT(dropped, codes.guess_count() / 2);
  }
}

}  // namespace
}  // namespace mastermind
