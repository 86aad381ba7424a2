#pragma once

#include <span>
#include <string>
#include <string_view>

#include "mastermind/search/openings.hpp"

// Reads and writes work files, each of which holds the result for one sub-position. docs/long-searches.md describes the
// format.

namespace mastermind {

/// The parameters that must match for two searches to share results. The names of the colours need not match.
struct SearchTerms {
  const Board& board;
  bool consistent;
  int max_guesses;
  Objective objective = Objective::total;
  std::span<const Row> rows{};  ///< The rows that lead to the position where the search starts.

  // A file's plan is used whatever the members below are, but its bound is trusted only if they match.

  std::uint32_t switched_off = 0;
  bool keeps_proofs = false;  ///< A bound saved with its proof also serves a search that keeps no proofs.
};

/// Raise this with any change to what the exact searches prove or how, so that bounds from before a fix are not
/// trusted.
inline constexpr int search_revision = 4;

/// Returns a name that is safe on any file system. It includes the terms, so different searches never overwrite each
/// other.
std::string work_file_name(const SearchTerms& terms, const Row& row);

std::string write_work_file(const SearchTerms& terms, const SubPosition& position);

/// Returns whether `text` declares itself to be a work file, of any version.
bool is_work_file(std::string_view text);

/// Returns whether the work file `text` holds everything that `old` does, and so may replace it. The answer is false if
/// `old` cannot be read, or if its bound comes from another revision of the search or from other pruning rules.
bool supersedes_work_file(std::string_view text, std::string_view old);

/// Merges a work file into its sub-position, if that is among `openings`. Returns false if the file's bound could not
/// be trusted and must be proven again. Throws Error if the file is damaged or of another version, and OtherSearch if
/// its terms differ.
bool resume_from(std::string_view text, const SearchTerms& terms, std::span<Opening> openings);

}  // namespace mastermind
