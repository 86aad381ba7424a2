#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/game/sitting.hpp"
#include "terminal/locked_file.hpp"

namespace mastermind::cli {

/// Loads a saved game or match. Throws Error, naming the file and the cause.
Sitting read_saved_game(const std::string& path);

struct UnfinishedGame {
  std::string path;
  std::chrono::minutes age;  ///< The time since the game's last move.
  Sitting sitting;
};

/// Up to `most` autosaves that can be resumed, latest first. Damaged ones are skipped, and left on disk.
std::vector<UnfinishedGame> unfinished_games(std::size_t most);

/// The path of the last game that was finished in a terminal, or "" if there is none.
std::string last_finished_game();

/// The file in which a game is saved after each move. It is locked for as long as the game runs. If something else
/// changes it all the same, it is not overwritten: the game moves to a new file.
class SaveFile {
 public:
  static SaveFile nowhere() { return {"", false}; }
  /// An autosave. Each game gets its own file in the state folder, so that games in several terminals never overwrite
  /// each other. A game that ends moves to last.json, and a finished round of a match is copied there. `resumed` is the
  /// autosave that the first game came from, if any.
  static SaveFile automatic(const std::string& resumed = "");
  /// A file that the user named. `resumed` is the file that the game came from, if any. Throws Error if another running
  /// game is saved at `path`.
  static SaveFile named(const std::string& path, const std::string& resumed);

  /// Backs up what a named file holds before the first save, and returns the backup's name. No backup is needed for the
  /// game being resumed, or for a game that is finished or has not begun.
  [[nodiscard]] std::optional<std::string> back_up();

  /// Saves the game, or throws Error. Returns a notice for the player if the game had to move out of a named file.
  std::optional<Message> save(const Sitting& sitting);

  /// Whether something else has changed or removed the file since the last save.
  [[nodiscard]] bool needs_rewriting();

  void begin_next_game();

  [[nodiscard]] bool is_named() const { return !automatic_ && !path_.empty(); }
  /// Whether the game is saved in a regular file, as opposed to nowhere, a stream or a device.
  [[nodiscard]] bool can_be_resumed() const;
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  SaveFile(const std::string& path, bool resuming);

  void autosave(const Sitting& sitting);
  [[nodiscard]] bool still_owns_file();
  void store(const Sitting& sitting);
  void move_to(const std::string& path, const Sitting& sitting);

  bool automatic_ = false;
  std::string path_;
  std::unique_ptr<LockedFile> file_;  // null while `path_` is empty
  std::string expected_;              // what the file held when this game last read or wrote it
  bool resuming_;                     // the game was loaded from this file, and has not been saved since
};

/// Whether `path` is "-", a pipe or a device, which cannot hold a game until later.
bool is_stream(const std::string& path);

/// Whether `path` is one of the autosaves of unfinished games.
bool is_autosave(const std::string& path);

}  // namespace mastermind::cli
