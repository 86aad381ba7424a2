#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "mastermind/kernel/board.hpp"

namespace mastermind {

/// The sizes of the parts that one guess makes, in no order. The winning part is included, and some sizes may be 0.
struct PartSizes {
  std::span<const std::uint32_t> sizes;
  bool can_win;

  [[nodiscard]] std::uint32_t largest() const { return *std::max_element(sizes.begin(), sizes.end()); }
};

/// The secrets that give one answer.
struct Part {
  AnswerId answer;
  Candidates secrets;
};

/// The parts that a guess leaves: one for each answer except the win, ordered by their lowest codes. The parts are
/// views into `secrets`.
struct Partition {
  std::vector<Part> parts;
  std::vector<CodeId> secrets;
};

/// Scores one guess at a time against a set of secrets, on any board. It reuses its buffers, so a returned view is
/// valid only until the next call. Each thread needs its own Splitter.
class Splitter {
 public:
  /// Any later call may throw Stopped if the Work of `poller` requests a stop.
  explicit Splitter(const Board& board, StopPoller poller = {});

  /// Sets the Work that this splitter polls for a stop.
  void watch(const Work* work) { poller_.watch(work); }
  StopPoller& poller() { return poller_; }

  /// Sets the secrets to score against. They must outlive the calls that follow.
  void load(Candidates secrets);

  std::span<const AnswerId> answers(CodeId guess);
  /// Returns the number of parts that `guess` makes, including the winning one.
  std::size_t parts(CodeId guess);
  PartSizes sizes(CodeId guess);
  void split(CodeId guess, Partition& partition);

 private:
  void lay_out_rows();
  void release_large_rows();
  std::span<AnswerId> count(CodeId guess);

  const Board* board_;
  StopPoller poller_;
  Candidates secrets_;
  SecretRows rows_{};  // laid out on first use, because many sets are loaded and never split
  std::vector<std::uint8_t> bytes_;
  std::vector<AnswerId> answers_;
  std::vector<AnswerId> distinct_;  // the sorted distinct answers, if their range is too wide to index `tally_`
  std::vector<AnswerId> given_;
  std::vector<std::uint32_t> tally_;  // the count of each answer; all 0 between calls
  std::vector<std::uint32_t> sizes_;
};

/// Returns the candidates that fit `row`, whose guess must be legal. May throw Stopped.
std::vector<CodeId> filter(const Board& board, Candidates candidates, const Row& row, StopPoller poller = {});

}  // namespace mastermind
