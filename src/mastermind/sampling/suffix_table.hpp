#pragma once

#include <cstdint>
#include <vector>

#include "mastermind/rules/code.hpp"

namespace mastermind {

/// A table of the ways in which a code may end, looked up by a well-mixed key. Keys are not kept, so a look-up may
/// also show endings of another key.
class SuffixTable {
 public:
  /// The colours of some pegs, `color_bits` for each.
  using Suffix = std::uint64_t;
  static constexpr int color_bits = 5;
  static constexpr int most_pegs = 8;
  /// So many take 56 MB.
  static constexpr std::size_t most_suffixes = std::size_t{1} << 22;

  /// With room for `count` endings, from 1 to `most_suffixes`.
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

  /// False for most keys that it lacks, at the cost of one read from a small table.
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

  /// As in Bloom's filter, from a part of the key that no bucket uses.
  static std::uint64_t filter_bits(std::uint64_t key) {
    const auto bit = [=](int shift) { return std::uint64_t{1} << (key >> shift) % 64; };
    return bit(16) | bit(22) | bit(28) | bit(34);
  }

  int shift_ = 62;                     // a key's bucket is its highest bits
  std::vector<std::uint32_t> firsts_;  // by bucket, a link: an entry's index plus 1, or 0 for none
  std::vector<std::uint64_t> filters_;
  std::vector<std::uint64_t> entries_;  // an suffix, then the link to the next of its bucket
};

}  // namespace mastermind
