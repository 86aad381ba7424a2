#pragma once

#include <array>
#include <vector>

#include "mastermind/sampling/constraints.hpp"
#include "mastermind/sampling/enumerator.hpp"

namespace mastermind {

/// Enumerates the codes that meet the constraints, by backtracking. The first levels choose how many pegs each colour
/// has, and the later levels place them. A choice is pruned only when some sum can no longer reach its target.
class Backtracker : public Enumerator {
 public:
  /// The backtracker keeps up to `capacity` codes. `constraints` must outlive it.
  Backtracker(const Constraints& constraints, std::size_t capacity, std::uint64_t seed);

  void advance(Meter meter) override;
  [[nodiscard]] bool finished() const override { return level_ < 0; }

 private:
  /// The least and the most that some pegs can add to each sum.
  struct Reach {
    Lanes least;
    Lanes most;
  };

  void tabulate_copies();
  void tabulate_places();
  [[nodiscard]] std::uint32_t possible_counts(int color) const;
  [[nodiscard]] std::uint32_t possible_colors(int peg) const;
  void choose_count(int color, int count);
  void choose_color(int peg, Color color);

  const Constraints& constraints_;

  // The last index of each table below is the block of sums (see CountConstraints::blocks).
  std::vector<Lanes> gains_;  ///< For each colour and count, what that many pegs of the colour add.
  /// For each colour and count, the range of what that many pegs can add, using this colour or later ones.
  std::vector<Reach> reach_;
  std::vector<Lanes> later_gains_;  ///< For each colour and peg, what the colour would add if it filled all later pegs.
  /// For each colour, how far the `copies` sums are from their targets before that colour's count is chosen.
  std::vector<Lanes> copies_owed_;
  /// For each peg, how far the `places` sums are from their targets before that peg is filled.
  std::vector<Lanes> places_owed_;

  /// The pegs that have a colour but no place yet.
  struct UnplacedPegs {
    std::array<std::uint8_t, max_colors> counts{};
    std::uint32_t colors = 0;
  };

  int level_ = 0;
  /// For each level, a mask of the choices not yet tried.
  std::array<std::uint32_t, max_colors + max_pegs> untried_{};
  /// For each colour, how many pegs are left to share among that colour and the later ones.
  std::array<int, max_colors + 1> uncolored_{};
  std::array<UnplacedPegs, max_pegs + 1> unplaced_{};  ///< For each peg, what remains to place before it is filled.
  Code code_;
};

}  // namespace mastermind
