#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/dialogue/request.hpp"
#include "cli/options/arguments.hpp"
#include "cli/play/save_file.hpp"
#include "cli/play/screen.hpp"
#include "mastermind/coach/contradiction.hpp"
#include "mastermind/game/sitting.hpp"
#include "terminal/keyboard.hpp"

namespace mastermind::cli {

/// Runs one game or round: asks for the next move, applies it, saves the game and shows the result.
class GameLoop {
 public:
  enum class Outcome : std::uint8_t { go_on, leave };

  /// `arguments` limit the computer's work on each move. `warns` is whether a guess that cannot win must be confirmed,
  /// which the player may toggle. All the arguments must outlive the loop.
  GameLoop(Sitting& sitting, Keyboard& keyboard, Screen& screen, SaveFile& save_file, const Arguments& arguments,
           bool& warns);

  /// Plays until the players leave or want the next game or round. Throws Stopped on Ctrl-C, and Error if they leave a
  /// game that could not be written to the file that they named.
  Outcome play();

 private:
  void let_computer_guess();
  void show_change();
  void find_repairs();
  [[nodiscard]] std::optional<std::string> ask();
  [[nodiscard]] Message prompt() const;
  void respond(const std::string& line);
  [[nodiscard]] bool reads_as_move(const std::string& line) const;
  [[nodiscard]] mastermind::Command read_move(const std::string& line) const;
  /// The four methods below return the command that the game must apply, if any. They throw Error to refuse the line.
  std::optional<mastermind::Command> interpret(const std::string& line);
  std::optional<mastermind::Command> run_request(const Request& request);
  std::optional<mastermind::Command> fix(const Request& request);
  std::optional<mastermind::Command> confirm_guess(const mastermind::Command& move);
  void answer_play_again(const std::string& line);
  void show_skill();
  void review();
  [[nodiscard]] bool offers_review() const;
  void save();
  void finish();
  void say(const Message& message, Tone tone = Tone::info);
  [[nodiscard]] const View& view() const { return sitting_.game().view(); }
  [[nodiscard]] bool is_between_rounds() const { return view().is_over() && !sitting_.is_over(); }
  /// The row whose new answer is awaited, or 0.
  [[nodiscard]] int row_to_correct() const;

  Sitting& sitting_;
  Keyboard& keyboard_;
  Screen& screen_;
  SaveFile& save_file_;
  const Arguments& arguments_;
  bool& warns_;
  std::optional<Code> unconfirmed_guess_;  // a guess that cannot win, held back until the player confirms it
  Contradiction contradiction_;            // holds the repairs to offer while no code fits the answers
  bool reviewed_ = false;
  std::optional<Outcome> outcome_;
  int row_to_fix_ = 0;  // the row of a /fix whose new answer is still to be typed, or 0
  std::optional<Message> save_failure_;
};

}  // namespace mastermind::cli
