#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/base/meter.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/game/command.hpp"
#include "mastermind/game/tracker.hpp"
#include "mastermind/game/view.hpp"
#include "mastermind/player/player.hpp"

namespace mastermind {

/// One game, for any front end: it takes commands, and shows itself only through its View.
class Game {
 public:
  /// `seed` gives the `computer` maker's secret, unless `secret` does, and the `random` strategy's guesses.
  /// Throws Error if the game cannot be played.
  Game(const GameSetup& setup, std::uint64_t seed, const std::optional<Code>& secret = {});

  [[nodiscard]] const View& view() const { return view_; }

  /// Throws Error if the command is refused, and Stopped if `work` stops a `Think` or a `Hint` before it has a guess,
  /// or the `evil` maker before it has an answer. Either way the game is as it was. On a huge board, `work` may also
  /// cut short the count after any other command.
  const View& apply(const Command& command, const Work& work = {});

  /// Has the computer follow a strategy file while the rows stay within it. Throws Error if its rules differ.
  void follow(std::shared_ptr<const StrategyTree> tree);

  /// Throws the Error that a `Correct` of this row would, before anyone is asked for the new answer.
  void require_correctable(int row) const;

  /// Why a legal guess cannot be the secret: the rows that it contradicts, or a repeated colour.
  /// It is for players who ask to be warned, and it tells nothing that the board does not.
  [[nodiscard]] std::optional<Message> objection(const Code& guess) const;

 private:
  friend std::string save_game(const Game& game);
  friend Game load_game(std::string_view text);

  /// Plays recorded moves, in which the computer's guesses are a `Guess`, and the `evil` maker's answers an `Answer`.
  void replay(std::span<const Command> moves);

  void play(const Command& move);
  void play(const command::SetSecret& move);
  void play(const command::Guess& move);
  static void play(const command::Think& move);
  static void play(const command::Hint& move);
  void play(const command::Answer& move);
  void play(const command::Correct& move);
  void play(const command::Undo& move);
  void play(const command::GiveUp& move);

  void think(const Work& work);
  std::optional<Move> search_move(Player& player, const Work& work);
  void answer_evilly(const Work& work);
  Feedback choose_evil_answer(const Code& guess, const Work& work);
  void give_hint(const Work& work);
  std::optional<Message> untold_deduction(const Work& work);
  void require_playable_by_a_person(const Code& guess) const;
  void expect(Phase phase) const;
  void expect_answers_by_hand(const char* refusal) const;
  void add_row(const Row& row);
  void find_winning_row();
  [[nodiscard]] bool is_tracked() const;
  Count count_fitting(Effort budget, const Work& work);
  void count_remaining(const Work& work = {});
  void forget_count();
  void update_phase();
  [[nodiscard]] Phase current_phase() const;
  [[nodiscard]] const Rules& rules() const { return view_.setup.rules; }

  View view_;
  std::uint64_t seed_;
  std::optional<Code> secret_;
  std::optional<Player> player_;
  Tracker tracker_;
  std::vector<Command> moves_;         // every accepted command but `SetSecret`
  bool pending_was_answered_ = false;  // its answer was undone, so it can no longer be taken back
  bool given_up_ = false;
  std::vector<std::string> told_;  // the deductions given as hints, in English
};

// What a review of a game goes by. Correcting an answer may have put a win before the last row, or have made a later
// guess impossible after the event.

/// The rows up to the win.
std::span<const Row> reviewed_rows(const View& view);
/// Whether those had to be `consistent`, and still are.
bool was_consistent(const View& view);

}  // namespace mastermind
