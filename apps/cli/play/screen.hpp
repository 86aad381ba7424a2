#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "mastermind/game/sitting.hpp"
#include "terminal/lines.hpp"

namespace mastermind::cli {

enum class Tone : std::uint8_t { info, problem };

/// Shows a game: as lines printed once each, or as a board redrawn in place.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// A game or a round begins, or is resumed.
  virtual void start(const Sitting& sitting) = 0;
  /// A command was accepted.
  virtual void update(const Sitting& sitting) = 0;
  virtual void say(const std::string& text, Tone tone) = 0;
  /// Says what holds until the next update.
  virtual void pin(const Lines& lines) = 0;
  /// The player asked for every row.
  virtual void show_all_rows(const View& view) = 0;
  /// Brings everything into view, `question` last: the program is about to wait or to end.
  virtual void draw(const Sitting& sitting, const Lines& question) = 0;
  /// Other text is about to be printed, and must stay in view until the game changes.
  virtual void suspend_redrawing() = 0;
  /// Leaves a person time to see a move that the computer both made and scored.
  virtual void pause() = 0;
};

/// For pipes, screen readers and terminals without colour. `author` signs the `colors` banner.
std::unique_ptr<Screen> make_plain_screen(const std::string& author);

std::unique_ptr<Screen> make_board_screen(const std::string& author);

}  // namespace mastermind::cli
