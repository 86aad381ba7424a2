#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mastermind/search/plan.hpp"
#include "mastermind/strategy/family_queue.hpp"

namespace mastermind {

/// Decides whether a set can always be won in its guesses left. One part that cannot refutes a guess, and one guess
/// that works ends the search, so it is far quicker than a search for totals. With a width it tries only that many
/// guesses in each set, and its "no" proves nothing. Its guess depends on the set, the limit and the width alone. One
/// for each thread.
class DepthLimitedSearcher {
 public:
  /// `families` may be null.
  DepthLimitedSearcher(SearchContext& context, const ColorFamilies* families)
      : context_(&context), families_(families), picker_(context), scanner_(context.board) {}

  /// A guess that wins in time.
  std::optional<CodeId> solve(Node& node, int width);

  /// The guesses that leave no part too large, but for equivalent ones, most promising first.
  std::vector<CodeId> feasible_guesses(Node& node, int width);

  /// Whether `guess` wins in time. If not, and proofs are kept, `why_not` gets the part of a certificate that shows it.
  bool wins_with(Node& node, CodeId guess, int width, std::string* why_not = nullptr);

  /// The plan behind a guess that wins in time.
  Plan plan(Node& node, CodeId guess, int width);

  /// It may throw Stopped out of any call.
  Meter& meter() { return picker_.meter(); }

 private:
  struct Level {
    Splitter splitter;
    std::vector<CodeId> secrets{};
  };

  [[nodiscard]] Cost part_capacity(const Node& node) const;
  const GuessList& load(Node& node, Cost capacity);
  Splitter& splitter_for(const Node& node);
  Partition split(const Node& node, CodeId guess);
  std::optional<CodeId> best_candidate(const Node& node);
  std::optional<CodeId> perfect_split(Node& node);
  void add_to_plan(Node& node, CodeId guess, int width, Plan& plan);

  SearchContext* context_;
  const ColorFamilies* families_;
  GuessPicker picker_;
  Scanner scanner_;
  FamilyQueue queue_;
  std::map<int, Level> levels_;          // by guesses left
  ExcessCosts excesses_;
};

}  // namespace mastermind
