#include "mastermind/rules/random.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "mastermind/rules/code_space.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

std::string secret_of(Preset preset, std::uint64_t seed) {
  const Rules rules = make_rules(preset);
  Random random(seed);
  return to_text(rules, draw_secret(rules, random));
}

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

// People share seeds, so these draws must be the same on every platform and in every release.
TEST(Random, ASeedKeepsItsSecret) {
  EXPECT_EQ(secret_of(Preset::classic, 42), "2211");
  EXPECT_EQ(secret_of(Preset::letters, 42), "FDCEC");
  EXPECT_EQ(secret_of(Preset::colors, 42), "rouge bleu jaune vert");
  EXPECT_EQ(secret_of(Preset::bulls, 42), "3184");
}

TEST(Random, LowValuesAreNotFavoured) {
  // With this bound, a plain `next() % bound` would land in the lowest third half of the time.
  constexpr std::uint64_t third = std::uint64_t{1} << 62;
  Random random(1);
  int low = 0;
  for (int draw = 0; draw < 9000; ++draw) low += static_cast<int>(random.below(3 * third) < third);
  EXPECT_NEAR(low, 3000, 200);
}

TEST(Random, SuccessiveSeedsGiveEverySecretEqually) {
  constexpr int expected = 40;
  for (const Preset preset : {Preset::classic, Preset::colors}) {
    const Rules rules = make_rules(preset);
    const auto secrets = static_cast<std::size_t>(count_codes(rules, Role::secret));
    std::map<Code, int> draws;
    for (std::uint64_t seed = 0; seed < expected * secrets; ++seed) {
      Random random(seed);
      ++draws[draw_secret(rules, random)];
    }
    ASSERT_EQ(draws.size(), secrets);
    double chi_square = 0;
    for (const auto& [secret, count] : draws) chi_square += std::pow(count - expected, 2) / expected;
    const auto freedom = static_cast<double>(secrets - 1);
    EXPECT_NEAR(chi_square, freedom, 4 * std::sqrt(2 * freedom));
  }
}

}  // namespace
}  // namespace mastermind
