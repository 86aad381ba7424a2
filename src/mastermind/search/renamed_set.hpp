#pragma once

#include <optional>
#include <vector>

#include "mastermind/search/context.hpp"

namespace mastermind {

/// Pruning::renamed_sets. A set with its pegs and colours renamed, in a way that usually gives the same result for all
/// the sets that are renamings of each other. Under that name, they share their bounds.
///
/// Why it is sound: under every rule, a strategy renamed in the same way solves the new set in as many guesses, so the
/// two have the same total and the same branching. Which renaming is chosen decides only how often two sets meet. A
/// certificate has no words for it, so it is off where proofs are kept.
class RenamedSet {
 public:
  /// Unless it is `wanted` and would pay, it knows nothing and keeps nothing.
  RenamedSet(SearchContext& context, const Node& node, bool wanted);

  /// The bound is never exact, and its guess is any candidate.
  std::optional<Bound> look_up();
  void store(std::int32_t lower, std::uint32_t branching);

 private:
  [[nodiscard]] Node as_node() const { return {.secrets = secrets_, .guesses_left = node_->guesses_left}; }

  SearchContext* context_;
  const Node* node_;
  std::vector<CodeId> secrets_;
};

}  // namespace mastermind
