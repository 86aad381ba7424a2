#include <gtest/gtest.h>

#include "classroom/grade/grader.hpp"
#include "mastermind/player/simulate.hpp"
#include "mastermind/player/solve.hpp"
#include "mastermind/tree/verify.hpp"

namespace mastermind::classroom {
namespace {

TEST(Baselines, AreWhatTheStrategiesGive) {
  const Rules classic;
  const Work work{.threads = 1};
  const auto totals = [&](const SolveOptions& options) { return totals_of(solve(classic, options, work).tree); };
  const std::vector<Baseline> measured{
      {"optimal", totals({.strategy = Strategy::optimal})},
      {"knuth", totals({.strategy = Strategy::knuth})},
      {"knuth-consistent", totals({.strategy = Strategy::knuth, .consistent = true})},
      {"random", simulate(classic, {5000, {.strategy = Strategy::random}}, work).totals}};
  ASSERT_EQ(classic_baselines().size(), measured.size());
  for (std::size_t i = 0; i < measured.size(); ++i) {
    EXPECT_EQ(classic_baselines()[i].name, measured[i].name);
    EXPECT_EQ(classic_baselines()[i].games.lengths, measured[i].games.lengths);
  }
}

}  // namespace
}  // namespace mastermind::classroom
