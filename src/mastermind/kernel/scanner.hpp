#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "mastermind/kernel/guess_list.hpp"
#include "mastermind/kernel/part_costs.hpp"
#include "mastermind/kernel/splitter.hpp"

namespace mastermind {

/// Evaluates a block of guesses at once against a set of secrets, and visits in order those that pass a threshold. The
/// threshold is passed by reference, so the visitor may tighten it during the scan. Each thread needs its own Scanner.
class Scanner {
 public:
  explicit Scanner(const Board& board);

  /// Sets the Work that this scanner and its splitter poll for a stop.
  void watch(const Work* work) { splitter_.watch(work); }

  /// Sets the secrets to scan against, here and in `splitter()`. They must outlive the calls that follow.
  void load(Candidates secrets);
  Splitter& splitter() { return splitter_; }

  /// Calls `visit(guess, parts, can_win)` for each guess with `parts + can_win >= at_least`. `parts` includes the win.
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

  /// Calls `visit(guess, sizes)` for each guess that costs at most `limit`. Some costlier guesses are visited too, but
  /// few if `reach` is at least the largest part of a good guess.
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

  /// Returns whether the kernels can evaluate the block against all the secrets in one call.
  [[nodiscard]] bool can_sift(const GuessList& list, std::size_t block) const {
    return list.planes(block) != nullptr && secrets_.size() <= most_at_once;
  }

  /// The number of answers that the kernels distinguish for the loaded secrets.
  [[nodiscard]] int answers() const { return kernels_->answers; }
  /// Counts the parts of every guess of a block, for which `can_sift` must hold. The result is valid until the next
  /// call.
  const BlockParts& all_parts(const GuessList& list, std::size_t block);

 private:
  /// A kernel call cannot be interrupted, so it gets at most this many secrets.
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
  std::vector<PlaneOffsets> offsets_;  // computed on first use
  std::vector<std::uint8_t> runs_;
  std::vector<std::uint64_t> families_;  // scratch space for `locate`, as is `slot_starts_`
  std::vector<std::uint32_t> slot_starts_;
  std::vector<std::uint32_t> lane_sizes_;
  std::vector<std::uint32_t> summed_sizes_;  // indexed by guess, then by answer
  int part_bits_ = 0;
  bool located_ = false;
};

}  // namespace mastermind
