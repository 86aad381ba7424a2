#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "mastermind/base/error.hpp"
#include "mastermind/base/names.hpp"

namespace mastermind {

/// The search's pruning rules. None of them changes a total; docs/solver.md says what each skips and why that is sound.
enum class Pruning : std::uint8_t {
  symmetry,
  mirrors,
  cache,
  part_sizes,
  most_parts,
  small_sets,
  shared_slack,
  families,
  shortlists,
  renamed_sets
};
constexpr std::array<std::string_view, 10> names_of(Pruning /*tag*/) {
  return {"symmetry",   "mirrors",      "cache",    "part-sizes", "most-parts",
          "small-sets", "shared-slack", "families", "shortlists", "renamed-sets"};
}

/// What a search minimises: the guesses summed over all secrets, or the guesses of the longest game.
enum class Objective : std::uint8_t { total, worst };
constexpr std::array<std::string_view, 2> names_of(Objective /*tag*/) { return {"total", "worst"}; }

inline constexpr int max_guess_limit = 100;
inline constexpr int max_width = 1000;
inline constexpr int default_width = 4;
inline constexpr std::size_t max_work_file_bytes = std::size_t{1} << 30;

struct SearchOptions {
  int max_guesses = 0;                        ///< Every game must be won within this many guesses; 0 is no limit.
  std::size_t memory = std::size_t{1} << 30;  ///< Bytes for the caches. The whole search may use twice as much.
  std::uint32_t switched_off = 0;
  Objective objective = Objective::total;
  bool keeps_proofs = false;  ///< Record why each bound holds, for a certificate. The record must also fit in `memory`.
  /// Set this for a search that runs on a budget of effort. It turns off the techniques that pay only in long proofs,
  /// since they would change the effort of each step, and with it the moves found and the evil maker's answers.
  bool has_budget = false;

  [[nodiscard]] bool uses(Pruning rule) const { return (switched_off >> static_cast<unsigned>(rule) & 1U) == 0; }
  void switch_off(Pruning rule) { switched_off |= 1U << static_cast<unsigned>(rule); }
};

/// Thrown for a valid work file that belongs to a search with different rules or options.
struct OtherSearch : Error {
  OtherSearch() : Error(Message("search.work_other_terms")) {}
};

/// Thrown when a board's lists, or the proof of one sub-position, do not fit in `SearchOptions::memory`.
struct TooLittleMemory : Error {
  using Error::Error;
};

}  // namespace mastermind
