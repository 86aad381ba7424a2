#pragma once

#include <algorithm>
#include <vector>

#include "mastermind/kernel/kernels.hpp"
#include "mastermind/strategy/guess_lists.hpp"
#include "mastermind/tree/tree.hpp"
#include "support/boards.hpp"

namespace mastermind {

/// Returns the rules of each size (pegs, colours) under every feedback rule and repeat policy that can be played.
inline std::vector<Rules> every_variant(std::initializer_list<std::pair<int, int>> sizes) {
  std::vector<Rules> variants;
  for (const auto& [pegs, colors] : sizes) {
    for (const auto feedback : {FeedbackRule::pegs, FeedbackRule::positions, FeedbackRule::present,
                                FeedbackRule::present_each, FeedbackRule::placed}) {
      for (const auto repeats : {Repeats::both, Repeats::guess, Repeats::none}) {
        if (repeats == Repeats::both || pegs <= colors) variants.push_back(board(pegs, colors, feedback, repeats));
      }
    }
  }
  return variants;
}

/// Runs `check` once on each instruction set that this machine has.
template <typename Check>
void on_every_instruction_set(const Check& check) {
  const std::vector<std::string> names = instruction_sets();
  for (std::size_t index = 0; index < names.size(); ++index) {
    SCOPED_TRACE(names[index]);
    use_instruction_set(index);
    check();
  }
  use_instruction_set(0);
}

/// Whether, under these rules, the guesses for a small set are scanned by colour family. That begins only after a few
/// scans, so this function asks up to 20 times.
inline bool is_scanned_by_family(const Rules& rules) {
  const Board codes(rules);
  GuessLists lists(codes, false);
  for (int scan = 0; scan < 20; ++scan) {
    if (lists.families_for(codes.secrets().first(10), Symmetry::none(codes)) != nullptr) return true;
  }
  return false;
}

inline bool same_strategy(const StrategyNode& a, const StrategyNode& b) {
  return a.guess == b.guess && std::equal(a.next.begin(), a.next.end(), b.next.begin(), b.next.end(),
                                          [](const StrategyBranch& x, const StrategyBranch& y) {
                                            return x.answer == y.answer && same_strategy(x.node, y.node);
                                          });
}

}  // namespace mastermind
