#pragma once

#include <span>
#include <string>
#include <string_view>

#include "mastermind/search/openings.hpp"

// The result on one sub-position, as a file of a work folder. docs/long-searches.md describes the format.

namespace mastermind {

/// What makes result comparable. The names of the colours do not.
struct SearchTerms {
  const Board& board;
  bool consistent;
  int max_guesses;
  Objective objective = Objective::total;
  std::span<const Row> rows{};  ///< Of the position that the search starts from.

  // A plan holds under any of the rest, but a bound is only taken up if they are the same.

  std::uint32_t switched_off = 0;
  bool keeps_proofs = false;  ///< A bound that has its argument also serves a search that wants none.
};

/// Raise it with any change to what the exact searches prove or how, so that a wrong bound cannot outlive its mending.
inline constexpr int search_revision = 4;

/// Safe on any file system, and different for other terms, so that two searches never overwrite each other's work.
std::string work_file_name(const SearchTerms& terms, const Row& row);

std::string write_work_file(const SearchTerms& terms, const SubPosition& position);

/// Whether `text` calls itself a work file, of whatever version.
bool is_work_file(std::string_view text);

/// Whether the work file `text` holds all that the file `old` does, so that it may take its place. That is never so if
/// `old` cannot be read, or has its bound from another revision of the search or from other pruning rules.
bool supersedes_work_file(std::string_view text, std::string_view old);

/// Adds a file's result to its sub-position, if that is among `openings`.
/// Returns false if a bound had to be left out, and must be searched again.
/// Throws Error if the file is damaged or of another version, and OtherSearch if it is for other terms.
bool resume_from(std::string_view text, const SearchTerms& terms, std::span<Opening> openings);

}  // namespace mastermind
