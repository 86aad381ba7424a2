#pragma once

#include <cstdint>
#include <vector>

#include "mastermind/rules/code.hpp"

namespace mastermind {

/// A hash table of the possible last pegs of a code, looked up by a well-mixed key. Keys are not stored, so a look-up
/// may also return suffixes that have another key.
class SuffixTable {
 public:
  /// The colours of the last pegs, packed at `color_bits` bits each.
  using Suffix = std::uint64_t;
  static constexpr int color_bits = 5;
  static constexpr int most_pegs = 8;
  /// The largest table allowed, which takes 56 MB.
  static constexpr std::size_t most_suffixes = std::size_t{1} << 22;

  /// Reserves room for `count` suffixes, which must be between 1 and `most_suffixes`.
  explicit SuffixTable(std::size_t count) {
    std::size_t buckets = buckets_per_filter;
    for (; buckets < count; buckets *= 2) --shift_;
    firsts_.resize(buckets);
    filters_.resize(buckets / buckets_per_filter);
    entries_.reserve(count);
  }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] Suffix operator[](std::size_t index) const { return entries_[index] >> link_bits; }

  void add(std::uint64_t key, Suffix suffix) {
    entries_.push_back(suffix << link_bits | firsts_[key >> shift_]);
    firsts_[key >> shift_] = static_cast<std::uint32_t>(entries_.size());
    filters_[(key >> shift_) / buckets_per_filter] |= filter_bits(key);
  }

  /// A Bloom filter test: returns false for most absent keys, at the cost of one read from a small table.
  [[nodiscard]] bool may_hold(std::uint64_t key) const {
    return (filter_bits(key) & ~filters_[(key >> shift_) / buckets_per_filter]) == 0;
  }

  template <typename Visit>
  void for_each(std::uint64_t key, const Visit& visit) const {
    for (std::size_t link = firsts_[key >> shift_]; link != 0; link = entries_[link - 1] % (1U << link_bits)) {
      visit((*this)[link - 1]);
    }
  }

 private:
  static constexpr int link_bits = 64 - most_pegs * color_bits;
  static constexpr std::size_t buckets_per_filter = 4;
  static_assert(max_colors <= 1 << color_bits && most_suffixes < 1U << link_bits);

  /// Returns the key's four bits for the Bloom filter, derived from bits of the key that do not choose its bucket.
  static std::uint64_t filter_bits(std::uint64_t key) {
    const auto bit = [=](int shift) { return std::uint64_t{1} << (key >> shift) % 64; };
    return bit(16) | bit(22) | bit(28) | bit(34);
  }

  int shift_ = 62;                     // a key's bucket is its highest bits
  std::vector<std::uint32_t> firsts_;  // for each bucket, the index of its first entry plus 1, or 0 if it is empty
  std::vector<std::uint64_t> filters_;
  // A suffix in the high bits, and the link to the bucket's next entry in the low bits.
  std::vector<std::uint64_t> entries_;
};

}  // namespace mastermind
