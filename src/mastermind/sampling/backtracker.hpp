#pragma once

#include <array>
#include <vector>

#include "mastermind/sampling/enumerator.hpp"
#include "mastermind/sampling/constraints.hpp"

namespace mastermind {

/// Visits every code that meets the constraints, a little at a time. Its first levels choose how many pegs each colour
/// has, and the others put them in place; a choice is dropped only when some sum can no longer reach its target.
class Backtracker : public Enumerator {
 public:
  /// It keeps up to `capacity` codes. `constraints` must outlast it.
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

  // Each table has the blocks of its sums as its last index.
  std::vector<Lanes> gains_;        ///< By colour and count: what that many pegs of it add.
  std::vector<Reach> reach_;        ///< By colour and count: for that many pegs of this colour and later ones.
  std::vector<Lanes> later_gains_;      ///< By colour and peg: what the colour would add if it filled all later places.
  std::vector<Lanes> copies_owed_;  ///< By colour: what the sums still lack before it.
  std::vector<Lanes> places_owed_;  ///< By peg: the same.

  /// The pegs that have a colour but no place yet.
  struct UnplacedPegs {
    std::array<std::uint8_t, max_colors> counts{};
    std::uint32_t colors = 0;
  };

  int level_ = 0;
  std::array<std::uint32_t, max_colors + max_pegs> untried_{};  ///< By level, a bit for each choice.
  std::array<int, max_colors + 1> uncolored_{};                 ///< By colour: the pegs left for it and later ones.
  std::array<UnplacedPegs, max_pegs + 1> unplaced_{};                      ///< By peg.
  Code code_;
};

}  // namespace mastermind
