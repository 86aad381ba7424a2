#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "mastermind/base/error.hpp"
#include "mastermind/base/names.hpp"

namespace mastermind {

/// The ways in which the search saves time. None changes a total; each says why where it is used.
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

/// What a search makes least: the guesses summed over all secrets, or those of the longest game.
enum class Objective : std::uint8_t { total, worst };
constexpr std::array<std::string_view, 2> names_of(Objective /*tag*/) { return {"total", "worst"}; }

inline constexpr int max_guess_limit = 100;
inline constexpr int max_width = 1000;
inline constexpr int default_width = 4;
inline constexpr std::size_t max_work_file_bytes = std::size_t{1} << 30;

struct SearchOptions {
  int max_guesses = 0;                        ///< Every game must be won within this many; 0 is no limit.
  std::size_t memory = std::size_t{1} << 30;  ///< Bytes for the caches. The whole search keeps within twice as many.
  std::uint32_t switched_off = 0;
  Objective objective = Objective::total;
  bool keeps_proofs = false;  ///< Write down why each bound holds, for a certificate. It must fit in `memory` too.
  /// What it finds depends on the effort of each step, and so do the evil maker's answers: it goes without the
  /// techniques that only long proofs repay.
  bool has_budget = false;

  [[nodiscard]] bool uses(Pruning rule) const { return (switched_off >> static_cast<unsigned>(rule) & 1U) == 0; }
  void switch_off(Pruning rule) { switched_off |= 1U << static_cast<unsigned>(rule); }
};

/// A work file is sound, but belongs to a search with other terms.
struct OtherSearch : Error {
  OtherSearch() : Error(Message("search.work_other_terms")) {}
};

/// The lists of a search's board, or the proof of one sub-position, need more than `SearchOptions::memory`.
struct TooLittleMemory : Error {
  using Error::Error;
};

}  // namespace mastermind
