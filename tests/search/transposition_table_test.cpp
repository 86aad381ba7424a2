#include "mastermind/search/transposition_table.hpp"

#include <gtest/gtest.h>

#include "support/boards.hpp"

namespace mastermind {
namespace {

TEST(TranspositionTable, TellsApartSetsAndTermsWhoseHashesClash) {
  for (const Rules& rules : {board(4, 6), board(6, 7)}) {
    const Board codes(rules);
    TranspositionTable cache(codes, 1 << 20);
    const auto last = static_cast<CodeId>(codes.guess_count() - 1);
    const std::vector<std::vector<CodeId>> sets{{1, 2, 3}, {1, 2, last}, {1, 2, (last & 0xFFFF) - 1}, {1, 2, 3, 4}};
    const auto clashing = [&](int index) {
      TranspositionTable::Key key(sets[index / 2], index % 2);
      key.hash = 42;
      return key;
    };
    Bound bound;
    for (int index = 0; index < 8; ++index) {
      EXPECT_FALSE(cache.find(clashing(index), bound));
      cache.store(clashing(index), {.lower = 10 + index});
    }
    for (int index = 0; index < 8; ++index) {
      ASSERT_TRUE(cache.find(clashing(index), bound));
      EXPECT_EQ(bound.lower, 10 + index);
    }
  }
}

TEST(TranspositionTable, StaysWithinItsMemory) {
  constexpr std::size_t limit = 200'000;
  const Board codes(board(4, 6));
  TranspositionTable cache(codes, limit);
  Bound bound;
  for (std::size_t size = 4; size < 70; ++size) {
    for (std::size_t first = 0; first < 400; ++first) {
      const TranspositionTable::Key key(codes.secrets().subspan(first, size), 0);
      cache.store(key, {.lower = 7});
      ASSERT_TRUE(cache.find(key, bound));
    }
    ASSERT_LE(cache.bytes(), limit);
  }
  EXPECT_GT(cache.bytes(), limit / 2);
}

}  // namespace
}  // namespace mastermind
