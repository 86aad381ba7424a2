#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "mastermind/strategy/color_families.hpp"
#include "mastermind/strategy/symmetry.hpp"

namespace mastermind {

/// Gives each position the guesses worth weighing. Laying a list out costs as much as weighing it against a few
/// hundred secrets, so lists are kept, and shared by positions with the same symmetry. Threads may share it.
class GuessLists {
 public:
  /// With `consistent`, only candidates may be guessed.
  GuessLists(const Board& board, bool consistent, std::size_t max_bytes = std::size_t{256} << 20);

  /// Holds at least the lowest of each family of equivalent guesses. Throws Stopped.
  std::shared_ptr<const GuessList> for_position(Candidates candidates, const Symmetry& symmetry, Lookout lookout = {});

  /// Holds the lowest of each family of guesses that are equivalent on every subset of a position, whether or not
  /// they are candidates. Throws Stopped.
  std::shared_ptr<const GuessList> for_subsets(const Symmetry& symmetry, Lookout lookout = {});

  /// Null where a FamilyQueue would be no quicker than `for_position`. Throws Stopped.
  const ColorFamilies* families_for(Candidates candidates, const Symmetry& symmetry, Lookout lookout = {});

  [[nodiscard]] bool consistent() const { return consistent_; }
  /// In all the lists made so far: a measure of the work done here.
  [[nodiscard]] std::uint64_t guesses_laid_out() const { return laid_out_; }

 private:
  struct Entry {
    std::shared_ptr<const GuessList> list;
    double wasted = 0;  // on weighing the whole list instead, in secrets weighed against this one
  };
  struct Hash {
    std::size_t operator()(const SwapSymmetries& swaps) const;
  };

  std::shared_ptr<const GuessList> lowest_of(std::span<const CodeId> guesses, const Symmetry& symmetry,
                                             Lookout lookout);
  std::shared_ptr<const GuessList> kept_list(const SwapSymmetries& swaps, double secrets, Lookout lookout);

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
