#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "mastermind/rules/rules.hpp"
#include "mastermind/sampling/lanes.hpp"

namespace mastermind {

/// A set of constraints, each of the form "the weights of a code's pegs add up to a target". Each constraint takes one
/// vector lane. A peg's weight depends on its colour and on an index, whose meaning is given in Constraints.
class CountConstraints {
 public:
  /// Reserves room for `count` constraints.
  explicit CountConstraints(std::size_t count);

  void add(int target, const std::function<int(Color color, int index)>& weight);

  [[nodiscard]] bool empty() const { return used_ == 0; }
  [[nodiscard]] int size() const { return used_; }

  /// Returns the number of consecutive vectors that `targets` and `weights` point to.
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

/// An extra condition on the code, as in a SAT solver. If no code meets both it and the rows, the rows prove its
/// opposite.
struct Assumption {
  enum class Kind : std::uint8_t {
    place,   ///< Peg `index`, from 0, has one of `colors`.
    copies,  ///< The one colour of `colors` appears more than `index` times.
  };

  Kind kind = Kind::place;
  std::uint32_t colors = 0;  ///< A mask with a bit for each colour.
  int index = 0;
  bool holds = true;  ///< If false, the negation is assumed.
};

/// The rows and the rule on repeats, expressed as sums so that the searches need not know any feedback rule. A code is
/// a legal secret that fits the rows if and only if it meets every target exactly.
struct Constraints {
  int pegs;
  int colors;
  CountConstraints places;  ///< Here a peg's index is its position in the code. Weights are 0 or 1.
  /// Here a peg's index is the number of earlier pegs of its colour, so these sums ignore the order of the pegs.
  CountConstraints copies;

  /// The guesses of `rows` must be legal.
  Constraints(const Rules& rules, std::span<const Row> rows, const std::optional<Assumption>& assumed = {});
};

/// Returns whether one row, or a pair of rows, is obviously impossible. A search could take very long to prove the
/// same.
bool plainly_contradictory(const Rules& rules, std::span<const Row> rows);

}  // namespace mastermind
