#pragma once

#include "mastermind/kernel/part_costs.hpp"
#include "mastermind/kernel/splitter.hpp"
#include "mastermind/rules/random.hpp"

namespace mastermind {

/// Estimates totals with no search, in a few milliseconds on any board: for a review whose time is up. It goes by the
/// sizes of the parts that a sample of the candidates makes.
class QuickEstimator {
 public:
  struct Verdict {
    Cost total;   ///< Of the guess that was weighed.
    CodeId best;  ///< That one, unless one drawn at random does better,
    Cost gain;    ///< by so much.
  };

  QuickEstimator(const Board& board, bool consistent);

  /// Of so many candidates, at least one, under the best play.
  [[nodiscard]] Cost total(std::size_t candidates) const;

  Verdict weigh(Candidates candidates, CodeId guess);

 private:
  void load_sample(Candidates candidates);
  std::vector<CodeId> draw_rivals();
  [[nodiscard]] double guesses_for(double codes) const;

  const Board* board_;
  bool consistent_;
  Random random_{0};
  std::vector<CodeId> sample_;
  Splitter splitter_;
  double bits_per_guess_;
};

}  // namespace mastermind
