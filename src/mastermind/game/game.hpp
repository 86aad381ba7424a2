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
#include "mastermind/game/candidate_tracker.hpp"
#include "mastermind/game/command.hpp"
#include "mastermind/game/view.hpp"
#include "mastermind/player/player.hpp"

namespace mastermind {

/// One game of Mastermind. A front end sends it commands and draws its View, which hides the secret until the end.
class Game {
 public:
  /// Starts a game. The `computer` maker draws its secret from `seed`, unless `secret` is given. The `random` strategy
  /// draws its guesses from `seed` too. Throws Error if the game cannot be played.
  Game(const GameSetup& setup, std::uint64_t seed, const std::optional<Code>& secret = {});

  [[nodiscard]] const View& view() const { return view_; }

  /// Applies a command. Throws Error if the command is refused. Throws Stopped if `work` stops a `Think` or a `Hint`
  /// before it has a guess, or stops the `evil` maker before it has an answer. After either exception the game is
  /// unchanged. On a huge board, `work` may also cut short the count of the remaining codes that follows any other
  /// command.
  const View& apply(const Command& command, const Work& work = {});

  /// Makes the computer follow a strategy file for as long as the file covers the rows played. Throws Error if the file
  /// was made for other rules.
  void follow(std::shared_ptr<const StrategyTree> tree);

  /// Throws Error unless this row's answer can be corrected. A front end can call it before asking for the new answer.
  void require_correctable(int row) const;

  /// Explains why a legal guess cannot be the secret: it contradicts some rows, or repeats a colour. Returns nothing if
  /// it could be the secret. This is for players who ask to be warned, and reveals nothing that the rows do not.
  [[nodiscard]] std::optional<Message> objection(const Code& guess) const;

  /// The seed from which the `computer` maker drew its secret, or nothing if the secret came from elsewhere. Anyone can
  /// work the secret out from it, so the View holds it only at the end; this is for sharing a game that is under way.
  [[nodiscard]] std::optional<std::uint64_t> secret_seed() const;

 private:
  friend std::string save_game(const Game& game);
  friend Game load_game(std::string_view text);

  /// Replays the moves of a save. There, the computer's guesses are recorded as `Guess`, and the `evil` maker's answers
  /// as `Answer`.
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
  void play_evil_answer(const Work& work);
  Feedback choose_evil_answer(const Code& guess, const Work& work);
  void give_hint(const Work& work);
  std::optional<Message> next_deduction(const Work& work);
  void require_playable_by_a_person(const Code& guess) const;
  void expect(Phase phase) const;
  void expect_answers_by_hand(const char* refusal) const;
  void add_row(const Row& row);
  void find_winning_row();
  [[nodiscard]] bool counts_by_listing() const;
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
  CandidateTracker tracker_;
  std::vector<Command> moves_;  // every accepted command but `SetSecret`
  // The pending guess had an answer that was undone, so the guess itself cannot be taken back.
  bool pending_was_answered_ = false;
  bool given_up_ = false;
  std::vector<std::string> hinted_deductions_;  // the English text of each deduction already given as a hint
};

}  // namespace mastermind
