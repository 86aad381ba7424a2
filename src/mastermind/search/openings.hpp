#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mastermind/search/plan.hpp"

namespace mastermind {

/// What has been found out about a sub-position. Under Objective::worst, both figures are those of the longest game.
struct SearchResult {
  Cost lower = 0;           ///< Proven.
  Cost total = unsolvable;  ///< Of `plan`.
  Plan plan{};
  int width = 0;           ///< The widest lookahead that has been run; 0 for none.
  std::string proof{};  ///< Why `lower` holds, as lines of a certificate, if proofs are kept and size is not enough.
  std::string work_file{};  ///< The name of the one that gave `lower`, if any did.
  Cost unconfirmed = 0;     ///< The highest bound in a work file that this search could not take up.

  [[nodiscard]] bool solved() const { return lower >= total; }

  /// Keeps the better of each. If a plan beats a bound, it changes nothing, and throws: Error if the bound is that of a
  /// work file, and else std::logic_error.
  void merge(SearchResult other);
};

/// What one answer to one opening leaves: the unit of work that is saved, resumed and handed to other machines.
struct SubPosition {
  Row row;
  std::vector<CodeId> secrets;
  /// Pruning::mirrors. Each turns this set into a part of the same opening, the first into itself. A renamed
  /// strategy solves the renamed set in as many guesses, so one search serves them all.
  std::vector<Renaming> images;
  SearchResult result{};

  [[nodiscard]] Cost copies() const { return static_cast<Cost>(images.size()); }
};

struct Opening {
  CodeId guess;
  Cost estimate;
  Cost secrets;
  std::vector<SubPosition> parts;  ///< Largest first.
  Objective objective = Objective::total;
  bool is_played = false;  ///< `guess` is the last row of a position: it does not count, and has that one part.

  [[nodiscard]] Cost lower() const { return sum(&SearchResult::lower); }
  [[nodiscard]] Cost total() const { return sum(&SearchResult::total); }
  /// Every part has a plan.
  [[nodiscard]] StrategyNode strategy(const Board& board) const;

 private:
  [[nodiscard]] Cost sum(Cost SearchResult::* member) const;
};

/// The first guesses that differ, or `only` that one, most promising first. Throws Stopped.
std::vector<Opening> list_openings(SearchContext& context, Node& root, const std::optional<Code>& only,
                                   Lookout lookout = {});

/// The position that `last` has led to, as an opening. It has too many guesses worth trying to make an opening of each.
Opening played_opening(const SearchContext& context, const Node& root, const Row& last);

}  // namespace mastermind
