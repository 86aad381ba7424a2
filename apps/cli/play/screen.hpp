#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "mastermind/game/sitting.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {

enum class Tone : std::uint8_t { info, problem };

/// Shows a game: as lines printed once each, or as a board redrawn in place.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// Called when a game or a round begins, or is resumed.
  virtual void start(const Sitting& sitting) = 0;
  /// Called after each command that the game has accepted.
  virtual void update(const Sitting& sitting) = 0;
  virtual void say(const std::string& text, Tone tone) = 0;
  /// Shows lines that stay in view until the next update.
  virtual void pin(const Lines& lines) = 0;
  /// Shows every row, even if they do not all fit in the window.
  virtual void show_all_rows(const View& view) = 0;
  /// Brings the screen up to date, with `question` last. Called just before the program waits or ends.
  virtual void draw(const Sitting& sitting, const Lines& question) = 0;
  /// Stops redrawing the board until the game changes, so that text printed below it, such as a review, stays in view.
  virtual void suspend_redrawing() = 0;
  /// Gives a spectator time to see a move that the computer both made and scored.
  virtual void pause() = 0;
};

/// A screen of plain lines, for pipes, screen readers and terminals without colour. `author` is the name on the banner
/// of the `colors` game.
std::unique_ptr<Screen> make_plain_screen(const std::string& author);

std::unique_ptr<Screen> make_board_screen(const std::string& author);

}  // namespace mastermind::cli
