#include "mastermind/search/transposition_table.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace mastermind {
namespace {

// Evicting an entry is always safe, so no constant here can affect a proof.

/// These two sizes divide the sets into three ranges, each of which has its own shards.
constexpr std::size_t largest_small_set = 12;
constexpr std::size_t largest_middling_set = 48;
/// The hash bits from this position choose the shard. The upper 32 bits choose the slot within it.
constexpr int shard_hash_shift = 28;

}  // namespace

/// The start of an entry in a shard's log. The codes of the set follow it.
struct TranspositionTable::Header {
  std::uint32_t size;
  std::uint32_t terms;
  Bound bound;

  static constexpr std::size_t words = (2 * sizeof(std::uint32_t) + sizeof(Bound)) / sizeof(std::uint16_t);

  static Header read(const std::uint16_t* entry) {
    Header header{};
    std::memcpy(static_cast<void*>(&header), entry, sizeof header);
    return header;
  }
  void write(std::uint16_t* entry) const { std::memcpy(entry, this, sizeof *this); }
};

TranspositionTable::Key::Key(Candidates set, std::uint32_t search_terms)
    : secrets(set), terms(search_terms), hash(terms) {
  // The hash is a sum of independent terms, so the processor can compute them in parallel.
  for (const CodeId secret : secrets) hash += std::rotl((secret + 1) * 0x9E3779B97F4A7C15, 32) * 0x94D049BB133111EB;
  hash = (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9;
}

TranspositionTable::TranspositionTable(const Board& board, std::size_t max_bytes)
    : wide_(board.guess_count() > 1U << 16),
      // One extra share is reserved, because a shard that is being reallocated briefly holds two buffers.
      shard_bytes_(std::min<std::size_t>(max_bytes / (size_ranges * shards_per_range + 1), 0xFFFFFFFF)) {}

TranspositionTable::Shard& TranspositionTable::shard_of(const Key& key) {
  const std::size_t range =
      (key.secrets.size() > largest_small_set ? 1 : 0) + (key.secrets.size() > largest_middling_set ? 1 : 0);
  return shards_[range * shards_per_range + (key.hash >> shard_hash_shift) % shards_per_range];
}

/// Returns the slot that holds the key, or else the empty slot where it belongs.
TranspositionTable::Shard::Slot* TranspositionTable::find_slot(Shard& shard, const Key& key) const {
  const auto hash = static_cast<std::uint32_t>(key.hash >> 32);
  for (std::size_t index = hash;; ++index) {
    Shard::Slot& slot = shard.slots[index & (shard.slots.size() - 1)];
    if (slot.entry == 0) return &slot;
    if (slot.hash != hash) continue;
    const Header header = Header::read(&shard.log[slot.entry]);
    if (header.size != key.secrets.size() || header.terms != key.terms) continue;
    const std::uint16_t* codes = &shard.log[slot.entry + Header::words];
    if (wide_ ? std::memcmp(codes, key.secrets.data(), key.secrets.size_bytes()) == 0
              : std::equal(key.secrets.begin(), key.secrets.end(), codes)) {
      return &slot;
    }
  }
}

bool TranspositionTable::find(const Key& key, Bound& bound) {
  Shard& shard = shard_of(key);
  const std::lock_guard lock(shard.mutex);
  if (shard.entries == 0) return false;
  const std::uint32_t entry = find_slot(shard, key)->entry;
  if (entry != 0) bound = Header::read(&shard.log[entry]).bound;
  return entry != 0;
}

/// Grows or empties a shard, then appends `words` words to its log. Returns false if an entry so large can never fit.
bool TranspositionTable::make_room(Shard& shard, std::size_t words) const {
  // The log gets two thirds of the shard's memory. The slots get the rest, and are kept at most half full.
  const std::size_t most_words = shard_bytes_ * 2 / 3 / sizeof(std::uint16_t);
  const std::size_t most_slots = shard_bytes_ / 3 / sizeof(Shard::Slot);
  constexpr std::size_t fewest_slots = 16;
  if (1 + words > most_words || most_slots < fewest_slots) return false;

  const bool crowded = 2 * (shard.entries + 1) > shard.slots.size();
  if (shard.log.size() + words > most_words || (crowded && 2 * shard.slots.size() > most_slots)) {
    std::fill(shard.slots.begin(), shard.slots.end(), Shard::Slot{});
    shard.log.clear();
    shard.entries = 0;
  } else if (crowded) {
    const auto old =
        std::exchange(shard.slots, std::vector<Shard::Slot>(std::max(2 * shard.slots.size(), fewest_slots)));
    for (const Shard::Slot& slot : old) {
      if (slot.entry == 0) continue;
      std::size_t index = slot.hash;
      while (shard.slots[index & (shard.slots.size() - 1)].entry != 0) ++index;
      shard.slots[index & (shard.slots.size() - 1)] = slot;
    }
  }
  const std::size_t needed = std::max<std::size_t>(shard.log.size(), 1) + words;
  if (needed > shard.log.capacity()) shard.log.reserve(std::min(2 * needed, most_words));
  shard.log.resize(needed);
  return true;
}

void TranspositionTable::store(const Key& key, const Bound& bound) {
  Shard& shard = shard_of(key);
  const std::lock_guard lock(shard.mutex);
  const Header header{static_cast<std::uint32_t>(key.secrets.size()), key.terms, bound};
  if (const std::uint32_t entry = shard.entries == 0 ? 0 : find_slot(shard, key)->entry; entry != 0) {
    const Bound known = Header::read(&shard.log[entry]).bound;
    if (!known.exact && bound.lower >= known.lower) header.write(&shard.log[entry]);
    return;
  }
  const std::size_t words = Header::words + key.secrets.size() * (wide_ ? 2 : 1);
  if (!make_room(shard, words)) return;
  const std::size_t entry = shard.log.size() - words;
  header.write(&shard.log[entry]);
  std::uint16_t* codes = &shard.log[entry + Header::words];
  if (wide_) {
    std::memcpy(codes, key.secrets.data(), key.secrets.size_bytes());
  } else {
    std::copy(key.secrets.begin(), key.secrets.end(), codes);
  }
  *find_slot(shard, key) = {static_cast<std::uint32_t>(key.hash >> 32), static_cast<std::uint32_t>(entry)};
  ++shard.entries;
}

std::size_t TranspositionTable::bytes() {
  std::size_t total = 0;
  for (Shard& shard : shards_) {
    const std::lock_guard lock(shard.mutex);
    total += shard.slots.capacity() * sizeof(Shard::Slot) + shard.log.capacity() * sizeof(std::uint16_t);
  }
  return total;
}

}  // namespace mastermind
