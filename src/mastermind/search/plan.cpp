#include "mastermind/search/plan.hpp"

#include <algorithm>

#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

Partition split_by(Splitter& splitter, Candidates secrets, CodeId guess) {
  splitter.poller().tick(300);
  Partition partition;
  splitter.load(secrets);
  splitter.split(guess, partition);
  return partition;
}

void add_solved(Searcher& searcher, Splitter& splitter, Node& node, int width, Cost beta, Plan& plan) {
  if (node.size() < 3) return;
  const Bound solved = searcher.solve(node, width, beta);
  plan.push_back(solved.guess);
  const Partition partition = split_by(splitter, node.secrets, solved.guess);
  for (const Part& part : partition.parts) {
    Node child = node.child(solved.guess, part.secrets);
    add_solved(searcher, splitter, child, width, solved.lower, plan);
  }
}

void add_lowest(Splitter& splitter, Candidates secrets, Plan& plan) {
  if (secrets.size() < 3) return;
  plan.push_back(secrets.front());
  const Partition partition = split_by(splitter, secrets, secrets.front());
  for (const Part& part : partition.parts) add_lowest(splitter, part.secrets, plan);
}

class PlanReader {
 public:
  PlanReader(const Board& board, const Plan& plan, StopPoller poller = {})
      : board_(&board), splitter_(board, poller), rest_(plan) {}

  [[nodiscard]] bool finished() const { return rest_.empty(); }
  /// Returns the fewest guesses left at any node that `total` has visited, counting that node's own guess.
  [[nodiscard]] int fewest_left() const { return fewest_left_; }

  Cost total(Candidates secrets, int guesses_left, bool consistent) {
    if (guesses_left == 0 || (secrets.size() >= 3 && rest_.empty())) return unsolvable;
    fewest_left_ = std::min(fewest_left_, guesses_left);
    if (secrets.size() == 1) return 1;
    const CodeId guess = next(secrets);
    const bool legal =
        consistent ? std::binary_search(secrets.begin(), secrets.end(), guess) : guess < board_->guess_count();
    if (!legal) return unsolvable;
    auto sum = static_cast<Cost>(secrets.size());
    const Partition partition = split_by(splitter_, secrets, guess);
    for (const Part& part : partition.parts) sum += total(part.secrets, guesses_left - 1, consistent);
    return std::min(sum, unsolvable);
  }

  StrategyNode unfold(Candidates secrets, const Renaming& renaming) {
    const CodeId guess = next(secrets);
    StrategyNode node{renaming(board_->code(guess))};
    if (secrets.size() == 1) return node;
    const Partition partition = split_by(splitter_, secrets, guess);
    node.next.reserve(partition.parts.size());
    for (const Part& part : partition.parts) {
      const Code secret = renaming(board_->code(part.secrets.front()));
      node.next.push_back({score(board_->rules().feedback, secret, node.guess), unfold(part.secrets, renaming)});
    }
    sort_branches(node);
    return node;
  }

 private:
  CodeId next(Candidates secrets) {
    if (secrets.size() < 3) return secrets.front();
    const CodeId guess = rest_.front();
    rest_ = rest_.subspan(1);
    return guess;
  }

  const Board* board_;
  Splitter splitter_;
  std::span<const CodeId> rest_;
  int fewest_left_ = unlimited;
};

}  // namespace

Plan plan_of(Searcher& searcher, const Board& board, Node& node, int width) {
  Plan plan;
  Splitter splitter(board, StopPoller(searcher.meter().work()));
  add_solved(searcher, splitter, node, width, unsolvable, plan);
  return plan;
}

Plan lowest_code_plan(const Board& board, Candidates secrets, StopPoller poller) {
  Plan plan;
  Splitter splitter(board, poller);
  add_lowest(splitter, secrets, plan);
  return plan;
}

std::optional<Cost> plan_cost(Objective objective, const Board& board, Candidates secrets, const Plan& plan,
                              int guesses_left, bool consistent, StopPoller poller) {
  PlanReader reader(board, plan, poller);
  const Cost total = reader.total(secrets, guesses_left, consistent);
  if (total >= unsolvable || !reader.finished()) return std::nullopt;
  return objective == Objective::total ? total : guesses_left - reader.fewest_left() + 1;
}

StrategyNode unfold_plan(const Board& board, Candidates secrets, const Plan& plan, const Renaming& renaming) {
  return PlanReader(board, plan).unfold(secrets, renaming);
}

}  // namespace mastermind
