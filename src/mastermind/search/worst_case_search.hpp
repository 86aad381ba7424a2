#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <vector>

#include "mastermind/search/depth_limited_searcher.hpp"
#include "mastermind/search/opening_search.hpp"

namespace mastermind {

/// The search for the least worst case. Narrow searches first find a strategy within some limit. Each lower limit is
/// then met or refuted in turn. To refute a limit, it is enough to show that every opening has one part that cannot be
/// won in time.
class WorstCaseSearch : public OpeningSearch {
 public:
  /// `options` must have Objective::worst, and no limit on guesses.
  WorstCaseSearch(const Board& board, const SearchStart& start, const SearchOptions& options, Work work);

  void prepare_proof() override;
  std::vector<Target> to_prove() override;
  void prove(const Target& target) override;
  void prove_all() override;

 private:
  Node node_within(const SubPosition& position, Cost guesses);
  bool reach(Opening& opening, Cost limit, int width);
  bool reach(Cost limit, int width);
  /// Runs `test` in parallel, and returns the lowest index below `items` for which it holds, as a sequential search
  /// would.
  std::optional<std::size_t> find_first(std::size_t items, const std::function<bool(std::size_t, int worker)>& test);
  std::optional<CodeId> decide_in_parallel(Node& node, std::string& why_not);

  std::optional<ColorFamilies> families_;
  std::vector<DepthLimitedSearcher> workers_;
  // Each worker polls its own Work, which stops it as soon as `find_first` has found an item before its current one.
  std::vector<Work> worker_works_;
  std::vector<std::size_t> current_item_;
  std::atomic<std::size_t> first_found_ = 0;
  double share_done_ = 0;  // the progress made so far; `share_` is what the current opening will add
  double share_ = 1;
};

}  // namespace mastermind
