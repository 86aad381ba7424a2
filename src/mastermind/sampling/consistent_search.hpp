#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "mastermind/base/meter.hpp"
#include "mastermind/rules/count.hpp"
#include "mastermind/rules/rules.hpp"
#include "mastermind/sampling/constraints.hpp"

// The secrets that fit some rows, on any board, without listing its codes. Everything here runs on the calling
// thread, gives the same result on every machine unless the work stops it, and never throws Stopped.

namespace mastermind {

enum class Fit : std::uint8_t {
  found,    ///< Some code fits the rows.
  none,     ///< A complete search showed that no code does.
  unknown,  ///< None was found in the time allowed: this is no contradiction.
};

struct Sample {
  /// Different secrets that fit, in random order. All of them if `exact` and there is room.
  std::vector<Code> codes{};
  /// How many fit: a whole number, or 0 if that is not known within a factor of two. A double, since 26^16 outgrows
  /// 64 bits.
  double count = 0;
  bool exact = false;  ///< Otherwise `count` is an estimate.
  Effort effort = 0;   ///< What it took to find.
  /// The best guess at the count, even where that is unknown; 0 if no code was found. It may be wrong by orders of
  /// magnitude, so it can steer a search or order a list, but is never shown.
  double rough = count;
  /// The search went far enough for `codes` to stand for all that fit. Otherwise they may come from one corner.
  bool representative = count > 0;

  [[nodiscard]] Count fitting() const { return {count, exact}; }

  /// Whether `codes` are all that fit.
  [[nodiscard]] bool is_whole() const { return exact && static_cast<double>(codes.size()) == count; }

  [[nodiscard]] Fit fit() const {
    if (count > 0 || rough > 0) return Fit::found;
    return exact ? Fit::none : Fit::unknown;
  }
};

/// About half a second.
inline constexpr Effort sampling_budget = 300'000'000;

/// Ends at the first code that fits, so its count is the rough one. A deadline in `work` replaces the budget.
/// Throws Error if a guess is not legal. A supposition is for rows that some code is known to fit.
Sample find_consistent(const Rules& rules, std::span<const Row> rows, const Work& work = {},
                       Effort budget = sampling_budget, const std::optional<Assumption>& assumed = {});

/// Up to `wanted` codes, and a count that is exact, estimated or unknown, as the budget allows. Otherwise as above.
Sample sample_consistent(const Rules& rules, std::span<const Row> rows, std::size_t wanted, const Work& work = {},
                         Effort budget = sampling_budget);

/// Roughly what it takes to count about `estimate` codes by listing them.
double counting_effort(double estimate);

/// The search behind these, for callers that do other things between its turns. A random walk finds and counts codes;
/// backtracking lists them all once they are few, or proves that there are none.
class ConsistentSearch {
 public:
  /// No sample will be larger than `capacity`; with 0, `list` counts faster. Throws Error if a guess is not legal.
  ConsistentSearch(const Rules& rules, std::span<const Row> rows, std::size_t capacity, std::uint64_t seed = 0,
                   const std::optional<Assumption>& assumed = {});
  ConsistentSearch(const ConsistentSearch&) = delete;
  ConsistentSearch& operator=(const ConsistentSearch&) = delete;
  ~ConsistentSearch();

  void advance(Effort effort, const Work& work);

  /// Spends it on backtracking alone.
  void list(Effort effort, const Work& work);

  /// Tries for an exact count without listing, which takes few or simple rows. Returns the effort spent.
  Effort count(Effort budget, const Work& work);

  /// Whether every code that fits has been accounted for, so that more effort would change nothing.
  [[nodiscard]] bool complete() const;

  [[nodiscard]] Sample sample(std::size_t wanted) const;

  /// Codes that almost fit, to go by when none that fits has been found. They may break the repeat policy.
  [[nodiscard]] const std::vector<Code>& near_misses() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mastermind
