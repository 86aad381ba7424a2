#pragma once

#include "mastermind/search/node.hpp"
#include "mastermind/search/options.hpp"
#include "mastermind/search/size_bound.hpp"
#include "mastermind/search/transposition_table.hpp"
#include "mastermind/strategy/guess_lists.hpp"
#include "mastermind/strategy/position.hpp"

namespace mastermind {

/// Estimates are in fixed point, and this value stands for one guess.
inline constexpr Cost estimate_unit = 1000;

/// Returns an upper bound on the number of different answers to one guess, including the win.
std::uint32_t count_answers(const Board& board);

/// The tables and options that all the threads of one search share.
struct SearchContext {
  /// Prepares for sets of up to `largest` secrets. May throw Stopped.
  SearchContext(const Board& codes, bool consistent, const SearchOptions& search_options, std::size_t largest,
                StopPoller poller = {});

  [[nodiscard]] SizeBound size_bound(std::uint32_t branching) const { return {branching, answers}; }

  /// Returns the root node for a position. `secrets` must be its candidates, not empty, and must outlive the node.
  [[nodiscard]] Node node_at(const Position& position, Candidates secrets) const;

  /// Bounds a set's total from its size alone. One secret takes 1 guess and two take 3; SizeBound handles larger sets.
  [[nodiscard]] Bound bound_by_size(const Node& node) const {
    const SizeBound least = size_bound(node.branching);
    if (node.guesses_left != unlimited && node.size() > least.capacity(node.guesses_left)) return {unsolvable};
    if (node.size() <= 2) return {node.size() == 1 ? 1 : 3, node.secrets.front(), 0, true};
    return {static_cast<std::int32_t>(options.uses(Pruning::part_sizes) ? least(node.secrets.size()) : node.size())};
  }

  const GuessList& guesses(Node& node, StopPoller poller = {}) {
    if (!node.guesses) node.guesses = lists.for_position(node.secrets, node.symmetry(), poller);
    return *node.guesses;
  }

  /// Returns whether a search of this width has stored a bound for the set, and sets `bound` only if it has.
  bool look_up(const Node& node, int width, Bound& bound);
  /// Stores a bound. Pass `by_symmetry` if the search skipped guesses by the node's symmetry, which a proof must then
  /// cite.
  void store(Node& node, int width, const Bound& bound, bool by_symmetry);

  const Board& board;
  SearchOptions options;
  const std::uint32_t answers;  ///< The result of `count_answers` for this board.
  const PartCosts estimates;    ///< The typical total for each size of set, in `estimate_unit`s, used to order guesses.
  GuessLists lists;
  TranspositionTable cache;
};

}  // namespace mastermind
