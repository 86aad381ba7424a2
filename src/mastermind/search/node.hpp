#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "mastermind/search/bound.hpp"
#include "mastermind/strategy/guess_lists.hpp"

namespace mastermind {

class ProofLog;
class Shortlist;

/// A node of the search, which is a set of candidates. Most nodes are cut off by a bound alone, so the costly members
/// are computed on demand. Threads may share a node only after those are filled.
struct Node {
  Candidates secrets;
  int guesses_left = unlimited;
  std::uint32_t branching = 0;  ///< An upper bound on the set's branching factor (see Bound).

  Node* parent = nullptr;
  CodeId last_guess = 0;
  std::optional<Symmetry> known_symmetry{};
  std::shared_ptr<const GuessList> guesses{};
  /// If set, the bounds of this node and its descendants go to this log instead of the transposition table.
  ProofLog* log = nullptr;
  /// Speeds up evaluating the node's parts, while an exhaustive search tries guesses on it.
  std::shared_ptr<Shortlist> shortlist{};

  [[nodiscard]] Cost size() const { return static_cast<Cost>(secrets.size()); }

  /// Returns `guesses`, or `unlimited` if that limit cannot matter: a set never needs more guesses than it has secrets.
  /// Dropping such a limit lets more nodes share a table entry.
  static int binding_limit(Cost guesses, Candidates set) {
    return guesses < std::min<Cost>(std::ssize(set), unlimited) ? static_cast<int>(guesses) : unlimited;
  }

  [[nodiscard]] Node child(CodeId guess, Candidates part) {
    const int left = guesses_left == unlimited ? unlimited : binding_limit(guesses_left - 1, part);
    return {
        .secrets = part, .guesses_left = left, .branching = branching, .parent = this, .last_guess = guess, .log = log};
  }

  const Symmetry& symmetry() {
    if (!known_symmetry) known_symmetry = parent->symmetry().after(last_guess, secrets);
    return *known_symmetry;
  }
};

}  // namespace mastermind
