#include "mastermind/search/opening_search.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace mastermind {

OpeningSearch::OpeningSearch(const Board& board, const SearchStart& start, const SearchOptions& options, Work work)
    : context_(board, start.consistent, options, start.position.candidates.size(), work),
      work_(std::move(work)),
      secrets_(start.position.candidates),
      root_(context_.node_at(start.position, secrets_)),
      openings_(start.rows.empty() || start.first ? list_openings(context_, root_, start.first, work_)
                                                  : std::vector{played_opening(context_, root_, start.rows.back())}) {}

const Opening& OpeningSearch::leader() const {
  return *std::min_element(openings_.begin(), openings_.end(),
                           [](const Opening& a, const Opening& b) { return a.total() < b.total(); });
}

Cost OpeningSearch::lower_bound() const {
  Cost lower = unsolvable;
  for (const Opening& opening : openings_) lower = std::min(lower, opening.lower());
  return lower;
}

Node OpeningSearch::node_of(const SubPosition& position) {
  return openings_.front().is_played ? root_ : root_.child(context_.board.id(position.row.guess), position.secrets);
}

std::optional<Cost> OpeningSearch::replay(const SubPosition& position, const Plan& plan) {
  return plan_cost(context_.options.objective, context_.board, position.secrets, plan, node_of(position).guesses_left,
                   context_.lists.consistent(), work_);
}

void OpeningSearch::adopt(SubPosition& position, Plan plan) {
  const std::optional<Cost> cost = replay(position, plan);
  if (!cost) throw std::logic_error("a plan that the search found does not win every game");
  position.result.merge({.total = *cost, .plan = std::move(plan)});
}

void OpeningSearch::ensure_strategy() {
  if (leader().total() < unsolvable) return;
  for (SubPosition& part : openings_.front().parts) {
    poller_.tick(200 * part.secrets.size());
    Plan plan = lowest_code_plan(context_.board, part.secrets, work_);
    // This plan may exceed a limit on guesses, in which case it is dropped.
    if (const auto cost = replay(part, plan)) part.result.merge({.total = *cost, .plan = std::move(plan)});
  }
}

}  // namespace mastermind
