#pragma once

#include <deque>
#include <span>
#include <vector>

#include "mastermind/search/guess_picker.hpp"

namespace mastermind {

/// The width of a search that tries every guess.
inline constexpr int exhaustive = 0;

/// The widths to go through when there is time: 1, 2, 3, 4, 6, 9, 13…, each costing about three times the last.
constexpr int wider_than(int width) { return width + std::max(width / 2, 1); }

/// Past this, a proof is the better use of time.
inline constexpr int widest_useful = 63;

/// Depth-first branch and bound. With a width, it tries only that many guesses in each set but the easiest, and
/// "total" means the least among such strategies. The total and the guess that it finds depend on the set and the
/// width alone. One for each thread.
class Searcher {
 public:
  explicit Searcher(SearchContext& context) : context_(&context), picker_(context) {}

  /// If the total is below `beta`, returns it as exact, with its guess. Otherwise returns a lower bound of at least
  /// `beta`, which may happen to be exact. `workers` are other searchers, one for each thread that may help.
  Bound solve(Node& node, int width, Cost beta, std::span<Searcher> workers = {});

  /// The same promise, for the total of playing `guess`.
  Cost solve_guess(Node& node, CodeId guess, int width, Cost beta);

  GuessPicker& picker() { return picker_; }
  /// It may throw Stopped out of any call.
  Meter& meter() { return picker_.meter(); }
  /// The nodes of all its searches: each is one guess on one set. They are the same on every machine.
  [[nodiscard]] std::uint64_t guesses_tried() const { return guesses_tried_; }

 private:
  struct Child {
    Candidates secrets;
    Bound bound;
  };

  /// What one level of the recursion works in, kept so that searching allocates nothing.
  struct Frame {
    Splitter splitter;
    Partition partition{};
    std::vector<Child> children{};
    std::vector<ScoredMove> moves{};
  };

  [[nodiscard]] bool is_long_proof() const { return width_ == exhaustive && !context_->options.has_budget; }
  Frame& frame_for(const Node& node, std::size_t depth);
  Bound look_up(const Node& node, const Bound& otherwise);
  Bound evaluate_once(Node& node, const Bound& known);
  Bound search(Node& node, Bound known, Cost beta, std::size_t depth, std::span<Searcher> workers);
  Bound try_guesses(Node& node, const Bound& known, Cost beta, std::size_t depth, std::span<Searcher> workers);
  [[nodiscard]] Bound try_in_parallel(Node& node, std::span<const ScoredMove> moves, Bound best,
                                   std::span<Searcher> workers) const;
  Cost try_guess(Node& node, CodeId guess, Cost beta, std::size_t depth, std::span<Searcher> workers);
  Cost bound_parts(Node& node, CodeId guess, Cost beta, Frame& frame);

  SearchContext* context_;
  GuessPicker picker_;
  std::deque<Frame> frames_;
  int width_ = exhaustive;
  std::uint64_t guesses_tried_ = 0;
};

}  // namespace mastermind
