#pragma once

#include <cstdint>

#include "mastermind/search/searcher.hpp"

namespace mastermind {

/// The best guess that a search found for a position, and how good it is.
struct Assessment {
  CodeId guess;
  /// The guesses still to make, summed over the candidates. Some strategy reaches this total, unless `width` is 0.
  Cost total;
  bool exact;  ///< True if the total is proven optimal.
  int width;   ///< The widest lookahead that finished. If it is 0, none did, and `total` is only an estimate.
};

/// Searches single positions on the calling thread, within a budget of effort (see Meter). Results are cached between
/// calls, so they depend on earlier calls; the same sequence of calls gives the same results on every machine.
class PositionSearch {
 public:
  /// The budget for one move of `best`, small enough that a player notices no delay.
  static constexpr std::uint64_t move_budget = 28'000'000;

  /// Prepares for positions of up to `largest` candidates. May throw Stopped.
  PositionSearch(const Board& board, bool consistent, std::size_t largest, StopPoller poller = {});

  /// Searches with increasing widths until the budget is spent or a stop is requested. It ends at `widest`, or by
  /// default with a proof. `position` must have candidates. It always starts with one scan of every guess, whatever the
  /// budget, and throws Stopped only if a stop comes during that scan.
  Assessment assess(const Position& position, std::uint64_t budget, const Work& work = {}, int widest = exhaustive);

  /// Returns the effort of all calls so far.
  [[nodiscard]] std::uint64_t spent() { return searcher_.meter().spent(); }

 private:
  bool improve(Assessment& best, Node node, int width, std::uint64_t budget, const Work& work);

  SearchContext context_;
  Searcher searcher_;
};

/// Returns whether the first scan of PositionSearch::assess would by itself be too slow for a move. May throw Stopped.
bool is_slow_to_assess(const Board& board, bool consistent, const Position& position, StopPoller poller = {});

}  // namespace mastermind
