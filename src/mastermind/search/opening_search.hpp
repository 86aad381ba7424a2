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
  Position position;        ///< It has candidates. Guesses are counted from here.
  std::vector<Row> rows{};  ///< Those that led to it.
  std::optional<Code> first{};
  bool consistent = false;
};

/// A search for a whole strategy, whatever it makes least. Openings are cut into sub-positions, each with a plan and a
/// proven bound. Any step may throw Stopped, and loses only the sub-positions that it was working on.
class OpeningSearch {
 public:
  /// A sub-position to search, and the figure that it must be shown not to beat.
  struct Target {
    SubPosition* position;
    Cost below;
  };

  OpeningSearch(const Board& board, const SearchStart& start, const SearchOptions& options, Work work);
  virtual ~OpeningSearch() = default;

  /// `finished` will be told of each sub-position that a search has ended on, from any thread.
  void on_finished(std::function<void(const SubPosition&)> finished) { finished_ = std::move(finished); }

  [[nodiscard]] bool keeps_proofs() const { return context_.options.keeps_proofs; }
  /// Between steps: later ones write down no proof.
  void drop_proofs() { context_.options.keeps_proofs = false; }

  std::span<Opening> openings() { return openings_; }
  /// The opening of the best whole strategy so far. Its total is `unsolvable` if there is none.
  [[nodiscard]] const Opening& leader() const;
  /// No strategy does better.
  [[nodiscard]] Cost lower_bound() const;

  /// Gives the most promising opening a poor strategy, if none has any, without a search.
  void ensure_strategy();

  /// Finds good strategies quickly, so that each proof knows what to aim for.
  virtual void prepare_proof() = 0;
  /// What would prove the leader best, if `prepare_proof` has left little to gain.
  virtual std::vector<Target> to_prove() = 0;
  /// Finds a plan that beats the target, or proves that none does.
  virtual void prove(const Target& target) = 0;
  /// Ends with the leader proven best, or with every opening unsolvable.
  virtual void prove_all() = 0;

 protected:
  Node node_of(const SubPosition& position);
  /// Replays a plan that a search has found, and keeps it if it is better. Throws std::logic_error if it does not win.
  void adopt(SubPosition& position, Plan plan);

  SearchContext context_;
  Work work_;
  Lookout lookout_{work_};  // for the calling thread
  std::function<void(const SubPosition&)> finished_ = [](const SubPosition& /*position*/) {};
  std::vector<CodeId> secrets_;
  Node root_;
  std::vector<Opening> openings_;

 private:
  std::optional<Cost> replay(const SubPosition& position, const Plan& plan);
};

}  // namespace mastermind
