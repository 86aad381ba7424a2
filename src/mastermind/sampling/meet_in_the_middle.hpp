#pragma once

#include <array>
#include <optional>
#include <vector>

#include "mastermind/sampling/constraints.hpp"
#include "mastermind/sampling/enumerator.hpp"
#include "mastermind/sampling/suffix_table.hpp"

namespace mastermind {

/// Enumerates the codes when only places are constrained, as under `placed`. It backtracks over a prefix of the pegs,
/// and looks up the remaining pegs in a table, by what the sums still lack. The suffixes grow by one peg whenever
/// backtracking has cost as much as the larger table will, so easy rows never pay for a large table.
class MeetInTheMiddle : public Enumerator {
 public:
  /// `constraints` must outlive this object, and must have no `copies` sums.
  MeetInTheMiddle(const Constraints& constraints, std::size_t capacity, std::uint64_t seed);

  void advance(Meter meter) override;
  [[nodiscard]] bool finished() const override { return level_ < 0 || suffixes_.size() == 0; }

 private:
  /// One level of the search, which fills one peg. Pegs with the fewest possible colours come first.
  struct Level {
    int peg = 0;
    std::uint32_t colors = 0;  ///< A mask of the colours that no sum forbids outright at this peg.
    /// What each colour adds to the hash key of the sums. The hash is linear, so keys add up as the sums do.
    std::array<std::uint64_t, max_colors> keys{};
    std::uint32_t untried = 0;
    std::uint64_t key_owed = 0;  ///< The key of what the sums still lack before this peg.
  };

  [[nodiscard]] const Lanes* weights(int level, int color) const { return places_.weights(color, levels_[level].peg); }
  Lanes* owed(int level) { return owed_.data() + static_cast<std::ptrdiff_t>(level) * places_.blocks(); }

  [[nodiscard]] std::uint32_t colors_within(int peg, std::uint32_t colors, const Lanes* room) const;
  void order_pegs(int colors);
  void draw_keys();
  std::uint32_t possible_colors(int level);
  void choose(int level, int color);
  std::uint64_t write_suffix(SuffixTable::Suffix suffix);
  void sift_last_two(Meter& meter);
  void try_suffixes(Meter& meter);
  void backtrack(Meter& meter);
  [[nodiscard]] std::size_t longer_suffixes() const;
  [[nodiscard]] bool is_time_to_lengthen() const;
  void lengthen(Meter& meter);

  const CountConstraints& places_;
  int pegs_;
  std::array<Level, max_pegs + 1> levels_{};
  std::vector<Lanes> owed_;         ///< For each level and block, what the sums lack before that level.
  std::vector<Lanes> later_gains_;  ///< For each level and block, the most that the later levels can add.
  std::vector<Lanes> suffix_sums_;
  Code code_;
  int level_ = 0;
  std::uint64_t backtracked_ = 0;  ///< The effort spent on backtracking so far.

  int prefix_length_;  ///< The number of levels that backtracking fills.
  SuffixTable suffixes_{1};
  std::optional<SuffixTable> longer_;  ///< The table of longer suffixes, while it is being built.
  std::size_t lengthened_ = 0;         ///< How many entries of `suffixes_` have been extended into `longer_`.
  bool can_lengthen_ = true;
};

}  // namespace mastermind
