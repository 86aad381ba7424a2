#pragma once

#include <memory>
#include <span>
#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/rules/rules.hpp"

namespace mastermind {

class Board;
struct Position;

/// Keeps track of the candidates, which are the codes that fit a game's rows. The board's codes are listed once, when
/// they are first needed. A new row then costs only one pass over the remaining candidates.
class CandidateTracker {
 public:
  explicit CandidateTracker(Rules rules);
  CandidateTracker(const CandidateTracker&) = delete;
  CandidateTracker(CandidateTracker&&) noexcept;
  CandidateTracker& operator=(const CandidateTracker&) = delete;
  CandidateTracker& operator=(CandidateTracker&&) noexcept;
  ~CandidateTracker();

  /// The list of the board's codes. Throws Error if there are too many to list, and Stopped if `work` stops.
  const Board& board(const Work& work = {});
  /// The position after `rows`. The reference is valid until the next call. Throws in the same cases as `board`.
  const Position& after(std::span<const Row> rows, const Work& work = {});

 private:
  Rules rules_;
  std::unique_ptr<const Board> board_;
  std::unique_ptr<Position> position_;
  std::vector<Row> rows_;  // the rows that led to `position_`
};

}  // namespace mastermind
