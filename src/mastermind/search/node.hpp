#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "mastermind/search/bound.hpp"
#include "mastermind/strategy/guess_lists.hpp"

namespace mastermind {

class ProofLog;
class Shortlist;

/// A set being searched. Most are settled by a bound alone, so the costlier members are worked out on demand: threads
/// may share a node only once those are filled.
struct Node {
  Candidates secrets;
  int guesses_left = unlimited;
  std::uint32_t branching = 0;  ///< No guess spreads it over more (see Bound).

  Node* parent = nullptr;
  CodeId last_guess = 0;
  std::optional<Symmetry> known_symmetry{};
  std::shared_ptr<const GuessList> guesses{};
  ProofLog* log = nullptr;  ///< Where this set and those below it have their bounds written down, if anywhere.
  std::shared_ptr<Shortlist> shortlist{};  ///< For the surveys of its parts, while a proof tries guesses on it.

  [[nodiscard]] Cost size() const { return static_cast<Cost>(secrets.size()); }

  /// A set never needs more guesses than it has secrets: dropping a limit that cannot bind makes it better known.
  static int binding_limit(Cost guesses, Candidates set) {
    return guesses < std::min<Cost>(std::ssize(set), unlimited) ? static_cast<int>(guesses) : unlimited;
  }

  [[nodiscard]] Node child(CodeId guess, Candidates part) {
    const int left = guesses_left == unlimited ? unlimited : binding_limit(guesses_left - 1, part);
    return {.secrets = part, .guesses_left = left, .branching = branching, .parent = this, .last_guess = guess, .log = log};
  }

  const Symmetry& symmetry() {
    if (!known_symmetry) known_symmetry = parent->symmetry().after(last_guess, secrets);
    return *known_symmetry;
  }
};

}  // namespace mastermind
