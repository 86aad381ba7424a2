#include "classroom/check/patterns.hpp"

#include <gtest/gtest.h>

#include <set>

#include "mastermind/rules/presets.hpp"

namespace mastermind::classroom {
namespace {

/// Writes the pattern of a pair: for each peg of the two codes, the index of the first peg with its colour. If
/// `shared_only`, a colour that is in only one code is written "-".
std::string pattern_of(const CodePair& pair, bool shared_only) {
  const std::string secret(pair.secret.begin(), pair.secret.end());
  const std::string guess(pair.guess.begin(), pair.guess.end());
  const std::string pegs = secret + guess;
  std::string pattern;
  for (const char color : pegs) {
    const bool is_shared = secret.find(color) != std::string::npos && guess.find(color) != std::string::npos;
    pattern += shared_only && !is_shared ? '-' : static_cast<char>('0' + pegs.find(color));
  }
  return pattern;
}

std::size_t count_patterns(const Rules& rules, bool shared_only) {
  std::set<std::string> patterns;
  for (const CodePair& pair : scoring_patterns(rules)) {
    EXPECT_TRUE(is_legal(rules, pair.secret, Role::secret) && is_legal(rules, pair.guess, Role::guess));
    patterns.insert(pattern_of(pair, shared_only));
  }
  return patterns.size();
}

TEST(Patterns, ClassicHasEveryPartitionOfEightPegsIntoSixColoursAtMost) {
  EXPECT_EQ(count_patterns(make_rules(Preset::classic), false),
            1 + 127 + 966 + 1701 + 1050 + 266);  // Stirling numbers of the second kind
}

TEST(Patterns, FiveColoursHaveEveryGuessAgainstOneSecret) {
  EXPECT_EQ(count_patterns(make_rules(Preset::colors, {.pegs = 5}), false), 6 * 6 * 6 * 6 * 6);
}

TEST(Patterns, LettersHaveEveryPlacingOfTheSharedColours) {
  // Each code splits into k shared colours and "-" in S(6, k + 1) ways, and the colours pair up in k! ways.
  EXPECT_EQ(count_patterns(make_rules(Preset::letters), true),
            1 + (31 * 31) + (90 * 90 * 2) + (65 * 65 * 6) + (15 * 15 * 24) + 120);
}

}  // namespace
}  // namespace mastermind::classroom
