#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "mastermind/coach/contradiction.hpp"
#include "mastermind/coach/deductions.hpp"
#include "mastermind/coach/outlook.hpp"

namespace mastermind {

/// Produces the assistant's advice for a board. Reuse one Adviser for a whole game, because its Player is costly to set
/// up.
class Adviser {
 public:
  /// Throws Error if the strategy cannot play on this board.
  Adviser(const Rules& rules, const PlayerOptions& options, std::size_t most_candidates = 100,
          Depth depth = Depth::full);

  /// `thinking` limits the choice of the guess, as in Player::move. The explanations take a fixed effort, which
  /// `explaining` can cut short. On a huge board, a deadline in `explaining` also gives more time to analyse a
  /// contradiction. Throws Stopped if no guess was found.
  Advice advise(std::span<const Row> rows, const Work& thinking = {}, const Work& explaining = {});

 private:
  bool explain_from_list(std::span<const Row> rows, const Move& move, const Work& work, Advice& advice) const;
  bool explain_from_sample(std::span<const Row> rows, const Move& move, const Work& work, Advice& advice) const;

  Rules rules_;
  PlayerOptions options_;
  std::size_t most_candidates_;
  Depth depth_;
  Player player_;
};

/// Explains why the chosen guess is worth playing although it cannot win. `comparison.rival` must be set.
Message probe_reason(const Rules& rules, const Comparison& comparison, bool sampled);

}  // namespace mastermind
