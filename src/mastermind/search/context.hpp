#pragma once

#include "mastermind/search/transposition_table.hpp"
#include "mastermind/search/node.hpp"
#include "mastermind/search/options.hpp"
#include "mastermind/search/size_bound.hpp"
#include "mastermind/strategy/guess_lists.hpp"
#include "mastermind/strategy/position.hpp"

namespace mastermind {

/// One guess, in the fixed point of estimates.
inline constexpr Cost estimate_unit = 1000;

/// No guess has more answers, the win included.
std::uint32_t count_answers(const Board& board);

/// What all the threads of one search share.
struct SearchContext {
  /// For sets of up to `largest` secrets. Throws Stopped.
  SearchContext(const Board& codes, bool consistent, const SearchOptions& search_options, std::size_t largest,
                Lookout lookout = {});

  [[nodiscard]] SizeBound size_bound(std::uint32_t branching) const { return {branching, answers}; }

  /// The node of a position that has candidates. `secrets` are those, kept for as long as the node.
  [[nodiscard]] Node node_at(const Position& position, Candidates secrets) const;

  /// One secret takes one guess and two take three. For more, see SizeBound.
  [[nodiscard]] Bound bound_by_size(const Node& node) const {
    const SizeBound least = size_bound(node.branching);
    if (node.guesses_left != unlimited && node.size() > least.capacity(node.guesses_left)) return {unsolvable};
    if (node.size() <= 2) return {node.size() == 1 ? 1 : 3, node.secrets.front(), 0, true};
    return {static_cast<std::int32_t>(options.uses(Pruning::part_sizes) ? least(node.secrets.size()) : node.size())};
  }

  const GuessList& guesses(Node& node, Lookout lookout = {}) {
    if (!node.guesses) node.guesses = lists.for_position(node.secrets, node.symmetry(), lookout);
    return *node.guesses;
  }

  /// Leaves `bound` as it is unless a search of this width has met the set.
  bool look_up(const Node& node, int width, Bound& bound);
  /// `by_symmetry`: the bound leaves out guesses that the symmetry of `node` makes lower.
  void store(Node& node, int width, const Bound& bound, bool by_symmetry);

  const Board& board;
  SearchOptions options;
  const std::uint32_t answers;  ///< No guess has more, the win included.
  const PartCosts estimates;    ///< The usual total of a set of each size, in `estimate_unit`s. It ranks guesses.
  GuessLists lists;
  TranspositionTable cache;
};

}  // namespace mastermind
