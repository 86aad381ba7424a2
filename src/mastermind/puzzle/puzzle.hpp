#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/rules/rules.hpp"

// Makes puzzles of the kind "find the code from these rows". Links and printed sheets carry only the rules, a level and
// a seed, so the puzzle that a seed gives must never change. The code of this folder may become faster or better
// worded, but must reach the same deductions. tests/puzzle/ pins samples.

namespace mastermind {

/// The reasoning that a puzzle needs: one row at a time (easy), comparing two rows (medium), or a supposition (hard).
/// Under `positions`, which needs neither comparisons nor suppositions, the levels take one, two, or more rounds of
/// deductions.
enum class Level : std::uint8_t { easy, medium, hard };
constexpr std::array<std::string_view, 3> names_of(Level /*tag*/) { return {"easy", "medium", "hard"}; }

/// The size of a puzzle's worked answer.
struct PuzzleEffort {
  int steps = 0;  ///< All the steps, including those within suppositions.
  int comparisons = 0;
  int suppositions = 0;
  int rounds = 0;  ///< Under `positions` only: the length of the longest chain of deductions from the marks.

  friend bool operator==(const PuzzleEffort&, const PuzzleEffort&) = default;
};

/// A puzzle. Exactly one secret fits its clues, no clue is redundant, and none is a winning row.
struct Puzzle {
  std::vector<Row> clues;
  Code solution;
  Level level = Level::easy;  ///< The measured level, which on some boards is not the one that was asked for.
  PuzzleEffort effort{};
  std::uint64_t seed = 0;

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Makes a puzzle of this level, or of the nearest level that a fixed amount of work finds. The result depends on the
/// palette's size, but not on its names or on `turns`. Throws Error if the board is too large to list or no puzzle is
/// found, and Stopped if `work` stops.
Puzzle make_puzzle(const Rules& rules, Level level, std::uint64_t seed, const Work& work = {});

inline constexpr int max_puzzles = 200;

/// Makes a series: the puzzle of `seed`, then those of seeds drawn from it. They all differ, so a small board may give
/// fewer than `count`. Throws Error unless `count` is from 1 to `max_puzzles`. If `work` stops, it throws Stopped,
/// unless `work` has a deadline and the first puzzles are finished, in which case it returns those.
std::vector<Puzzle> make_puzzles(const Rules& rules, Level level, std::uint64_t seed, int count, const Work& work = {});

/// Explains how to get from the clues to the code, in steps of a sentence or two. The last step gives the code. Throws
/// Error if it finds no explanation, which cannot happen with a puzzle from `make_puzzle`.
std::vector<Message> worked_answer(const Rules& rules, const Puzzle& puzzle);

/// Groups the steps of `worked_answer` into paragraphs. The steps of a supposition share one, and every other step has
/// its own.
std::vector<std::vector<Message>> worked_paragraphs(const Rules& rules, const Puzzle& puzzle);

}  // namespace mastermind
