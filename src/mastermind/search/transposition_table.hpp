#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <vector>

#include "mastermind/search/bound.hpp"

namespace mastermind {

/// Caches the bound of each set searched, since many orders of guesses lead to the same set. Threads may share it.
///
/// Why it is sound: a total depends only on the set and on the terms of the search. An entry stores both in full, so a
/// hash collision only costs a comparison. Evicting an entry is always safe.
class TranspositionTable {
 public:
  struct Key {
    Candidates secrets;
    std::uint32_t terms;  ///< Everything else that the total depends on: the width and the guesses left.
    std::uint64_t hash;

    Key(Candidates set, std::uint32_t search_terms);
  };

  TranspositionTable(const Board& board, std::size_t max_bytes);

  /// Returns whether the set is in the table, and sets `bound` only if it is.
  bool find(const Key& key, Bound& bound);
  /// Stores `bound`, unless the table already has an exact or a higher one.
  void store(const Key& key, const Bound& bound);

  [[nodiscard]] std::size_t bytes();

 private:
  /// An open-addressed hash table that points into a log of entries. It is cleared when it would outgrow its memory.
  struct Shard {
    struct Slot {
      std::uint32_t hash;
      std::uint32_t entry;  // an offset in `log`, or 0 if the slot is empty
    };
    std::mutex mutex;
    std::vector<Slot> slots;
    std::vector<std::uint16_t> log;
    std::size_t entries = 0;
  };
  struct Header;

  /// Small sets are numerous and cheap to search again. Each range of sizes has its own shards, so they cannot evict
  /// large sets.
  static constexpr std::size_t size_ranges = 3;
  static constexpr std::size_t shards_per_range = 16;

  Shard& shard_of(const Key& key);
  [[nodiscard]] Shard::Slot* find_slot(Shard& shard, const Key& key) const;
  bool make_room(Shard& shard, std::size_t words) const;

  bool wide_;  // true if a code needs two 16-bit words
  std::size_t shard_bytes_;
  std::array<Shard, size_ranges * shards_per_range> shards_;
};

}  // namespace mastermind
