#pragma once

#include <span>
#include <vector>

#include "mastermind/base/meter.hpp"
#include "mastermind/rules/rules.hpp"
#include "mastermind/sampling/lanes.hpp"
#include "mastermind/strategy/heuristic.hpp"

namespace mastermind {

/// Says how to compute the cost of a guess from the parts that it makes of a sample.
struct SampleCosts {
  Strategy heuristic;         ///< Decides whether the costs of parts are summed or their maximum is taken.
  std::vector<Cost> costs;    ///< The cost of a part of each size, up to the size of the sample.
  bool free_win = false;      ///< If the guess is in the sample, that code costs nothing.
  bool places_first = false;  ///< Information from the count of present pegs is given only an eighth of its weight.
};

/// Tracks how one guess splits a sample of codes, and what that costs. Changing a peg of the guess updates it
/// incrementally.
class SampleParts {
 public:
  /// `codes` must hold between 1 and 65535 codes.
  SampleParts(const Rules& rules, std::span<const Code> codes, SampleCosts scoring);

  void set_guess(const Code& guess);

  Cost cost();

  /// Returns the cost of an ideal guess: one that is in the sample and tells all the other codes apart.
  [[nodiscard]] Cost lowest_cost() const;

  /// Returns the effort spent since the last call to this function.
  Effort take_effort();

 private:
  void set_peg(int peg, Color color);
  Cost counted_cost();
  Cost marked_cost();
  [[nodiscard]] Cost with_part(Cost cost, std::size_t size) const {
    return combine(scoring_.heuristic, cost, scoring_.costs[size]);
  }

  FeedbackRule rule_;
  std::vector<Code> codes_;
  SampleCosts scoring_;

  // The vectors below have one lane for each code of the sample, in `blocks_` blocks.
  std::size_t blocks_;
  std::vector<Lanes> pegs_;     ///< For each peg, the colour that each code has there.
  std::vector<Lanes> copies_;   ///< For each colour, how many pegs of it each code has.
  std::vector<Lanes> answers_;  ///< Each code's answer, as 16 times the well-placed pegs plus the present ones.

  Code guess_;
  std::array<int, max_colors + 1> guessed_{};  ///< How many pegs of each colour the guess has.
  Effort effort_ = 0;
};

}  // namespace mastermind
