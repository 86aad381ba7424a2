#pragma once

#include <array>
#include <set>
#include <vector>

#include "mastermind/base/meter.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/sampling/constraints.hpp"

namespace mastermind {

/// Samples and counts the codes that meet the constraints, by simulated annealing with the Metropolis rule. A code's
/// error is the distance of its sums from their targets. At cooling level k, a code has weight (7/8)^(k × error), so
/// the error-free codes are equally likely at every level. A "descent" is one run of cooling, from a new random code.
class Annealer {
 public:
  /// The annealer keeps up to `capacity` codes. `constraints` must outlive it.
  Annealer(const Constraints& constraints, std::size_t capacity, std::uint64_t seed);

  void advance(Meter meter);

  /// Returns the distinct error-free codes found so far.
  [[nodiscard]] const std::vector<Code>& codes() const { return codes_; }
  /// Returns recently visited codes that have a small error. They may break the rule on repeated colours.
  [[nodiscard]] const std::vector<Code>& near_misses() const { return near_misses_; }
  /// Estimates how many codes have no error. The estimate is 0 until one has been found.
  [[nodiscard]] double estimate() const;
  /// Returns whether the descents agree well enough to put the estimate within a factor of two. A short walk, or one
  /// that seldom finds a code, can be wrong by many orders of magnitude.
  [[nodiscard]] bool is_settled() const;

 private:
  /// The current code's totals for one CountConstraints, and their distance from the targets.
  struct Sums {
    std::vector<Lanes> totals;
    int error = 0;
  };

  /// Statistics for one level of cooling. The walk is observed once after each sweep, a fixed number of steps.
  struct Level {
    std::int64_t sweeps = 0;
    std::int64_t moves = 0;  ///< Steps that changed the code.
    std::int64_t hits = 0;   ///< Sweeps that ended on an error-free code.
    /// The sum of (7/8)^error. Its mean estimates the ratio of the next level's total weight to this level's.
    double next_weight = 0;
  };

  using Levels = std::array<Level, 48>;

  [[nodiscard]] double estimate_from(const Levels& levels) const;
  [[nodiscard]] double estimate_without(std::size_t descent) const;
  void restart();
  void cool_to(std::size_t level);
  void end_stage();
  void sweep();
  void observe();
  bool try_swap(std::uint64_t bits);
  bool try_recolor(std::uint64_t bits);
  [[nodiscard]] bool accepts(int rise, std::uint64_t bits) const;

  const Constraints& constraints_;
  std::size_t capacity_;
  Random random_;

  Code code_;
  std::array<std::uint8_t, max_colors> counts_{};
  Sums places_;
  Sums copies_;

  Levels levels_{};
  std::vector<Levels> history_;  ///< `levels_` as it stood when each descent began.
  std::size_t level_ = 0;
  std::array<std::uint32_t, 64> odds_{};  ///< The probability of accepting each increase in error, scaled by 2^32.
  std::vector<double> discounts_{1};      ///< The powers of 7/8.
  int restarts_ = 0;
  int sweeps_left_ = 0;  ///< Sweeps to make before deciding whether to cool further.
  int cold_stages_ = 0;  ///< How often this descent has stayed at a level instead of cooling.

  std::set<Code> seen_;
  std::vector<Code> codes_;
  std::vector<Code> near_misses_;
};

}  // namespace mastermind
