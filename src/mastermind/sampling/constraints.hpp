#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "mastermind/rules/rules.hpp"
#include "mastermind/sampling/lanes.hpp"

namespace mastermind {

/// Sums that must each reach a target, one to a lane. A code adds to them the weights of its pegs; a peg is known by
/// its colour and by an index, whose meaning Constraints gives.
class CountConstraints {
 public:
  /// With room for `count` sums.
  explicit CountConstraints(std::size_t count);

  void add(int target, const std::function<int(Color color, int index)>& weight);

  [[nodiscard]] bool empty() const { return used_ == 0; }
  [[nodiscard]] int size() const { return used_; }

  /// How many Lanes in a row `targets` and `weights` point to.
  [[nodiscard]] int blocks() const { return blocks_; }
  [[nodiscard]] const Lanes* targets() const { return targets_.data(); }
  [[nodiscard]] const Lanes* weights(int color, int index) const {
    return weights_.data() + (color * max_pegs + index) * blocks_;
  }

 private:
  int blocks_;
  int used_ = 0;
  std::vector<Lanes> targets_;
  std::vector<Lanes> weights_;
};

/// One more thing asked of a code than to fit the rows. If no code does both, the rows prove the opposite.
struct Assumption {
  enum class Kind : std::uint8_t {
    place,   ///< Peg `index`, from 0, has one of `colors`.
    copies,  ///< The one colour of `colors` appears more than `index` times.
  };

  Kind kind = Kind::place;
  std::uint32_t colors = 0;  ///< A bit for each.
  int index = 0;
  bool holds = true;  ///< Otherwise the opposite is assumed.
};

/// The rows and the repeat policy as sums, so that the searches need know no feedback rule. A code is a legal secret
/// that fits the rows if and only if it reaches every target.
struct Constraints {
  int pegs;
  int colors;
  CountConstraints places;  ///< A peg's index is its place. Weights are 0 or 1.
  CountConstraints copies;  ///< A peg's index counts the pegs of its colour before it, so their order does not matter.

  /// The guesses of `rows` are legal.
  Constraints(const Rules& rules, std::span<const Row> rows, const std::optional<Assumption>& assumed = {});
};

/// Whether one row alone, or two together, plainly cannot be true. Search may take for ever to prove as much.
bool plainly_contradictory(const Rules& rules, std::span<const Row> rows);

}  // namespace mastermind
