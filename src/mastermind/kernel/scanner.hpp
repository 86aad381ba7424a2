#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "mastermind/kernel/guess_list.hpp"
#include "mastermind/kernel/part_costs.hpp"
#include "mastermind/kernel/splitter.hpp"

namespace mastermind {

/// Weighs a block of guesses at once against a set of secrets, and shows its caller only those that are good enough,
/// in order. A visitor may tighten the threshold that it was given by reference. One for each thread.
class Scanner {
 public:
  explicit Scanner(const Board& board);

  /// As Splitter::watch, and for `splitter()` too.
  void watch(const Work* work) { splitter_.watch(work); }

  /// `secrets` must outlast the calls that follow. It also loads `splitter()`.
  void load(Candidates secrets);
  Splitter& splitter() { return splitter_; }

  /// Calls `visit(guess, parts, can_win)` where `parts + can_win >= at_least`. The win is one of the parts.
  template <typename Visit>
  void by_parts(const GuessList& list, std::size_t block, const int& at_least, const Visit& visit) {
    const std::span<const CodeId> ids = list.ids(block);
    if (!can_sift(list, block)) {
      by_sizes(list, block, [&](CodeId guess, const PartSizes& parts) {
        const auto count = static_cast<int>(parts.sizes.size() - std::count(parts.sizes.begin(), parts.sizes.end(), 0));
        if (count + parts.can_win >= at_least) visit(guess, count, parts.can_win);
      });
    } else if (count_parts(list.planes(block), at_least)) {
      for (std::size_t word = 0; word * 64 < ids.size(); ++word) {
        for (std::uint64_t rest = with_parts(word, at_least); rest != 0;) {
          const std::size_t lane = word * 64 + std::countr_zero(rest);
          if (lane >= ids.size()) break;
          const int before = at_least;
          visit(ids[lane], parts_of(lane), bit(parts_.can_win, lane));
          rest &= at_least == before ? rest - 1 : (rest - 1) & with_parts(word, at_least);
        }
      }
    }
  }

  /// Calls `visit(guess, sizes)` for each guess that costs at most `limit`, and for some that cost more: few,
  /// if the parts of good guesses are within `reach`.
  template <typename Visit>
  void by_cost(const GuessList& list, std::size_t block, const PartCosts& costs, std::size_t reach, const Cost& limit,
               const Visit& visit) {
    const std::span<const CodeId> ids = list.ids(block);
    if (!can_sift(list, block)) {
      by_sizes(list, block, visit);
      return;
    }
    const Sieve& sieve = costs.sieve(secrets_.size(), reach);
    int needed = sieve.gain_needed(secrets_.size(), limit);
    if (!count_sizes(input(list.planes(block)), sieve, needed)) return;
    for (std::size_t word = 0; word * 64 < ids.size(); ++word) {
      for (std::uint64_t rest = sizes_.hits.words[word]; rest != 0; rest &= rest - 1) {
        const std::size_t lane = word * 64 + std::countr_zero(rest);
        if (lane >= ids.size() || sizes_.gains[lane % 8][lane / 8 % 2][lane / 16] < needed) continue;
        const Cost before = limit;
        visit(ids[lane], sizes_of(lane, secrets_.size()));
        if (limit != before) needed = sieve.gain_needed(secrets_.size(), limit);
      }
    }
  }

  /// Whether the kernels can weigh the block against all the secrets at once.
  [[nodiscard]] bool can_sift(const GuessList& list, std::size_t block) const {
    return list.planes(block) != nullptr && secrets_.size() <= most_at_once;
  }

  /// That the kernels tell apart in these secrets.
  [[nodiscard]] int answers() const { return kernels_->answers; }
  /// For a block that it can sift. They last until the next call.
  const BlockParts& all_parts(const GuessList& list, std::size_t block);

 private:
  /// A kernel cannot be stopped, so it is given no more secrets than this at a time.
  static constexpr std::size_t most_at_once = (1 << 16) - 1;

  /// Calls `visit(guess, sizes)` for every guess.
  template <typename Visit>
  void by_sizes(const GuessList& list, std::size_t block, const Visit& visit) {
    const std::span<const CodeId> ids = list.ids(block);
    if (list.planes(block) == nullptr) {
      for (const CodeId guess : ids) visit(guess, splitter_.sizes(guess));
      return;
    }
    add_up_sizes(list.planes(block));
    for (std::size_t lane = 0; lane < ids.size(); ++lane) {
      const auto sizes = std::span(summed_sizes_).subspan(lane * lane_sizes_.size(), lane_sizes_.size());
      visit(ids[lane], PartSizes{sizes, sizes.back() != 0});
    }
  }

  static bool bit(const Plane& plane, std::size_t lane) { return (plane.words[lane / 64] >> lane % 64 & 1U) != 0; }

  void locate(std::size_t first, std::size_t count);
  BlockInput input(const Plane* planes);
  bool count_parts(const Plane* planes, int at_least);
  [[nodiscard]] std::uint64_t with_parts(std::size_t word, int at_least) const {
    return parts_.reaching(at_least, word, part_bits_);
  }
  [[nodiscard]] int parts_of(std::size_t lane) const;
  bool count_sizes(const BlockInput& input, const Sieve& sieve, int at_least);
  PartSizes sizes_of(std::size_t lane, std::size_t secrets);
  void add_up_sizes(const Plane* planes);

  BlockParts parts_{};
  BlockSizes sizes_{};
  const Board* board_;
  const Kernels* kernels_ = nullptr;
  Splitter splitter_;
  Candidates secrets_;
  std::vector<PlaneOffsets> offsets_;  // located when first needed
  std::vector<std::uint8_t> runs_;
  std::vector<std::uint64_t> families_;  // working space of `locate`, like `slot_starts_`
  std::vector<std::uint32_t> slot_starts_;
  std::vector<std::uint32_t> lane_sizes_;
  std::vector<std::uint32_t> summed_sizes_;  // by guess and answer
  int part_bits_ = 0;
  bool located_ = false;
};

}  // namespace mastermind
