#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <vector>

#include "mastermind/search/bound.hpp"

namespace mastermind {

/// What the search has learnt of each set, since many orders of guesses lead to the same one.
///
/// Why it is sound: a total depends on the set and on the terms of the search alone, and an entry holds both in
/// full, so a clash of hashes costs a comparison and nothing more. Forgetting is always safe. Threads may share it.
class TranspositionTable {
 public:
  struct Key {
    Candidates secrets;
    std::uint32_t terms;  ///< All else that the total depends on.
    std::uint64_t hash;

    Key(Candidates set, std::uint32_t search_terms);
  };

  TranspositionTable(const Board& board, std::size_t max_bytes);

  /// Leaves `bound` as it is unless the set is known.
  bool find(const Key& key, Bound& bound);
  /// Keeps whichever says more, `bound` or what was known.
  void store(const Key& key, const Bound& bound);

  [[nodiscard]] std::size_t bytes();

 private:
  /// An open-addressed table over a log of entries. It is emptied when it would outgrow its share of the memory.
  struct Shard {
    struct Slot {
      std::uint32_t hash;
      std::uint32_t entry;  // in `log`; 0 for none
    };
    std::mutex mutex;
    std::vector<Slot> slots;
    std::vector<std::uint16_t> log;
    std::size_t entries = 0;
  };
  struct Header;

  /// Small sets are many and cheap, and must not push out the large ones: each range of sizes has its own shards.
  static constexpr std::size_t size_ranges = 3;
  static constexpr std::size_t shards_per_range = 16;

  Shard& shard_of(const Key& key);
  [[nodiscard]] Shard::Slot* find_slot(Shard& shard, const Key& key) const;
  bool make_room(Shard& shard, std::size_t words) const;

  bool wide_;  // a code takes two words
  std::size_t shard_bytes_;
  std::array<Shard, size_ranges * shards_per_range> shards_;
};

}  // namespace mastermind
