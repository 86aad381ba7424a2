#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "mastermind/kernel/board.hpp"

namespace mastermind {

/// The sizes of the parts that one guess makes, the winning one included, in no order. Some may be 0.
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

/// What a guess leaves: a part for each answer but the win, in the order of their lowest codes. Its parts point into
/// it.
struct Partition {
  std::vector<Part> parts;
  std::vector<CodeId> secrets;
};

/// Scores one guess at a time against a set of secrets, for any board. It keeps its buffers from one set to the
/// next, and what it returns lasts until its next call. One for each thread.
class Splitter {
 public:
  /// Any call may throw Stopped if `lookout` says so.
  explicit Splitter(const Board& board, Lookout lookout = {});

  /// As Lookout::watch.
  void watch(const Work* work) { lookout_.watch(work); }
  Lookout& lookout() { return lookout_; }

  /// `secrets` must outlast the calls that follow.
  void load(Candidates secrets);

  std::span<const AnswerId> answers(CodeId guess);
  /// How many there are, the winning one included.
  std::size_t parts(CodeId guess);
  PartSizes sizes(CodeId guess);
  void split(CodeId guess, Partition& partition);

 private:
  void lay_out_rows();
  void release_large_rows();
  std::span<AnswerId> count(CodeId guess);

  const Board* board_;
  Lookout lookout_;
  Candidates secrets_;
  SecretRows rows_{};  // laid out when first needed: many sets are loaded and never split
  std::vector<std::uint8_t> bytes_;
  std::vector<AnswerId> answers_;
  std::vector<AnswerId> distinct_;  // the answers by rank, where their range is too wide to index
  std::vector<AnswerId> given_;
  std::vector<std::uint32_t> tally_;  // all 0 between calls
  std::vector<std::uint32_t> sizes_;
};

/// The secrets among `candidates` that fit `row`, whose guess is legal. Throws Stopped.
std::vector<CodeId> filter(const Board& board, Candidates candidates, const Row& row, Lookout lookout = {});

}  // namespace mastermind
