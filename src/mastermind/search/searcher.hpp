#pragma once

#include <deque>
#include <span>
#include <vector>

#include "mastermind/search/guess_picker.hpp"

namespace mastermind {

/// The width of a search that tries every guess.
inline constexpr int exhaustive = 0;

/// Returns the next width for iterative widening: 1, 2, 3, 4, 6, 9, 13… Each costs about three times the last.
constexpr int wider_than(int width) { return width + std::max(width / 2, 1); }

/// Beyond this width, time is better spent on an exhaustive search.
inline constexpr int widest_useful = 63;

/// Finds a set's total by depth-first branch and bound. With a width, it tries only that many guesses in each set,
/// except in easy sets, and returns the least total among such strategies. The total and the guess found depend only on
/// the set and the width. Each thread needs its own Searcher.
class Searcher {
 public:
  explicit Searcher(SearchContext& context) : context_(&context), picker_(context) {}

  /// If the total is below `beta`, returns it as exact, with its guess. Otherwise returns a lower bound of at least
  /// `beta`, which may happen to be exact. `workers` holds one other searcher for each thread that may help.
  Bound solve(Node& node, int width, Cost beta, std::span<Searcher> workers = {});

  /// Returns the total of playing `guess` if it is below `beta`, and otherwise a lower bound of at least `beta`.
  Cost solve_guess(Node& node, CodeId guess, int width, Cost beta);

  GuessPicker& picker() { return picker_; }
  /// The meter that limits this searcher. When it runs out, any call may throw Stopped.
  Meter& meter() { return picker_.meter(); }
  /// Returns the node count of all searches so far, where a node is one guess tried on one set. It is the same on every
  /// machine.
  [[nodiscard]] std::uint64_t guesses_tried() const { return guesses_tried_; }

 private:
  struct Child {
    Candidates secrets;
    Bound bound;
  };

  /// The buffers of one level of the recursion. They are reused, so that searching seldom allocates.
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
