#include "mastermind/strategy/grow.hpp"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <utility>

#include "mastermind/base/parallel.hpp"
#include "mastermind/kernel/splitter.hpp"

namespace mastermind {
namespace {

/// A node of the tree whose guess has not been chosen yet.
struct UnexpandedNode {
  StrategyNode* node;
  Position position;
};

class TreeExpander {
 public:
  TreeExpander(const Board& board, const Chooser& choose, const Work& work)
      : board_(&board), choose_(&choose), work_(&work), splitters_(thread_count(work.threads), Splitter(board)) {}

  /// Chooses a node's guess and creates its branches. Returns the children that still have several candidates.
  std::vector<UnexpandedNode> expand(const UnexpandedNode& pending, int worker) {
    if (pending.position.candidates.size() > 100 && work_->stop_requested()) throw Stopped();
    const CodeId guess = (*choose_)(pending.position, worker);
    Partition partition;
    Splitter& splitter = splitters_[worker];
    splitter.watch(work_);
    splitter.load(pending.position.candidates);
    splitter.split(guess, partition);
    std::sort(partition.parts.begin(), partition.parts.end(), [&](const Part& a, const Part& b) {
      splitter.poller().tick(100);
      return board_->feedback(a.answer) < board_->feedback(b.answer);
    });

    pending.node->guess = board_->code(guess);
    pending.node->next.reserve(partition.parts.size());
    std::vector<UnexpandedNode> frontier;
    for (const Part& part : partition.parts) {
      splitter.poller().tick(200 + 10 * part.secrets.size() + 20 * pending.position.symmetry.renaming_count());
      pending.node->next.push_back({board_->feedback(part.answer), {board_->code(part.secrets.front())}});
      if (part.secrets.size() > 1)
        frontier.push_back({&pending.node->next.back().node, {pending.position, guess, part.secrets}});
    }
    return frontier;
  }

  void expand_fully(const UnexpandedNode& pending, int worker) {
    for (const UnexpandedNode& next : expand(pending, worker)) expand_fully(next, worker);
  }

 private:
  const Board* board_;
  const Chooser* choose_;
  const Work* work_;
  std::vector<Splitter> splitters_;
};

}  // namespace

StrategyNode grow_tree(const Board& board, const Position& start, const Chooser& choose, const Work& work) {
  if (start.candidates.size() == 1) return {board.code(start.candidates.front())};
  TreeExpander expander(board, choose, work);
  StrategyNode root;
  // Each round expands the large positions by one level and finishes the small ones, which keeps threads evenly loaded.
  const std::size_t small = start.candidates.size() / 200;
  std::atomic<std::size_t> finished = 0;
  for (std::vector<UnexpandedNode> frontier{{&root, start}}; !frontier.empty();) {
    std::sort(frontier.begin(), frontier.end(), [](const UnexpandedNode& a, const UnexpandedNode& b) {
      return a.position.candidates.size() > b.position.candidates.size();
    });
    std::vector<std::vector<UnexpandedNode>> children(frontier.size());
    parallel_for(work.threads, frontier.size(), [&](std::size_t item, int worker) {
      if (work.stop_requested()) throw Stopped();
      const std::size_t size = frontier[item].position.candidates.size();
      if (size > small) {
        children[item] = expander.expand(frontier[item], worker);
      } else {
        expander.expand_fully(frontier[item], worker);
        work.report(static_cast<double>(finished += size) / static_cast<double>(start.candidates.size()));
      }
    });
    frontier.clear();
    for (std::vector<UnexpandedNode>& some : children)
      std::move(some.begin(), some.end(), std::back_inserter(frontier));
  }
  return root;
}

}  // namespace mastermind
