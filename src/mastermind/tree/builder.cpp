#include "mastermind/tree/builder.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "mastermind/rules/notation.hpp"
#include "mastermind/tree/read.hpp"
#include "mastermind/tree/readers.hpp"

namespace mastermind {

TreeBuilder::TreeBuilder(std::string_view text, Rules rules, Work work)
    : text_(text), rules_(std::move(rules)), work_(std::move(work)), branches_(1), open_{0} {}

void TreeBuilder::open(const Feedback& answer, std::size_t offset) {
  constexpr std::size_t nodes_between_reports = 1 << 14;
  if (rules_.is_win(answer)) throw error_at(text_, offset, Message("tree.winning_branch"));
  if (open_.size() == max_strategy_depth) {
    throw error_at(text_, offset, Message("tree.too_deep").with("limit", max_strategy_depth));
  }
  if (++nodes_ > max_strategy_nodes) {
    throw error_at(text_, offset, Message("tree.too_many_nodes").with("limit", max_strategy_nodes));
  }
  if (nodes_ % nodes_between_reports == 0) {
    if (work_.stop_requested()) throw Stopped();
    work_.report(static_cast<double>(offset) / static_cast<double>(text_.size()));
  }
  open_.push_back(branches_.size());
  branches_.push_back({{answer, {}}, offset});
}

void TreeBuilder::set_guess(const Code& guess, std::size_t offset) {
  if (!is_legal(rules_, guess, Role::guess)) {
    throw error_at(text_, offset, Message("tree.repeat_in_guess").with("guess", to_text(rules_, guess)));
  }
  branches_[open_.back()].branch.node.guess = guess;
}

void TreeBuilder::close() {
  const auto parent = branches_.begin() + static_cast<std::ptrdiff_t>(open_.back());
  const auto children = parent + 1;
  std::sort(children, branches_.end(), [](const PlacedBranch& a, const PlacedBranch& b) {
    return std::tie(a.branch.answer, a.offset) < std::tie(b.branch.answer, b.offset);
  });
  std::vector<StrategyBranch>& next = parent->branch.node.next;
  next.reserve(static_cast<std::size_t>(branches_.end() - children));
  for (auto child = children; child != branches_.end(); ++child) {
    if (!next.empty() && next.back().answer == child->branch.answer) {
      throw error_at(text_, child->offset,
                     Message("tree.duplicate_branch").with("answer", to_text(rules_, child->branch.answer)));
    }
    next.push_back(std::move(child->branch));
  }
  branches_.erase(children, branches_.end());
  open_.pop_back();
}

StrategyTree TreeBuilder::finish() { return {rules_, std::move(branches_.front().branch.node)}; }

}  // namespace mastermind
