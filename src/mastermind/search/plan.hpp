#pragma once

#include <optional>
#include <vector>

#include "mastermind/search/searcher.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind {

/// A strategy in compact form: the guess for each set of three or more candidates, in depth-first order, with parts
/// ordered by their lowest codes. The rules determine the branches, and smaller sets simply play their lowest code.
using Plan = std::vector<CodeId>;

/// Returns the plan that reaches the total that `searcher` found for `node` at this width.
Plan plan_of(Searcher& searcher, const Board& board, Node& node, int width);

/// Returns the plan that always guesses the lowest candidate. It is poor, but needs no search. May throw Stopped.
Plan lowest_code_plan(const Board& board, Candidates secrets, StopPoller poller = {});

/// Replays a plan, and returns its total or its worst case, according to `objective`. Returns nothing if the plan does
/// not match the set, has an illegal guess or needs more than `guesses_left`. May throw Stopped.
std::optional<Cost> plan_cost(Objective objective, const Board& board, Candidates secrets, const Plan& plan,
                              int guesses_left, bool consistent, StopPoller poller = {});

/// Expands a valid plan for `secrets` into a tree, and applies `renaming` to it.
StrategyNode unfold_plan(const Board& board, Candidates secrets, const Plan& plan, const Renaming& renaming);

}  // namespace mastermind
