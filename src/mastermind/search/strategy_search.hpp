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
  /// From the start of a game.
  StrategySearch(const Board& board, bool consistent, const std::optional<Code>& first, const SearchOptions& options,
                 Work work);

  /// The sub-positions of the openings that may yet lead, which have not been searched this widely.
  std::vector<SubPosition*> to_widen(int width);
  /// Only the `last` step of a search reports its progress: it takes longer than all the others.
  void widen(std::span<SubPosition* const> positions, int width, bool last = false);
  void widen_to(int width, bool last = false) { widen(to_widen(width), width, last); }
  /// The narrower searches that tell which openings are worth one of this width.
  void search_narrower(int width);

  void prepare_proof() override;
  std::vector<Target> to_prove() override;
  void prove(const Target& target) override;
  void prove_all() override;

  /// As Searcher::guesses_tried. On one thread they are always the same.
  [[nodiscard]] std::uint64_t guesses_tried() const;

 private:
  std::vector<SubPosition*> to_widen(int width, const std::function<bool(const Opening&)>& wanted);
  /// Proves ever higher bounds on the whole, short of the best total.
  void raise_bounds();
  std::uint64_t effort();

  Searcher main_searcher_;
  std::vector<Searcher> workers_;
};

}  // namespace mastermind
