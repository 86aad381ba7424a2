#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "mastermind/kernel/scanner.hpp"
#include "mastermind/search/context.hpp"

namespace mastermind {

/// Implements Pruning::shortlists. It sorts the guesses by decreasing branching factor on one set (see Bound), to speed
/// up the evaluation of that set's parts. Ties keep their order. Each thread needs its own Shortlist.
///
/// Why it is sound: a guess never branches more on a part than on the whole set. Once a scan of a part has found some
/// branching factor, it can skip every guess that has a lower one on the whole, which is about nine in ten.
class Shortlist {
 public:
  /// One block of consecutive guesses of the sorted list.
  struct Block {
    GuessList guesses;
    int branching;  ///< The branching factor of the first guess, which is the highest in the block.
  };

  static bool suits(const SearchContext& context) {
    const SearchOptions& options = context.options;
    return options.uses(Pruning::shortlists) && options.uses(Pruning::most_parts) && !context.lists.consistent();
  }

  /// Call this before evaluating each `part` of `whole`. It ranks the guesses once those evaluations have cost enough
  /// to repay the work, and returns whether they are ranked.
  bool prepare(SearchContext& context, Node& whole, const Node& part, Scanner& scanner);

  /// Returns a block, or null if none of its guesses reaches `least_branching`. Blocks must be requested in order, and
  /// are laid out on first use.
  const Block* block(std::size_t index, int least_branching);

 private:
  void rank_next_branching();

  const Board* board_ = nullptr;
  std::size_t secrets_evaluated_ = 0;
  std::shared_ptr<const GuessList> all_;
  std::vector<BlockParts> parts_;  // the part counts for each block of `all_`
  int digits_ = 0;
  int next_branching_ = 0;
  std::vector<CodeId> ranked_;
  std::vector<int> branchings_;  // the branching factor of the first guess of each block
  std::deque<Block> blocks_;
};

}  // namespace mastermind
