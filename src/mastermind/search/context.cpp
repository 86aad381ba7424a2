#include "mastermind/search/context.hpp"

#include <algorithm>

#include "mastermind/search/proof_log.hpp"
#include "mastermind/strategy/heuristic.hpp"

namespace mastermind {
namespace {

// These constants only order guesses and divide up memory, so none of them can affect a proof.

/// A set of m secrets is estimated to take `1.25 + 0.29 * log2(m)` guesses each, and at least 2m - 1 in all. The
/// coefficients were tuned on lookahead totals for 5×8.
constexpr Cost estimate_per_secret = 1250;
constexpr Cost estimate_per_bit = 290;

/// The memory is divided into this many shares: one for the guess lists, and the rest for the transposition table.
constexpr std::size_t memory_shares = 4;

std::vector<Cost> estimate_totals(std::size_t largest, StopPoller poller) {
  std::vector<Cost> totals = heuristic_costs(Strategy::entropy, largest, poller);
  const Cost one_bit = heuristic_costs(Strategy::entropy, 2)[2] / 2;
  for (std::size_t size = 1; size <= largest; ++size) {
    poller.tick(10);
    const auto m = static_cast<Cost>(size);
    const Cost usual = estimate_per_secret * m + totals[size] / (one_bit / estimate_per_bit);
    totals[size] = size == 1 ? estimate_unit : std::max(usual, estimate_unit * (2 * m - 1));
  }
  return totals;
}

TranspositionTable::Key cache_key(const Node& node, int width) {
  constexpr int guesses_left_bits = 8;
  static_assert(unlimited < 1 << guesses_left_bits, "a proof needs different terms to have different keys");
  return {node.secrets, static_cast<std::uint32_t>(width << guesses_left_bits | node.guesses_left)};
}

}  // namespace

std::uint32_t count_answers(const Board& board) {
  const auto pegs = static_cast<std::uint32_t>(board.rules().pegs);
  if (board.rules().feedback == FeedbackRule::positions) return board.answer_range();
  if (board.rules().feedback == FeedbackRule::placed) return pegs + 1;
  // Any pair of counts can occur, except that exactly one wrong peg can be misplaced only under `present-each`.
  return (pegs + 1) * (pegs + 2) / 2 - (board.rules().feedback == FeedbackRule::present_each ? 0 : 1);
}

SearchContext::SearchContext(const Board& codes, bool consistent, const SearchOptions& search_options,
                             std::size_t largest, StopPoller poller)
    : board(codes),
      options(search_options),
      answers(count_answers(codes)),
      estimates(estimate_totals(largest, poller)),
      lists(codes, consistent, options.memory / memory_shares),
      cache(codes, options.uses(Pruning::cache) ? options.memory / memory_shares * (memory_shares - 1) : 0) {}

Node SearchContext::node_at(const Position& position, Candidates secrets) const {
  return {
      .secrets = secrets,
      .guesses_left = options.max_guesses == 0 ? unlimited : std::max(options.max_guesses - position.guesses_made, 0),
      .branching = answers + 1,
      .known_symmetry = options.uses(Pruning::symmetry) ? position.symmetry : Symmetry::none(board)};
}

bool SearchContext::look_up(const Node& node, int width, Bound& bound) {
  return node.log ? node.log->find(node, bound) : cache.find(cache_key(node, width), bound);
}

void SearchContext::store(Node& node, int width, const Bound& bound, bool by_symmetry) {
  if (node.log) {
    node.log->store(node, bound, by_symmetry);
  } else {
    cache.store(cache_key(node, width), bound);
  }
}

}  // namespace mastermind
