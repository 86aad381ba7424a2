#include "mastermind/tree/verify.hpp"

#include <algorithm>
#include <stdexcept>

#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/count.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

/// Returns whether some secret fits `path`. On a board too large to list, it assumes that one does.
bool is_reached(const Rules& rules, std::span<const Row> path) {
  if (!is_listable(rules)) return true;
  Code secret = first_code(rules, Role::secret);
  while (!is_consistent(rules.feedback, secret, path)) {
    if (!next_code(rules, Role::secret, secret)) return false;
  }
  return true;
}

void require_consistent_below(const Rules& rules, const StrategyNode& node, std::vector<Row>& path) {
  if (!is_legal(rules, node.guess, Role::secret) || !is_consistent(rules.feedback, node.guess, path)) {
    if (!is_reached(rules, path)) return;
    std::vector<Message> rows;
    for (const Row& row : path) rows.push_back(Message::text(to_text(rules, row)));
    const Message refusal(path.empty() ? "tree.inconsistent_opening" : "tree.inconsistent");
    throw Error(refusal.with("guess", to_text(rules, node.guess)).with("rows", Message::all_of(rows)));
  }
  for (const StrategyBranch& branch : node.next) {
    path.push_back({node.guess, branch.answer});
    require_consistent_below(rules, branch.node, path);
    path.pop_back();
  }
}

}  // namespace

bool replay(const StrategyTree& tree, const Code& secret, std::vector<Row>& path) {
  path.clear();
  for (const StrategyNode* node = &tree.root;;) {
    const Feedback answer = score(tree.rules.feedback, secret, node->guess);
    path.push_back({node->guess, answer});
    if (!is_legal(tree.rules, node->guess, Role::guess)) return false;
    if (node->guess == secret) return true;
    const auto branch = std::partition_point(node->next.begin(), node->next.end(),
                                             [&](const StrategyBranch& other) { return other.answer < answer; });
    if (branch == node->next.end() || branch->answer != answer) return false;
    node = &branch->node;
  }
}

Verdict verify(const StrategyTree& tree, const Work& work) {
  constexpr std::uint64_t games_between_reports = 1 << 14;
  require_listable(tree.rules);
  const double secrets = count_codes(tree.rules, Role::secret);
  Totals totals;
  std::vector<Row> path;
  std::uint64_t games = 0;
  Code secret = first_code(tree.rules, Role::secret);
  for (bool more = true; more; more = next_code(tree.rules, Role::secret, secret)) {
    if (is_consistent(tree.rules.feedback, secret, tree.rows)) {
      if (!replay(tree, secret, path)) return {totals, Failure{secret, path}};
      totals.add_game(path.size());
    }
    if (++games % games_between_reports != 0) continue;
    if (work.stop_requested()) throw Stopped();
    work.report(static_cast<double>(games) / secrets);
  }
  if (totals.games() == 0) throw NoCodeFits();
  return {totals, std::nullopt};
}

Totals totals_of(const StrategyTree& tree, const Work& work) {
  const Verdict verdict = verify(tree, work);
  if (verdict.failure) throw std::logic_error(describe(tree.rules, *verdict.failure).in(Language::english));
  return verdict.totals;
}

void require_consistent(const StrategyTree& tree) {
  std::vector<Row> path = tree.rows;
  require_consistent_below(tree.rules, tree.root, path);
}

Message describe(const Rules& rules, const Failure& failure) {
  const Row& last = failure.path.back();
  return Message(is_legal(rules, last.guess, Role::guess) ? "tree.no_branch" : "tree.illegal_on_path")
      .with("secret", to_text(rules, failure.secret))
      .with("number", failure.path.size())
      .with("guess", to_text(rules, last.guess))
      .with("answer", to_text(rules, last.feedback));
}

}  // namespace mastermind
