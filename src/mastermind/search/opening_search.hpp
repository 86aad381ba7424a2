#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/search/openings.hpp"

namespace mastermind {

/// Where a strategy starts, and what it may play.
struct SearchStart {
  Position position;        ///< Must have candidates. Guesses are counted from this position.
  std::vector<Row> rows{};  ///< The rows that led to the position.
  std::optional<Code> first{};
  bool consistent = false;
};

/// The base of the searches for a whole strategy. Each first guess, or "opening", is divided into sub-positions, which
/// each hold a best plan and a proven lower bound. Any step may throw Stopped, and then loses only the sub-positions in
/// progress.
class OpeningSearch {
 public:
  /// A sub-position to search. The search either finds a plan that costs less than `below`, or proves that none does.
  struct Target {
    SubPosition* position;
    Cost below;
  };

  OpeningSearch(const Board& board, const SearchStart& start, const SearchOptions& options, Work work);
  virtual ~OpeningSearch() = default;

  /// Sets a callback that runs each time the search of a sub-position ends. Any thread may call it.
  void on_finished(std::function<void(const SubPosition&)> finished) { finished_ = std::move(finished); }

  [[nodiscard]] bool keeps_proofs() const { return context_.options.keeps_proofs; }
  /// Stops recording proofs from now on. Call it only between steps of the search.
  void drop_proofs() { context_.options.keeps_proofs = false; }

  std::span<Opening> openings() { return openings_; }
  /// Returns the opening of the best whole strategy so far. Its total is `unsolvable` if there is no strategy yet.
  [[nodiscard]] const Opening& leader() const;
  /// Returns a proven lower bound on the cost of every strategy.
  [[nodiscard]] Cost lower_bound() const;

  /// If no opening has a strategy yet, gives the most promising one a poor strategy that needs no search.
  void ensure_strategy();

  /// Finds good strategies quickly, so that the proofs have tight bounds to aim for.
  virtual void prepare_proof() = 0;
  /// Returns the targets whose proof would show the leader optimal, provided that the current plans are nearly optimal.
  virtual std::vector<Target> to_prove() = 0;
  /// Finds a plan that beats the target, or proves that none does.
  virtual void prove(const Target& target) = 0;
  /// Searches until the leader is proven optimal, or every opening is proven unsolvable.
  virtual void prove_all() = 0;

 protected:
  Node node_of(const SubPosition& position);
  /// Replays a plan that a search has found, and keeps it if it is better. Throws std::logic_error if it does not win.
  void adopt(SubPosition& position, Plan plan);

  SearchContext context_;
  Work work_;
  StopPoller poller_{work_};  // not thread-safe: only the calling thread uses it
  std::function<void(const SubPosition&)> finished_ = [](const SubPosition& /*position*/) {};
  std::vector<CodeId> secrets_;
  Node root_;
  std::vector<Opening> openings_;

 private:
  std::optional<Cost> replay(const SubPosition& position, const Plan& plan);
};

}  // namespace mastermind
