#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mastermind/search/plan.hpp"
#include "mastermind/strategy/family_queue.hpp"

namespace mastermind {

/// Decides whether a set can always be won within its guesses left. One failing part refutes a guess, and one working
/// guess ends the search, so this is much faster than a search for totals. With a width, it tries only that many
/// guesses in each set, so a failure proves nothing. The guess found depends only on the set, the limit and the width.
/// Each thread needs its own searcher.
class DepthLimitedSearcher {
 public:
  /// `families` may be null, which turns off Pruning::families.
  DepthLimitedSearcher(SearchContext& context, const ColorFamilies* families)
      : context_(&context), families_(families), picker_(context), scanner_(context.board) {}

  /// Returns a guess that wins within the guesses left, or nothing if none was found.
  std::optional<CodeId> solve(Node& node, int width);

  /// Returns the guesses that leave no part too large to win in time, up to symmetry, most promising first.
  std::vector<CodeId> feasible_guesses(Node& node, int width);

  /// Returns whether `guess` wins in time. If it does not and proofs are kept, `why_not` receives the refutation, as a
  /// part of a certificate.
  bool wins_with(Node& node, CodeId guess, int width, std::string* why_not = nullptr);

  /// Returns the plan that starts with `guess`, which must be known to win in time.
  Plan plan(Node& node, CodeId guess, int width);

  /// The meter that limits this searcher. When it runs out, any call may throw Stopped.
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
  std::map<int, Level> levels_;  // indexed by guesses left
  ExcessCosts excesses_;
};

}  // namespace mastermind
