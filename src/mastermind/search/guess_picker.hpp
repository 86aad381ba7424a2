#pragma once

#include <map>
#include <optional>
#include <vector>

#include "mastermind/base/meter.hpp"
#include "mastermind/kernel/scanner.hpp"
#include "mastermind/search/context.hpp"
#include "mastermind/strategy/family_queue.hpp"

namespace mastermind {

/// A guess to try, with the least total that it could reach.
struct ScoredMove {
  Cost score;  ///< Lower is more promising.
  CodeId guess;
  std::int32_t lower;

  friend bool operator<(const ScoredMove& a, const ScoredMove& b) {
    return a.score != b.score ? a.score < b.score : a.guess < b.guess;
  }
};

/// What it takes to measure the parts that one block of guesses makes of so many secrets, in the units of Meter.
std::uint64_t effort_to_measure_block(std::size_t secrets, std::uint32_t answers);

/// Looks one guess ahead for the search, with the vector kernels: what a set must cost, and which guesses to try.
/// Its choices depend on the set alone, never on the way to it. One for each thread.
class GuessPicker {
 public:
  explicit GuessPicker(SearchContext& context) : context_(&context), scanner_(context.board) {}

  /// Bounds a set of three or more by its best first guess, which often settles a small one. It counts parts
  /// alone unless `by_sizes`.
  Bound evaluate(Node& node, bool by_sizes);

  /// The guess to try first on a evaluated set.
  CodeId first_move(Node& node, const Bound& evaluated);

  /// Every guess that may total less than `beta`, but for equivalent ones, most promising first.
  void list_below(Node& node, Cost beta, std::vector<ScoredMove>& moves);

  /// The `width` most promising guesses, most promising first. Of those that look alike, only the lowest counts.
  void list_best(Node& node, std::size_t width, std::vector<ScoredMove>& moves);

  Meter& meter() { return meter_; }

 private:
  std::optional<Bound> solve_small_set(const Node& node);
  Shortlist* shortlist_for(const Node& node);
  Bound most_parts(Node& node);
  Bound most_parts(const Node& node, Shortlist& shortlist);
  Cost least_by_sizes(Node& node, const Bound& by_parts, Shortlist* shortlist);
  void load(const Node& node);
  const GuessList& guesses(Node& node);
  template <typename Scan>
  void scan_within(Node& node, const PartCosts& costs, const Cost& limit, const Scan& scan);
  [[nodiscard]] std::uint64_t effort_to_count(const Node& node) const;
  [[nodiscard]] std::uint64_t effort_to_measure(const Node& node) const;
  const PartCosts& least_totals(const Node& node);
  [[nodiscard]] ScoredMove score_move(const Node& node, const PartCosts& least, CodeId guess, const PartSizes& parts) const;

  SearchContext* context_;
  Scanner scanner_;
  FamilyQueue queue_;
  std::map<std::uint32_t, PartCosts> least_totals_;  // by branching
  std::vector<ScoredMove> best_;
  Meter meter_;
};

}  // namespace mastermind
