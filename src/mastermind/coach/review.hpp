#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/rules/rules.hpp"

// Let V be the average number of guesses that the best play still needs, which is 0 once the game is won. Let E be the
// mean of V over the answers that a move could have had. The move's loss is 1 + E - (V before the move), and its luck
// is E - (V after the move).

namespace mastermind {

/// The most codes that a board may have to be reviewed. A board of 6 pegs and 10 colours is within it.
inline constexpr std::uint64_t max_reviewed_codes = std::uint64_t{1} << 20;

/// The default Effort of a review, which takes a few seconds at most.
inline constexpr std::uint64_t review_budget = 2'000'000'000;

struct ReviewedMove {
  Row row;
  std::uint64_t before = 0;  ///< How many codes fit the earlier rows.
  std::uint64_t after = 0;   ///< How many codes fit this row as well.
  Code best{};               ///< The best guess found, which is the guess played unless another does better.
  double expected = 0;       ///< The average number of guesses that the best play needed before this move.
  double loss = 0;           ///< The guesses that this move lost on average, compared with the best. Never negative.
  double luck = 0;
  bool exact = false;    ///< True if complete searches gave these figures, and false if they are estimates.
  bool can_win = false;  ///< True if the guess could have been the secret.
};

/// The review of a game. Even for estimates, `moves.size() + still_expected` equals `expected() + loss() - luck()`.
struct Review {
  Rules rules;
  bool consistent = false;
  std::vector<ReviewedMove> moves{};  ///< Never empty.
  double still_expected = 0;          ///< The average number of guesses that the best play needs after the last move.

  [[nodiscard]] double expected() const { return moves.front().expected; }
  [[nodiscard]] double loss() const;
  [[nodiscard]] double luck() const;
  [[nodiscard]] bool exact() const;
  [[nodiscard]] bool won() const { return rules.is_win(moves.back().row.feedback); }
  /// Returns the number, from 1, of the first move with the largest loss, or 0 if no move lost anything.
  [[nodiscard]] int worst_move() const;
};

bool is_reviewable(const Rules& rules);
/// Throws an Error that states the limit if the board is too large to review.
void require_reviewable(const Rules& rules);

/// Returns the number, from 1, of the first row whose guess could not have been the secret, or 0 if there is none.
int first_probe(const Rules& rules, std::span<const Row> rows);

/// Judges each move within a fixed budget of effort, so the same rows get the same review on every machine. With
/// `consistent`, the best play guesses only codes that are still possible, and so must the rows. Throws Error unless
/// the rows are a game or the start of one. If `work` stops it throws Stopped, unless it has a deadline: the moves not
/// yet judged, which are the earliest, then get rough estimates.
Review review_game(const Rules& rules, bool consistent, std::span<const Row> rows, const Work& work = {},
                   std::uint64_t budget = review_budget);

/// Returns the loss that `guess` would have had in place of move number `move`, counted from 1. Throws Error if it
/// could not have been played there.
double retry_move(const Review& review, int move, const Code& guess, const Work& work = {});

}  // namespace mastermind
