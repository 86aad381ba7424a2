#pragma once

#include <span>
#include <vector>

#include "mastermind/strategy/symmetry.hpp"

namespace mastermind {

/// A point in a game: the codes still possible, and their symmetries.
struct Position {
  std::vector<CodeId> candidates;
  Symmetry symmetry;
  int guesses_made = 0;

  /// The position before the first guess.
  explicit Position(const Board& board);
  /// The position reached from `before` when the answer to `guess` leaves the candidates in `part`.
  Position(const Position& before, CodeId guess, Candidates part);
};

/// Returns the position after `rows`, which has no candidates if they contradict each other. Throws Error if a guess is
/// not legal, and Stopped if a stop is requested.
Position position_after(const Board& board, std::span<const Row> rows, StopPoller poller = {});

}  // namespace mastermind
