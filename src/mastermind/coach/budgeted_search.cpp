#include "mastermind/coach/budgeted_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace mastermind {
namespace {

/// Returns the fixed cost of starting a search. It turns each row into constraints and, unless it has an assumption,
/// checks every pair of rows for a clash.
Effort setup_effort(std::size_t rows, bool has_assumption) {
  const auto count = static_cast<Effort>(rows);
  return 20'000 + 3000 * count + (has_assumption ? 0 : 30 * count * count);
}

}  // namespace

template <typename Search>
auto BudgetedSearch::charged(Effort setup, Effort divisor, const Search& search) {
  decltype(search(0)) found;
  if (left_ > 0 && !work_.stop_requested()) {
    found = search(left_ / divisor + 1);
    left_ -= setup + found.effort;
  }
  return found;
}

Sample BudgetedSearch::noted(Sample found) {
  always_concluded_ = always_concluded_ && found.fit() != Fit::unknown;
  return found;
}

Sample BudgetedSearch::sample(const Rules& rules, std::span<const Row> rows, std::size_t wanted, Effort divisor) {
  const auto search = [&](Effort share) { return sample_consistent(rules, rows, wanted, work_, share); };
  return noted(charged(setup_effort(rows.size(), false), divisor, search));
}

Sample BudgetedSearch::find(const Rules& rules, std::span<const Row> rows, Effort divisor) {
  const auto search = [&](Effort share) { return find_consistent(rules, rows, work_, share); };
  return noted(charged(setup_effort(rows.size(), false), divisor, search));
}

std::optional<double> BudgetedSearch::count(const Rules& rules, std::span<const Row> rows, Effort divisor) {
  const auto search = [&](Effort share) { return count_exactly(rules, rows, work_, share); };
  return charged(setup_effort(rows.size(), false), divisor, search).value;
}

std::optional<CodesByAnswer> BudgetedSearch::count_by_answer(const Rules& rules, std::span<const Row> rows,
                                                             const Code& guess, Effort divisor) {
  const auto search = [&](Effort share) { return mastermind::count_by_answer(rules, rows, guess, work_, share); };
  return charged(setup_effort(rows.size(), false), divisor, search).value;
}

bool BudgetedSearch::rules_out(const Rules& rules, std::span<const Row> rows, std::span<const Assumption> assumed,
                               Effort divisor) {
  const auto finds_none = [&](const std::optional<Assumption>& one) {
    const auto search = [&](Effort share) { return find_consistent(rules, rows, work_, share, one); };
    return noted(charged(setup_effort(rows.size(), one.has_value()), divisor, search)).fit() == Fit::none;
  };
  return assumed.empty() ? finds_none(std::nullopt) : std::all_of(assumed.begin(), assumed.end(), finds_none);
}

RowNumbers BudgetedSearch::rows_needed(const Rules& rules, std::span<const Row> rows,
                                       std::span<const Assumption> assumed, Effort divisor) {
  RowNumbers needed(rows.size());
  std::iota(needed.begin(), needed.end(), 1);
  // While the rows are many, try dropping them in runs of halving length. The last pass tries each remaining row alone.
  for (std::size_t run = rows.size(); run > 1;) {
    run = run < 16 ? 1 : run / 2;
    for (std::size_t end = needed.size(); end > 0; end -= std::min(run, end)) {
      RowNumbers others = needed;
      others.erase(others.begin() + static_cast<int>(end - std::min(run, end)), others.begin() + static_cast<int>(end));
      std::vector<Row> kept;
      for (const int row : others) kept.push_back(rows[row - 1]);
      if (rules_out(rules, kept, assumed, divisor)) needed = std::move(others);
    }
  }
  return needed;
}

}  // namespace mastermind
