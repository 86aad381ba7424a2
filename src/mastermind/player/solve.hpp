#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/base/error.hpp"
#include "mastermind/base/meter.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/search/options.hpp"
#include "mastermind/strategy/strategy.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind {

/// Where a search keeps each sub-position that it finishes, so that another run can take up from there.
struct WorkFolder {
  /// Hands each file to `resume`, which throws Error for one that must be ignored, such as OtherSearch.
  std::function<void(const std::function<void(std::string_view text)>& resume)> load;
  /// Writes a file, atomically. To lose nothing, it takes another name if one that it would replace is not superseded
  /// (see `supersedes_work_file`). Several threads may call it at once, for different files.
  std::function<void(const std::string& name, const std::string& text)> save;
  /// Told how many sub-positions have their best bound in a file that gave its plan alone, since it came from another
  /// revision of the search, from other pruning rules, or without a proof that is now wanted. May be empty.
  std::function<void(int files)> on_bounds_dropped{};
};

struct SolveOptions {
  Strategy strategy = Strategy::most_parts;  ///< Any but `random` and `best`.
  bool consistent = false;                   ///< Guess only codes that are still possible.
  std::optional<Code> first{};               ///< The opening, a legal guess; the strategy's own choice if empty.

  // For `lookahead` and `optimal`:

  /// The guesses that `lookahead` tries in each position. 0 is `default_width`, or ever more until a deadline.
  int width = 0;
  SearchOptions search{};
  std::optional<WorkFolder> folder{};

  /// For any strategy: solve the position after these rows. Totals and limits count only the guesses still to make.
  std::vector<Row> rows{};

  /// Told why, if a proof outgrows the memory. The search then goes on, but for no certificate. May be empty.
  std::function<void(const Message& cause)> on_proofs_dropped{};
};

struct Solution {
  StrategyTree tree;
  bool proven = false;  ///< A complete search showed that no strategy within the options has a lower total.
  /// No strategy within the options totals less. Only searches know one.
  std::optional<std::uint64_t> lower_bound{};
  bool stopped = false;  ///< The search was cut short, and this is the best that it had.
  /// No strategy within the options has a smaller worst case: by counting, or by the search for Objective::worst.
  int least_worst = 1;
  /// For `mastermind-check`, if the search kept its proofs and was not cut short.
  std::string certificate{};
  bool dropped_proofs = false;  ///< They were to be kept, and outgrew the memory.
};

/// No strategy wins within `max_guesses`, or `lookahead` found none.
struct NoStrategy : Error {
  using Error::Error;
};

/// The second case, which is no proof: a wider search may find one.
struct NoneFound : NoStrategy {
  using NoStrategy::NoStrategy;
};

/// About how long a stopped search takes, for each secret, to hand over its strategy and have it verified.
inline constexpr Effort finishing_effort_per_secret = 1000;

/// Builds a whole strategy; the same one for any number of threads and any instruction set.
/// Objective::worst and kept proofs are for `optimal` alone.
/// Throws Error if the board cannot be listed or the rows leave nothing to solve, TooLittleMemory, NoStrategy, and
/// Stopped if `work` stops before there is a strategy.
Solution solve(const Rules& rules, const SolveOptions& options, const Work& work = {});

/// A share of a search that needs nothing from the others.
struct Job {
  Row row;                              ///< The sub-position: an opening and an answer to it.
  std::optional<std::int64_t> below{};  ///< For `optimal`: only totals, or worst cases, below this matter.
};

/// What is left to do of a search, the longest first. To know which openings matter it first runs a narrow lookahead.
std::vector<Job> list_jobs(const Rules& rules, const SolveOptions& options, const Work& work = {});

struct JobResult {
  std::uint64_t secrets;
  std::optional<std::uint64_t> lower_bound;  ///< Nothing if no strategy fits.
  std::optional<std::uint64_t> total;        ///< Of the best strategy known, if one is.
};

struct NoSuchJob : Error {
  explicit NoSuchJob(std::string_view row) : Error(Message("search.no_such_job").with("row", row)) {}
};

/// Does one job, for `solve` to find in the work folder. Throws NoSuchJob if its row is not that of any job.
JobResult run_job(const Rules& rules, const SolveOptions& options, const Job& job, const Work& work = {});

}  // namespace mastermind
