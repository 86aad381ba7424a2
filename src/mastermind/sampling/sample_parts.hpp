#pragma once

#include <span>
#include <vector>

#include "mastermind/base/meter.hpp"
#include "mastermind/rules/rules.hpp"
#include "mastermind/sampling/lanes.hpp"
#include "mastermind/strategy/heuristic.hpp"

namespace mastermind {

/// What the parts of a sample cost.
struct SampleCosts {
  Strategy heuristic;         ///< Says how the costs of parts combine.
  std::vector<Cost> costs;    ///< Of a part of each size, up to that of the sample.
  bool free_win = false;      ///< A code that the guess itself finds is in no part.
  bool places_first = false;  ///< What the number of present pegs alone would tell counts for only an eighth.
};

/// How one guess splits a sample of codes, and what that costs. Changing a peg of the guess is cheap.
class SampleParts {
 public:
  /// For 1 to 65535 codes.
  SampleParts(const Rules& rules, std::span<const Code> codes, SampleCosts scoring);

  void set_guess(const Code& guess);

  Cost cost();

  /// What a guess would cost if it were one of the codes and told all the others apart.
  [[nodiscard]] Cost lowest_cost() const;

  /// The effort of all calls since the last one to this.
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

  // A lane for each code.
  std::size_t blocks_;
  std::vector<Lanes> pegs_;     ///< By peg: its colour.
  std::vector<Lanes> copies_;   ///< By colour: its number of pegs.
  std::vector<Lanes> answers_;  ///< 16 times the well-placed pegs, plus the present ones.

  Code guess_;
  std::array<int, max_colors + 1> guessed_{};  ///< The pegs of each colour in the guess.
  Effort effort_ = 0;
};

}  // namespace mastermind
