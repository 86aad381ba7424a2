#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "mastermind/strategy/color_families.hpp"
#include "mastermind/strategy/symmetry.hpp"

namespace mastermind {

/// Supplies the guesses worth evaluating in each position. Laying out a list costs as much as scanning it against a few
/// hundred secrets, so lists are cached and shared by positions that have the same symmetry. Threads may share this.
class GuessLists {
 public:
  /// With `consistent`, only candidates may be guessed.
  GuessLists(const Board& board, bool consistent, std::size_t max_bytes = std::size_t{256} << 20);

  /// Returns a list that has at least the lowest of every group of equivalent guesses. May throw Stopped.
  std::shared_ptr<const GuessList> for_position(Candidates candidates, const Symmetry& symmetry,
                                                StopPoller poller = {});

  /// Returns a list that serves for every subset of a position, so it uses only the symmetry of absent colours. It
  /// ignores `consistent`. May throw Stopped.
  std::shared_ptr<const GuessList> for_subsets(const Symmetry& symmetry, StopPoller poller = {});

  /// Returns the families for a FamilyQueue, or null if scanning `for_position` is as fast. May throw Stopped.
  const ColorFamilies* families_for(Candidates candidates, const Symmetry& symmetry, StopPoller poller = {});

  [[nodiscard]] bool consistent() const { return consistent_; }
  /// The number of guesses processed to build lists so far, which callers use as a measure of effort.
  [[nodiscard]] std::uint64_t guesses_laid_out() const { return laid_out_; }

 private:
  struct Entry {
    std::shared_ptr<const GuessList> list;
    double wasted = 0;  // time lost for lack of this list, in the units of `layout_cost`
  };
  struct Hash {
    std::size_t operator()(const SwapSymmetries& swaps) const;
  };

  std::shared_ptr<const GuessList> lowest_of(std::span<const CodeId> guesses, const Symmetry& symmetry,
                                             StopPoller poller);
  std::shared_ptr<const GuessList> kept_list(const SwapSymmetries& swaps, double secrets, StopPoller poller);

  const Board* board_;
  bool consistent_;
  std::size_t max_bytes_;
  std::atomic<std::uint64_t> laid_out_ = 0;
  std::mutex mutex_;
  std::unordered_map<SwapSymmetries, Entry, Hash> entries_;
  std::size_t bytes_ = 0;
  bool has_families_;
  std::uint64_t families_wanted_ = 0;
  std::optional<ColorFamilies> families_;
};

}  // namespace mastermind
