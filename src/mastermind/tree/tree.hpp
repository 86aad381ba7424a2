#pragma once

#include <span>
#include <vector>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// A branch of a StrategyNode. It is a template only to delay its instantiation until the node type is complete, which
/// clang requires for the default value of `next`.
template <typename Node>
struct BranchTo {
  Feedback answer;
  Node node;
};

/// A guess, and what to play after each answer to it. The winning answer has no branch.
struct StrategyNode {
  Code guess;
  std::vector<BranchTo<StrategyNode>> next{};  ///< Sorted by increasing answer.
};

using StrategyBranch = BranchTo<StrategyNode>;

/// A complete strategy, from the first guess or from a mid-game position, to every win.
struct StrategyTree {
  Rules rules;
  StrategyNode root;
  std::vector<Row> rows{};  ///< The rows already played, if any. The strategy covers the secrets that fit them.
};

/// Sorts the branches of one node by answer, as StrategyNode requires.
void sort_branches(StrategyNode& node);

/// Returns the node that `rows` lead to from `root`, or null if they leave the strategy.
const StrategyNode* follow(const StrategyNode& root, std::span<const Row> rows);

/// Returns the node reached by the rows of a whole game, or null if they do not start with `tree.rows` or leave the
/// strategy.
const StrategyNode* follow_game(const StrategyTree& tree, std::span<const Row> rows);

}  // namespace mastermind
