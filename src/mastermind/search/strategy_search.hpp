#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "mastermind/search/opening_search.hpp"

namespace mastermind {

/// The search for the least total: lookahead improves the sub-positions, and the exact search proves them.
class StrategySearch : public OpeningSearch {
 public:
  StrategySearch(const Board& board, const SearchStart& start, const SearchOptions& options, Work work);
  /// Searches from the start of a game.
  StrategySearch(const Board& board, bool consistent, const std::optional<Code>& first, const SearchOptions& options,
                 Work work);

  /// Returns the sub-positions not yet searched at this width, among the openings that may still turn out best.
  std::vector<SubPosition*> to_widen(int width);
  /// Runs lookahead on these sub-positions. Progress is reported only with `last`, as the last width takes longer than
  /// all the others.
  void widen(std::span<SubPosition* const> positions, int width, bool last = false);
  void widen_to(int width, bool last = false) { widen(to_widen(width), width, last); }
  /// Runs the narrower searches that show which openings deserve a search of this width.
  void search_narrower(int width);

  void prepare_proof() override;
  std::vector<Target> to_prove() override;
  void prove(const Target& target) override;
  void prove_all() override;

  /// Returns the node count over all threads (see Searcher::guesses_tried). It is reproducible only with one thread.
  [[nodiscard]] std::uint64_t guesses_tried() const;

 private:
  std::vector<SubPosition*> to_widen(int width, const std::function<bool(const Opening&)>& wanted);
  /// Proves ever higher lower bounds on the whole strategy, stopping short of the best total.
  void raise_bounds();
  std::uint64_t effort();

  Searcher main_searcher_;
  std::vector<Searcher> workers_;
};

}  // namespace mastermind
