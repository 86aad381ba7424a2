#pragma once

#include <optional>
#include <span>

#include "mastermind/coach/evidence.hpp"
#include "mastermind/sampling/consistent_search.hpp"
#include "mastermind/sampling/counter.hpp"

namespace mastermind {

/// Runs searches on a huge board from one shared budget. Each search may spend what is left divided by its `divisor`,
/// so that a hard one cannot starve the others. Once the budget is spent or a stop is requested, every result is
/// unknown.
class BudgetedSearch {
 public:
  BudgetedSearch(const Work& work, Effort budget) : work_{work.threads, work.stop}, left_(budget) {}

  /// Returns up to `wanted` codes that fit, and their count.
  Sample sample(const Rules& rules, std::span<const Row> rows, std::size_t wanted, Effort divisor);

  /// Returns one code that fits, and a rough count.
  Sample find(const Rules& rules, std::span<const Row> rows, Effort divisor);

  /// These two run the exact counter of counter.hpp. Giving up does not clear `always_concluded`, since another search
  /// may still answer the question.
  std::optional<double> count(const Rules& rules, std::span<const Row> rows, Effort divisor);
  std::optional<CodesByAnswer> count_by_answer(const Rules& rules, std::span<const Row> rows, const Code& guess,
                                               Effort divisor);

  /// Returns whether it proves that, for each assumption, no code meets both it and the rows. With no assumptions,
  /// returns whether it proves that no code fits the rows.
  bool rules_out(const Rules& rules, std::span<const Row> rows, std::span<const Assumption> assumed, Effort divisor);

  /// Given rows for which `rules_out` is true, returns a subset for which it is still true. The subset is minimal if
  /// every search concludes.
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
