#pragma once

#include <optional>
#include <span>

#include "mastermind/coach/evidence.hpp"
#include "mastermind/sampling/consistent_search.hpp"
#include "mastermind/sampling/counter.hpp"

namespace mastermind {

/// Searches of a huge board that share one budget. Each may spend one of so many `divisor` of what is left, so that a
/// hard one cannot starve the others. Once the budget is spent or the work stops, every outcome is unknown.
class BudgetedSearch {
 public:
  BudgetedSearch(const Work& work, Effort budget) : work_{work.threads, work.stop}, left_(budget) {}

  /// Up to `wanted` codes that fit, and their count.
  Sample sample(const Rules& rules, std::span<const Row> rows, std::size_t wanted, Effort divisor);

  /// One code that fits, and a rough count.
  Sample find(const Rules& rules, std::span<const Row> rows, Effort divisor);

  /// The exact counts of counter.hpp. One that is given up leaves no question open, as a search can still answer it.
  std::optional<double> count(const Rules& rules, std::span<const Row> rows, Effort divisor);
  std::optional<CodesByAnswer> count_by_answer(const Rules& rules, std::span<const Row> rows, const Code& guess,
                                               Effort divisor);

  /// Whether it shows that no code fits, or else that none meets any one of the suppositions.
  bool rules_out(const Rules& rules, std::span<const Row> rows, std::span<const Assumption> assumed, Effort divisor);

  /// Of rows that rule out as much, some that still do. None can be spared if every search concludes.
  RowNumbers rows_needed(const Rules& rules, std::span<const Row> rows, std::span<const Assumption> assumed,
                         Effort divisor);

  [[nodiscard]] bool always_concluded() const { return always_concluded_; }

 private:
  template <typename Search>
  auto charged(Effort setup, Effort divisor, const Search& search);
  Sample noted(Sample found);

  Work work_;
  Effort left_;
  bool always_concluded_ = true;
};

}  // namespace mastermind
