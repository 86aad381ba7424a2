#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "mastermind/game/setup.hpp"
#include "mastermind/rules/count.hpp"

namespace mastermind {

/// What a game waits for, or how it ended.
enum class Phase : std::uint8_t {
  secret,      ///< The game waits for `SetSecret`.
  guess,       ///< The game waits for a person's `Guess`.
  thinking,    ///< The game waits for `Think`, which makes the computer guess.
  answer,      ///< The game waits for the `Answer` to the pending guess.
  correction,  ///< No code fits the answers, so the game waits for `Correct` or `Undo`.
  won,
  lost,  ///< The turns ran out.
  given_up,
};
constexpr std::array<std::string_view, 8> names_of(Phase /*tag*/) {
  return {"secret", "guess", "thinking", "answer", "correction", "won", "lost", "given-up"};
}

/// The hints of a turn, in the order in which they are given. The deduction is skipped when there is no new one.
enum class HintStep : std::uint8_t { deduction, count, guess };
constexpr std::array<std::string_view, 3> names_of(HintStep /*tag*/) { return {"deduction", "count", "guess"}; }

struct Hint {
  HintStep step;
  Message text;
  std::optional<Code> guess{};  ///< The suggested guess, which only the last step has.
};

/// Whether to tell the player that a guess is proven best. With one or two codes left, guessing either is obviously
/// best.
inline bool is_proof_worth_telling(bool proven, const Count& fitting) { return proven && fitting.codes > 2; }

/// Everything that a front end may show of a game. It does not hold the secret until the game is over.
struct View {
  GameSetup setup;
  Phase phase = Phase::guess;
  std::vector<Row> rows{};
  std::optional<Code> pending{};  ///< A guess that waits for its answer.
  /// How many codes fit the rows. They are counted only if the computer guesses, or the maker is `manual` or `evil`.
  /// The count would be a hint to a person who is guessing, so show it to them only at the end.
  std::optional<std::uint64_t> remaining{};
  /// An estimate that replaces `remaining` on a huge board whose codes could not be counted.
  std::optional<Count> estimate{};
  std::vector<Hint> hints{};  ///< The hints given since the last move.
  bool proven = false;  ///< The computer has just guessed, and a complete search showed that no guess does better.

  int winning_row = 0;  ///< The number of the winning row, counted from 1, or 0 unless the game is won.
  /// The secret, once the game is over. With a `manual` maker it is known only after a win. The `evil` maker shows one
  /// of the codes that fit.
  std::optional<Code> secret{};
  std::optional<std::uint64_t> seed{};  ///< The seed that the secret was drawn from, if any, once the game is over.
  /// The computer's last guess is `proven`, more than two codes were left and the game goes on, so a front end should
  /// say so.
  bool tells_proof = false;
  /// The computer's last guess did not come from the strategy that was asked for: see `Move::substitute`.
  bool substitute = false;

  /// How many codes fit the rows, from `remaining` or else `estimate`.
  [[nodiscard]] std::optional<Count> fitting() const {
    return remaining ? Count{static_cast<double>(*remaining)} : estimate;
  }
  [[nodiscard]] bool is_over() const { return phase >= Phase::won; }
  /// The number of the row being played.
  [[nodiscard]] int turn() const { return static_cast<int>(rows.size()) + 1; }
};

}  // namespace mastermind
