#pragma once

#include <array>
#include <set>
#include <vector>

#include "mastermind/base/meter.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/sampling/constraints.hpp"

namespace mastermind {

/// A random walk over all codes, drawn towards those that meet the constraints (Metropolis's rule). A code's error is
/// how far its sums are from their targets, and at each level of cooling a unit of error makes a code 7/8 as likely
/// as at the level before. Codes without error are therefore all equally likely, at any level.
class Annealer {
 public:
  /// It keeps up to `capacity` codes. `constraints` must outlast it.
  Annealer(const Constraints& constraints, std::size_t capacity, std::uint64_t seed);

  void advance(Meter meter);

  /// The different codes without error that it has met.
  [[nodiscard]] const std::vector<Code>& codes() const { return codes_; }
  /// Codes with a small error, met lately. They may break the repeat policy.
  [[nodiscard]] const std::vector<Code>& near_misses() const { return near_misses_; }
  /// How many codes have no error; 0 until one is met.
  [[nodiscard]] double estimate() const;
  /// Whether the descents agree well enough to put the estimate within a factor of two. A short walk, or one that
  /// seldom meets a code, can be wrong by many orders of magnitude.
  [[nodiscard]] bool is_settled() const;

 private:
  /// One kind of sums, for the current code.
  struct Sums {
    std::vector<Lanes> totals;
    int error = 0;
  };

  /// What was seen at one level of cooling. The walk is looked at once a sweep.
  struct Level {
    std::int64_t sweeps = 0;
    std::int64_t moves = 0;  ///< Steps that changed the code.
    std::int64_t hits = 0;   ///< Strides that ended without error.
    double next_weight = 0;  ///< The sum of (7/8)^error: its mean is the next level's total weight over this one's.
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
  std::array<std::uint32_t, 64> odds_{};  ///< Of accepting each rise in error, out of 2^32.
  std::vector<double> discounts_{1};      ///< The powers of 7/8.
  int restarts_ = 0;
  int sweeps_left_ = 0;  ///< In this stage.
  int cold_stages_ = 0;   ///< Since the last restart.

  std::set<Code> seen_;
  std::vector<Code> codes_;
  std::vector<Code> near_misses_;
};

}  // namespace mastermind
