#pragma once

#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/strategy/guess_lists.hpp"
#include "mastermind/strategy/heuristic.hpp"
#include "mastermind/strategy/position.hpp"

namespace mastermind {

/// The four one-step heuristics, implemented on the vector kernels. They choose the same guess as `reference_guess`.
class OneStep {
 public:
  /// Prepares for `workers` threads. May throw Stopped.
  OneStep(const Board& board, Strategy heuristic, bool consistent, int workers, StopPoller poller = {});
  OneStep(const OneStep&) = delete;
  OneStep& operator=(const OneStep&) = delete;
  ~OneStep();

  /// Chooses a guess on the calling thread. Concurrent calls must pass different `worker` indices. May throw Stopped.
  CodeId choose(const Position& position, const Work& work, int worker);

  /// Chooses the same guess as `choose`, but divides the guesses among all the workers.
  CodeId choose_together(const Position& position, const Work& work);

 private:
  struct Choice;
  class GuessEvaluator;

  GuessLists lists_;
  PartCosts costs_;
  std::vector<GuessEvaluator> evaluators_;
};

}  // namespace mastermind
