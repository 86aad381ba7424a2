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
  secret,      ///< `SetSecret`.
  guess,       ///< `Guess`.
  thinking,    ///< `Think`.
  answer,      ///< `Answer`.
  correction,  ///< `Correct` or `Undo`: no code fits the answers.
  won,
  lost,  ///< The turns ran out.
  given_up,
};
constexpr std::array<std::string_view, 8> names_of(Phase /*tag*/) {
  return {"secret", "guess", "thinking", "answer", "correction", "won", "lost", "given-up"};
}

/// Each tells more than the last. The first is skipped when nothing new can be deduced.
enum class HintStep : std::uint8_t { deduction, count, guess };
constexpr std::array<std::string_view, 3> names_of(HintStep /*tag*/) { return {"deduction", "count", "guess"}; }

struct Hint {
  HintStep step;
  Message text;
  std::optional<Code> guess{};  ///< At the last step.
};

/// Among one code or two, any of them is plainly the best guess.
inline bool is_proof_worth_telling(bool proven, const Count& fitting) { return proven && fitting.codes > 2; }

/// All that a front end may show.
struct View {
  GameSetup setup;
  Phase phase = Phase::guess;
  std::vector<Row> rows{};
  std::optional<Code> pending{};  ///< A guess that waits for its answer.
  /// How many codes fit the rows. Counted when the computer guesses, and under the `manual` and `evil` makers.
  /// To a person who is guessing it is a hint, so show it only at the end.
  std::optional<std::uint64_t> remaining{};
  std::optional<Count> estimate{};  ///< In its place, on a huge board where there are too many to count.
  std::vector<Hint> hints{};        ///< Those asked for since the last move.
  bool proven = false;  ///< The computer has just guessed, and a complete search showed that no guess does better.

  int winning_row = 0;  ///< From 1; 0 unless the game is won.
  /// Only at the end, and under a `manual` maker only after a win. The `evil` maker shows one code that fits.
  std::optional<Code> secret{};
  std::optional<std::uint64_t> seed{};  ///< Only at the end, if the secret was drawn from it.
  bool tells_proof = false;             ///< That last guess is `proven`, there was a choice, and the game goes on.
  bool substitute = false;              ///< That last guess is not that of the strategy asked for: see Move.

  /// `remaining` or `estimate`, whichever there is.
  [[nodiscard]] std::optional<Count> fitting() const {
    return remaining ? Count{static_cast<double>(*remaining)} : estimate;
  }
  [[nodiscard]] bool is_over() const { return phase >= Phase::won; }
  /// The number of the row being played.
  [[nodiscard]] int turn() const { return static_cast<int>(rows.size()) + 1; }
};

}  // namespace mastermind
