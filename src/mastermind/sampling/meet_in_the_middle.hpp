#pragma once

#include <array>
#include <optional>
#include <vector>

#include "mastermind/sampling/suffix_table.hpp"
#include "mastermind/sampling/enumerator.hpp"
#include "mastermind/sampling/constraints.hpp"

namespace mastermind {

/// Lists the codes when only places are constrained, as under `placed`, by meeting in the middle: it backtracks over
/// the first pegs, and looks the last ones up by what the sums still lack. The table of endings gains a peg whenever
/// backtracking has cost as much as that will, so easy rows never pay for a large one.
class MeetInTheMiddle : public Enumerator {
 public:
  /// `constraints` must outlast it, and have no sum of copies.
  MeetInTheMiddle(const Constraints& constraints, std::size_t capacity, std::uint64_t seed);

  void advance(Meter meter) override;
  [[nodiscard]] bool finished() const override { return level_ < 0 || suffixes_.size() == 0; }

 private:
  /// A peg, in the order of the search: those with the fewest colours come first.
  struct Level {
    int peg = 0;
    std::uint32_t colors = 0;  ///< A bit for each that no sum forbids outright.
    /// What each colour adds to the key of the sums. Keys are linear, so that they add up as the sums do.
    std::array<std::uint64_t, max_colors> keys{};
    std::uint32_t untried = 0;
    std::uint64_t key_owed = 0;  ///< Of what the sums lack before this peg.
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
  std::vector<Lanes> owed_;     ///< By level and block: what the sums lack before it.
  std::vector<Lanes> later_gains_;  ///< The same: the most that the levels after it can add.
  std::vector<Lanes> suffix_sums_;
  Code code_;
  int level_ = 0;
  std::uint64_t backtracked_ = 0;  ///< The effort so far.

  int prefix_length_;  ///< The levels before the endings.
  SuffixTable suffixes_{1};
  std::optional<SuffixTable> longer_;  ///< While it is being made,
  std::size_t lengthened_ = 0;     ///< from so many of `suffixes_`.
  bool can_lengthen_ = true;
};

}  // namespace mastermind
