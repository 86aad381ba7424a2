#pragma once

#include <map>
#include <optional>
#include <vector>

#include "mastermind/base/meter.hpp"
#include "mastermind/kernel/scanner.hpp"
#include "mastermind/search/context.hpp"
#include "mastermind/strategy/family_queue.hpp"

namespace mastermind {

/// A guess to try, with a score for move ordering and a lower bound on its total.
struct ScoredMove {
  Cost score;  ///< Lower is more promising.
  CodeId guess;
  std::int32_t lower;

  friend bool operator<(const ScoredMove& a, const ScoredMove& b) {
    return a.score != b.score ? a.score < b.score : a.guess < b.guess;
  }
};

/// Returns the Effort of measuring the parts that one block of guesses makes of a set of this size.
std::uint64_t effort_to_measure_block(std::size_t secrets, std::uint32_t answers);

/// The search's one-ply look-ahead, on the vector kernels: it bounds a set's total, and generates the guesses to try in
/// order. Its results depend only on the set, never on the path to it. Each thread needs its own GuessPicker.
class GuessPicker {
 public:
  explicit GuessPicker(SearchContext& context) : context_(&context), scanner_(context.board) {}

  /// Returns a lower bound on the total of a set of three or more, which for small sets is often exact. It only counts
  /// parts, unless `by_sizes` asks it to measure them too.
  Bound evaluate(Node& node, bool by_sizes);

  /// Returns the guess to try first on a set, given the result of `evaluate`.
  CodeId first_move(Node& node, const Bound& evaluated);

  /// Lists every guess that may total less than `beta`, up to symmetry, most promising first.
  void list_below(Node& node, Cost beta, std::vector<ScoredMove>& moves);

  /// Lists the `width` most promising guesses, best first. Of guesses with equal scores, only the lowest is kept.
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
  [[nodiscard]] ScoredMove score_move(const Node& node, const PartCosts& least, CodeId guess,
                                      const PartSizes& parts) const;

  SearchContext* context_;
  Scanner scanner_;
  FamilyQueue queue_;
  std::map<std::uint32_t, PartCosts> least_totals_;  // indexed by branching factor
  std::vector<ScoredMove> best_;
  Meter meter_;
};

}  // namespace mastermind
