#include "mastermind/search/proof_words.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

namespace mastermind {
namespace {

template <typename Numbers>
std::string as_letters(const Numbers& numbers, int count) {
  std::string word;
  for (int i = 0; i < count; ++i) word += static_cast<char>('A' + numbers[i]);
  return word;
}

/// Returns generators of all the permutations of `colors`: a swap of two of them, and a rotation of them all.
std::vector<Renaming> shuffles_of(std::uint32_t colors) {
  std::vector<Color> listed;
  for (; colors != 0; colors &= colors - 1) listed.push_back(static_cast<Color>(std::countr_zero(colors)));
  std::vector<Renaming> shuffles;
  for (std::size_t turned = 2; turned <= listed.size(); turned = std::max(turned + 1, listed.size())) {
    Renaming& shuffle = shuffles.emplace_back(Renaming::identity());
    for (std::size_t i = 0; i < turned; ++i) shuffle.to_color[listed[i]] = listed[(i + 1) % turned];
  }
  return shuffles;
}

/// Returns the map that sends all of `colors` to the lowest of them, or nothing if there are fewer than two.
std::vector<Renaming> merger_of(std::uint32_t colors) {
  if (std::popcount(colors) < 2) return {};
  Renaming merger = Renaming::identity();
  for (std::uint32_t rest = colors; rest != 0; rest &= rest - 1) {
    merger.to_color[std::countr_zero(rest)] = static_cast<Color>(std::countr_zero(colors));
  }
  return {merger};
}

/// Returns generators of the peg symmetries. The renamings are sorted, so those that fix the first k pegs come before
/// the others. A renaming is therefore needed only if those kept so far cannot bring the same peg to the first place
/// that it changes.
std::vector<Renaming> peg_moves(int pegs, const Symmetry& symmetry) {
  std::vector<Renaming> moves;
  std::vector<int> orbit(pegs);
  std::iota(orbit.begin(), orbit.end(), 0);
  for (const Renaming& renaming : symmetry.renamings()) {
    int moved = 0;
    while (renaming.from_peg[moved] == moved) ++moved;
    if (orbit[moved] == orbit[renaming.from_peg[moved]]) continue;
    moves.push_back(renaming);
    for (int peg = 0; peg < pegs; ++peg) {
      std::replace(orbit.begin(), orbit.end(), int{orbit[peg]}, int{orbit[renaming.from_peg[peg]]});
    }
  }
  for (int peg = 0; peg < pegs && symmetry.renamings().empty(); ++peg) {
    if (const int distance = symmetry.swaps().twin_distance[peg]; distance != 0) {
      Renaming& swap = moves.emplace_back(Renaming::identity());
      std::swap(swap.from_peg[peg], swap.from_peg[peg - distance]);
    }
  }
  return moves;
}

/// Formats a map that applies the colours of `renaming` to one peg, and leaves the other pegs alone.
std::string word_at_peg(const Rules& rules, int peg, const Renaming& renaming) {
  const Renaming same = Renaming::identity();
  std::string word = as_letters(same.from_peg, rules.pegs);
  for (int i = 0; i < rules.pegs; ++i) word += '/' + as_letters((i == peg ? renaming : same).to_color, rules.colors());
  return word;
}

}  // namespace

std::string proof_word(const Code& code) { return as_letters(code, code.size()); }

std::string proof_word(const Rules& rules, const Renaming& renaming) {
  return as_letters(renaming.from_peg, rules.pegs) + '/' + as_letters(renaming.to_color, rules.colors());
}

std::string symmetry_words(const Rules& rules, const Symmetry& symmetry) {
  const SwapSymmetries& swaps = symmetry.swaps();
  std::string words;
  for (const auto& maps : {peg_moves(rules.pegs, symmetry), shuffles_of(swaps.unused),
                           rules.may_repeat(Role::guess) ? merger_of(swaps.absent) : shuffles_of(swaps.absent)}) {
    for (const Renaming& map : maps) words += ' ' + proof_word(rules, map);
  }
  for (int peg = 0; peg < std::ssize(symmetry.colors_by_peg()); ++peg) {
    const Symmetry::PegColors& colors = symmetry.colors_by_peg()[peg];
    for (const auto& maps : {shuffles_of(colors.unplayed), merger_of(colors.absent)}) {
      for (const Renaming& map : maps) words += ' ' + word_at_peg(rules, peg, map);
    }
  }
  return words;
}

std::string set_words(const Board& board, const Node& node, int skipped) {
  std::vector<CodeId> path;
  for (const Node* step = &node; step->parent != nullptr; step = step->parent) path.push_back(step->last_guess);
  std::string words = proof_word(board.code(node.secrets.front()));
  for (auto guess = path.rbegin() + skipped; guess != path.rend(); ++guess)
    words += ' ' + proof_word(board.code(*guess));
  return words;
}

std::string lemma_words(const Board& board, const Node& node, Cost bound, int skipped) {
  return (bound >= unsolvable ? "never" : std::to_string(bound)) + ' ' +
         std::to_string(node.guesses_left == unlimited ? 0 : node.guesses_left) + ' ' + std::to_string(node.branching) +
         ' ' + set_words(board, node, skipped);
}

}  // namespace mastermind
