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

/// Callbacks that store each sub-position that a search finishes, so that a later run can resume from there.
struct WorkFolder {
  /// Must pass each stored file to `resume`. That function throws Error, such as OtherSearch, for a file to be ignored.
  std::function<void(const std::function<void(std::string_view text)>& resume)> load;
  /// Must write a file atomically. If a file of that name exists and is not superseded (see `supersedes_work_file`), it
  /// must choose another name, so that nothing is lost. Several threads may call it at once, for different files.
  std::function<void(const std::string& name, const std::string& text)> save;
  /// Receives the number of sub-positions whose saved bound must be proven again. That happens when a file comes from
  /// another revision of the search or other pruning rules, or lacks a proof that is now wanted. May be empty.
  std::function<void(int files)> on_bounds_dropped{};
};

struct SolveOptions {
  Strategy strategy = Strategy::most_parts;  ///< Any strategy except `random` and `best`.
  bool consistent = false;                   ///< Guess only codes that are still possible.
  std::optional<Code> first{};  ///< Forces the first guess, which must be legal. If empty, the strategy chooses it.

  // The next three members apply only to `lookahead` and `optimal`.

  /// How many guesses `lookahead` tries in each position. 0 means `default_width`, or ever more under a deadline.
  int width = 0;
  SearchOptions search{};
  std::optional<WorkFolder> folder{};

  /// Solve the position after these rows. Totals and limits then count only the guesses still to make.
  std::vector<Row> rows{};

  /// Called with the reason if a proof outgrows the memory. The search then goes on without a certificate. May be
  /// empty.
  std::function<void(const Message& cause)> on_proofs_dropped{};
};

struct Solution {
  StrategyTree tree;
  bool proven = false;  ///< A complete search showed that no strategy within the options has a lower total.
  /// A proven lower bound on the total of any strategy within the options. Only `lookahead` and `optimal` give one.
  std::optional<std::uint64_t> lower_bound{};
  bool stopped = false;  ///< True if the search was stopped early, so that `tree` is only the best found so far.
  /// A proven lower bound on the worst case of any strategy within the options. It comes from counting answers, or from
  /// the search for Objective::worst.
  int least_worst = 1;
  /// The proof for `mastermind-check`. Empty unless the search kept its proofs and finished.
  std::string certificate{};
  bool dropped_proofs = false;  ///< True if proofs were requested but outgrew the memory.
};

/// Thrown if no strategy wins within `max_guesses`, or if `lookahead` found none.
struct NoStrategy : Error {
  using Error::Error;
};

/// Thrown if the search found no strategy but did not prove that none exists. A wider search may find one.
struct NoneFound : NoStrategy {
  using NoStrategy::NoStrategy;
};

/// The approximate effort, for each secret, of building and verifying the strategy after a search is stopped.
inline constexpr Effort finishing_effort_per_secret = 1000;

/// Builds a whole strategy, which is the same for any number of threads and any instruction set. Objective::worst and
/// `keeps_proofs` require `optimal`. Throws Error if the board is too large to list or the rows leave nothing to solve,
/// and Stopped if `work` stops before there is a strategy. It may also throw TooLittleMemory and NoStrategy.
Solution solve(const Rules& rules, const SolveOptions& options, const Work& work = {});

/// A piece of a search that can run independently of the others.
struct Job {
  Row row;  ///< The sub-position: an opening and an answer to it.
  /// For `optimal`: the job looks only for totals, or worst cases, below this value.
  std::optional<std::int64_t> below{};
};

/// Lists the jobs that remain in a search, largest first. It first runs a narrow lookahead, to learn which openings
/// matter.
std::vector<Job> list_jobs(const Rules& rules, const SolveOptions& options, const Work& work = {});

struct JobResult {
  std::uint64_t secrets;
  std::optional<std::uint64_t> lower_bound;  ///< Empty if it is proven that no strategy meets the limit on guesses.
  std::optional<std::uint64_t> total;        ///< The cost of the best strategy known, if there is one.
};

struct NoSuchJob : Error {
  explicit NoSuchJob(std::string_view row) : Error(Message("search.no_such_job").with("row", row)) {}
};

/// Runs one job, and saves its result in the work folder for `solve` to use. Throws NoSuchJob if no job has this row.
JobResult run_job(const Rules& rules, const SolveOptions& options, const Job& job, const Work& work = {});

}  // namespace mastermind
