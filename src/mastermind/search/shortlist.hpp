#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "mastermind/kernel/scanner.hpp"
#include "mastermind/search/context.hpp"

namespace mastermind {

/// Pruning::shortlists. The guesses in falling order of the branching that they give one set (see Bound), for the surveys
/// of its parts. Guesses of equal branching keep their own order.
///
/// Why it is sound: no guess spreads a part more than it spreads the whole, so a evaluate that has found a guess of some
/// branching can ignore all those that give the whole less. They are some nine in ten. One for each thread.
class Shortlist {
 public:
  /// Some guesses that come next in the order.
  struct Block {
    GuessList guesses;
    int branching;  ///< Of the first. No later one has more.
  };

  static bool suits(const SearchContext& context) {
    const SearchOptions& options = context.options;
    return options.uses(Pruning::shortlists) && options.uses(Pruning::most_parts) && !context.lists.consistent();
  }

  /// Called before each evaluate of a `part` of `whole`. It ranks the guesses once the surveys have cost enough to repay
  /// that, and says whether they are ranked.
  bool prepare(SearchContext& context, Node& whole, const Node& part, Scanner& scanner);

  /// Null if none of its guesses has `least_branching`. Blocks are asked for in order, and laid out when first needed.
  const Block* block(std::size_t index, int least_branching);

 private:
  void rank_next_branching();

  const Board* board_ = nullptr;
  std::size_t secrets_evaluated_ = 0;
  std::shared_ptr<const GuessList> all_;
  std::vector<BlockParts> parts_;  // for each block of `all_`
  int digits_ = 0;
  int next_branching_ = 0;
  std::vector<CodeId> ranked_;
  std::vector<int> branchings_;  // of the guess that starts each block
  std::deque<Block> blocks_;
};

}  // namespace mastermind
