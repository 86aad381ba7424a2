#include "mastermind/game/candidate_tracker.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/kernel/splitter.hpp"
#include "mastermind/strategy/position.hpp"

namespace mastermind {

CandidateTracker::CandidateTracker(Rules rules) : rules_(std::move(rules)) {}
CandidateTracker::CandidateTracker(CandidateTracker&&) noexcept = default;
CandidateTracker& CandidateTracker::operator=(CandidateTracker&&) noexcept = default;
CandidateTracker::~CandidateTracker() = default;

const Board& CandidateTracker::board(const Work& work) {
  if (!board_) board_ = std::make_unique<const Board>(rules_, work);
  return *board_;
}

const Position& CandidateTracker::after(std::span<const Row> rows, const Work& work) {
  const bool extends_last_rows = rows_.size() <= rows.size() && std::equal(rows_.begin(), rows_.end(), rows.begin());
  if (!position_ || !extends_last_rows) {
    position_ = std::make_unique<Position>(board(work));
    rows_.clear();
  }
  for (const Row& row : rows.subspan(rows_.size())) {
    *position_ = Position(*position_, board_->id(row.guess), filter(*board_, position_->candidates, row, work));
    rows_.push_back(row);
  }
  return *position_;
}

}  // namespace mastermind
