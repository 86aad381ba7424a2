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

// Finds, samples and counts the secrets that fit some rows, on boards of any size. Everything here runs on the calling
// thread and never throws Stopped. Results are the same on every machine unless a stop is requested.

namespace mastermind {

enum class Fit : std::uint8_t {
  found,    ///< Some code fits the rows.
  none,     ///< A complete search showed that no code does.
  unknown,  ///< No code was found in the time allowed, which does not prove a contradiction.
};

struct Sample {
  /// Distinct secrets that fit, in random order. `is_whole` says whether they are all of them.
  std::vector<Code> codes{};
  /// How many secrets fit, or 0 if that is not known within a factor of two. It is a whole number, held in a double
  /// because 26^16 exceeds 64 bits.
  double count = 0;
  bool exact = false;  ///< False if `count` is an estimate.
  Effort effort = 0;   ///< The effort that the search spent.
  /// The best available estimate of the count, even when `count` is unknown; 0 if no code was found. It may be wrong by
  /// orders of magnitude, so it may steer a search or order a list, but must never be shown.
  double rough = count;
  /// True if the search ran long enough for `codes` to be a fair sample. Otherwise they may all resemble each other.
  bool representative = count > 0;

  [[nodiscard]] Count fitting() const { return {count, exact}; }

  /// Returns whether `codes` holds every secret that fits.
  [[nodiscard]] bool is_whole() const { return exact && static_cast<double>(codes.size()) == count; }

  [[nodiscard]] Fit fit() const {
    if (count > 0 || rough > 0) return Fit::found;
    return exact ? Fit::none : Fit::unknown;
  }
};

/// The default effort of a search by sampling, which takes about half a second.
inline constexpr Effort sampling_budget = 300'000'000;

/// Searches until it finds one code that fits, so the count that it returns is only rough. A deadline in `work`
/// replaces the budget. Pass an assumption only if some code is known to fit the rows. Throws Error if a guess is
/// illegal.
Sample find_consistent(const Rules& rules, std::span<const Row> rows, const Work& work = {},
                       Effort budget = sampling_budget, const std::optional<Assumption>& assumed = {});

/// Returns up to `wanted` codes that fit, with a count that is exact, estimated or unknown as the budget allows. A
/// deadline in `work` replaces the budget. Throws Error if a guess is illegal.
Sample sample_consistent(const Rules& rules, std::span<const Row> rows, std::size_t wanted, const Work& work = {},
                         Effort budget = sampling_budget);

/// Estimates the effort of counting about `estimate` codes by enumerating them.
double counting_effort(double estimate);

/// A resumable search for the codes that fit, for callers that interleave it with other work. Annealing finds codes and
/// estimates their number; enumeration lists them all once they are few, or proves that there are none.
class ConsistentSearch {
 public:
  /// Samples hold at most `capacity` codes. With 0 the search only counts, which is faster. Throws Error if a guess is
  /// illegal.
  ConsistentSearch(const Rules& rules, std::span<const Row> rows, std::size_t capacity, std::uint64_t seed = 0,
                   const std::optional<Assumption>& assumed = {});
  ConsistentSearch(const ConsistentSearch&) = delete;
  ConsistentSearch& operator=(const ConsistentSearch&) = delete;
  ~ConsistentSearch();

  void advance(Effort effort, const Work& work);

  /// Spends `effort` on exact methods only, without annealing.
  void list(Effort effort, const Work& work);

  /// Tries to count the codes exactly without enumerating them, which works for few or simple rows. Returns the effort
  /// spent.
  Effort count(Effort budget, const Work& work);

  /// Returns whether every code that fits has been accounted for, so that more effort would change nothing.
  [[nodiscard]] bool complete() const;

  [[nodiscard]] Sample sample(std::size_t wanted) const;

  /// Returns codes that almost fit, as a fallback when none that fits was found. They may break the rule on repeats.
  [[nodiscard]] const std::vector<Code>& near_misses() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mastermind
