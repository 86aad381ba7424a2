#pragma once

#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/strategy/guess_lists.hpp"
#include "mastermind/strategy/heuristic.hpp"
#include "mastermind/strategy/position.hpp"

namespace mastermind {

/// The four one-step heuristics on the vector kernels. They choose what `reference_guess` chooses.
class OneStep {
 public:
  /// Ready for `workers` threads. Throws Stopped.
  OneStep(const Board& board, Strategy heuristic, bool consistent, int workers, Lookout lookout = {});
  OneStep(const OneStep&) = delete;
  OneStep& operator=(const OneStep&) = delete;
  ~OneStep();

  /// On the calling thread, which no other `worker` call shares. Throws Stopped if `work` says so.
  CodeId choose(const Position& position, const Work& work, int worker);

  /// The same guess, with every worker weighing a share of the guesses.
  CodeId choose_together(const Position& position, const Work& work);

 private:
  struct Choice;
  class GuessEvaluator;

  GuessLists lists_;
  PartCosts costs_;
  std::vector<GuessEvaluator> evaluators_;
};

}  // namespace mastermind
