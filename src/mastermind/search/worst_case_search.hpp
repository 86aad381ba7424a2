#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <vector>

#include "mastermind/search/depth_limited_searcher.hpp"
#include "mastermind/search/opening_search.hpp"

namespace mastermind {

/// The search for the least worst case. Narrow searches find a strategy within some limit. Each lower limit is then met
/// or refuted in turn, which takes one sub-position of each opening that cannot be won in time.
class WorstCaseSearch : public OpeningSearch {
 public:
  /// The objective of `options` is Objective::worst, and they set no limit on guesses.
  WorstCaseSearch(const Board& board, const SearchStart& start, const SearchOptions& options, Work work);

  void prepare_proof() override;
  std::vector<Target> to_prove() override;
  void prove(const Target& target) override;
  void prove_all() override;

 private:
  Node node_within(const SubPosition& position, Cost guesses);
  bool reach(Opening& opening, Cost limit, int width);
  bool reach(Cost limit, int width);
  /// The first of `items` for which `test` holds, as one thread would find it.
  std::optional<std::size_t> find_first(std::size_t items, const std::function<bool(std::size_t, int worker)>& test);
  std::optional<CodeId> decide_in_parallel(Node& node, std::string& why_not);

  std::optional<ColorFamilies> families_;
  std::vector<DepthLimitedSearcher> workers_;
  // A searcher gives up its item of `find_first` as soon as an earlier one is found.
  std::vector<Work> worker_works_;
  std::vector<std::size_t> current_item_;
  std::atomic<std::size_t> first_found_ = 0;
  double share_done_ = 0;  // of the progress bar, and what the target in hand adds to it
  double share_ = 1;
};

}  // namespace mastermind
