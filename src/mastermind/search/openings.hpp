#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mastermind/search/plan.hpp"

namespace mastermind {

/// What the search has established about a sub-position. Under Objective::worst, `lower` and `total` measure the
/// longest game instead of the sum.
struct SearchResult {
  Cost lower = 0;           ///< A proven lower bound.
  Cost total = unsolvable;  ///< The cost of `plan`.
  Plan plan{};
  int width = 0;  ///< The widest lookahead that has been run; 0 for none.
  /// The certificate lines that prove `lower`. Empty if proofs are not kept, or if the set's size is proof enough.
  std::string proof{};
  std::string work_file{};  ///< The name of the work file that supplied `lower`, if one did.
  Cost unconfirmed = 0;     ///< The highest bound that a work file offered and that this search could not trust.

  [[nodiscard]] bool solved() const { return lower >= total; }

  /// Keeps the higher bound and the cheaper plan. If a plan beats a bound, it changes nothing and throws: Error if the
  /// bound came from a work file, and std::logic_error otherwise.
  void merge(SearchResult other);
};

/// The position after one answer to one opening. It is the unit of work that is saved, resumed and given to other
/// machines.
struct SubPosition {
  Row row;
  std::vector<CodeId> secrets;
  /// For Pruning::mirrors: the renamings that map this set onto parts of the same opening, starting with the identity.
  /// A renamed strategy solves the renamed set in as many guesses, so one search serves all those parts.
  std::vector<Renaming> images;
  SearchResult result{};

  [[nodiscard]] Cost copies() const { return static_cast<Cost>(images.size()); }
};

struct Opening {
  CodeId guess;
  Cost estimate;
  Cost secrets;
  std::vector<SubPosition> parts;  ///< Sorted by size, largest first.
  Objective objective = Objective::total;
  /// True if `guess` was already played, as the last row of a position. It then costs nothing, and has a single part.
  bool is_played = false;

  [[nodiscard]] Cost lower() const { return sum(&SearchResult::lower); }
  [[nodiscard]] Cost total() const { return sum(&SearchResult::total); }
  /// Builds the strategy tree. Every part must have a plan.
  [[nodiscard]] StrategyNode strategy(const Board& board) const;

 private:
  [[nodiscard]] Cost sum(Cost SearchResult::* member) const;
};

/// Returns the first guesses that differ up to symmetry, most promising first, or just `only` if given. May throw
/// Stopped.
std::vector<Opening> list_openings(SearchContext& context, Node& root, const std::optional<Code>& only,
                                   StopPoller poller = {});

/// Wraps a mid-game position as one opening whose guess is that of `last`. Such a position has too many distinct
/// guesses to make an opening of each.
Opening played_opening(const SearchContext& context, const Node& root, const Row& last);

}  // namespace mastermind
