#pragma once

#include "mastermind/kernel/part_costs.hpp"
#include "mastermind/kernel/splitter.hpp"
#include "mastermind/rules/random.hpp"

namespace mastermind {

/// Estimates totals without searching, in a few milliseconds on any board, for a review that has run out of time. It
/// uses only the sizes of the parts that a guess makes of a sample of the candidates.
class QuickEstimator {
 public:
  struct Verdict {
    Cost total;   ///< The estimated total of the guess that was given.
    CodeId best;  ///< The best of that guess and some random rivals.
    Cost gain;    ///< How much lower the total of `best` is.
  };

  QuickEstimator(const Board& board, bool consistent);

  /// Estimates the total of a set of this size under the best play. The size must be at least 1.
  [[nodiscard]] Cost total(std::size_t candidates) const;

  Verdict evaluate(Candidates candidates, CodeId guess);

 private:
  void load_sample(Candidates candidates);
  std::vector<CodeId> draw_rivals();
  [[nodiscard]] double guesses_for(double codes) const;

  const Board* board_;
  bool consistent_;
  Random random_{0};
  std::vector<CodeId> sample_;
  Splitter splitter_;
  double bits_per_guess_ = 0;
};

}  // namespace mastermind
