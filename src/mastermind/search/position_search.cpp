#include "mastermind/search/position_search.hpp"

#include <algorithm>

namespace mastermind {
namespace {

// These constants divide up a budget. They decide whether a proof finishes, but never what it proves.

constexpr std::size_t position_memory = std::size_t{256} << 20;
/// The most effort allowed for the first scan of all guesses, which is about the time that a move by sampling takes.
constexpr std::uint64_t longest_first_look = 500'000'000;

/// A set with at most this many secrets per answer is usually solved exactly within `quick_proof_budget`.
constexpr std::size_t most_secrets_per_answer_to_prove_at_once = 2;
constexpr std::uint64_t quick_proof_budget = PositionSearch::move_budget / 8;
constexpr std::uint64_t timed_proof_budget = 10 * PositionSearch::move_budget;
/// The remaining budget is divided into this many shares, of which a proof must leave one for lookahead.
constexpr std::uint64_t budget_shares = 4;
/// A proof costs at least this many times as much as the narrowest search.
constexpr std::uint64_t least_proof_ratio = 4;

}  // namespace

bool is_slow_to_assess(const Board& board, bool consistent, const Position& position, StopPoller poller) {
  const auto is_slow = [&](std::size_t guesses) {
    const std::uint64_t per_block = effort_to_measure_block(position.candidates.size(), count_answers(board));
    return guesses * per_block / block_guesses > longest_first_look;
  };
  return is_slow(board.guess_count()) &&
         is_slow(
             GuessLists(board, consistent).for_position(position.candidates, position.symmetry, poller)->ids().size());
}

PositionSearch::PositionSearch(const Board& board, bool consistent, std::size_t largest, StopPoller poller)
    : context_(board, consistent, {.memory = position_memory, .has_budget = true}, largest, poller),
      searcher_(context_) {}

/// Searches at one width, and updates `best`. Returns false if the budget ran out or a stop came first.
bool PositionSearch::improve(Assessment& best, Node node, int width, std::uint64_t budget, const Work& work) {
  searcher_.meter().watch(&work, budget);
  try {
    const Cost beta = best.width == 0 ? unsolvable : best.total;
    const Bound bound = searcher_.solve(node, width, beta);
    if (bound.lower < beta) best = {bound.guess, bound.lower, false, 0};
    best.width = std::max({best.width, width, 1});
    best.exact = width == exhaustive;
    return true;
  } catch (const Stopped&) {
    return false;
  }
}

Assessment PositionSearch::assess(const Position& position, std::uint64_t budget, const Work& work, int widest) {
  Node node = context_.node_at(position, position.candidates);
  if (const Bound bound = context_.bound_by_size(node); bound.exact) return {bound.guess, bound.lower, true, 1};
  const std::uint64_t end = spent() + budget;
  const auto left = [&] { return end - std::min(end, spent()); };

  Assessment best{};
  const bool small = node.secrets.size() <= most_secrets_per_answer_to_prove_at_once * context_.answers;
  if (small && improve(best, node, exhaustive, quick_proof_budget, work)) return best;
  searcher_.meter().watch(&work);
  std::vector<ScoredMove> first;
  searcher_.picker().list_best(node, 1, first);
  best = {first.front().guess, node.size() + first.front().score / estimate_unit, false, 0};

  // A proof is tried once, with most of the budget, unless the cost of the narrowest search shows that it cannot
  // finish.
  const std::uint64_t before = spent();
  if (!improve(best, node, 1, left(), work)) return best;
  const bool timed = budget >= Meter::no_budget && work.has_deadline;
  const std::uint64_t proof_budget = timed ? timed_proof_budget : left() / budget_shares * (budget_shares - 1);
  if (widest == exhaustive && spent() - before < proof_budget / least_proof_ratio &&
      improve(best, node, exhaustive, proof_budget, work)) {
    return best;
  }
  const int last = widest == exhaustive ? widest_useful : widest;
  for (int width = 1; width < last;) {
    width = std::min(wider_than(width), last);
    if (!improve(best, node, width, left(), work)) return best;
  }
  if (widest == exhaustive) improve(best, node, exhaustive, left(), work);
  return best;
}

}  // namespace mastermind
