#pragma once

#include <optional>
#include <vector>

#include "mastermind/search/context.hpp"

namespace mastermind {

/// Implements Pruning::renamed_sets. It renames a set's pegs and colours to a nearly canonical form, so that sets that
/// are renamings of each other usually share one entry in the transposition table.
///
/// Why it is sound: under every rule, a renamed strategy solves the renamed set in as many guesses, so both sets have
/// the same total and branching factor. The choice of renaming affects only how often two sets share an entry.
/// Certificates cannot express this rule, so it is off when proofs are kept.
class RenamedSet {
 public:
  /// If `wanted` is false or renaming would not pay, `look_up` finds nothing and `store` does nothing.
  RenamedSet(SearchContext& context, const Node& node, bool wanted);

  /// Returns the shared bound, if there is one. It is never exact, and its guess is an arbitrary candidate.
  std::optional<Bound> look_up();
  void store(std::int32_t lower, std::uint32_t branching);

 private:
  [[nodiscard]] Node as_node() const { return {.secrets = secrets_, .guesses_left = node_->guesses_left}; }

  SearchContext* context_;
  const Node* node_;
  std::vector<CodeId> secrets_;
};

}  // namespace mastermind
