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

/// Throws Error, naming the file and the cause.
Sitting read_saved_game(const std::string& path);

struct UnfinishedGame {
  std::string path;
  std::chrono::minutes age;  ///< Since its last move.
  Sitting sitting;
};

/// The autosaves that can be resumed, latest first. Damaged ones are passed over and left alone.
std::vector<UnfinishedGame> unfinished_games(std::size_t most);

/// The last game that was finished in a terminal. Empty if there is none.
std::string last_finished_game();

/// Where a game is kept after each move. The file is claimed for as long as the game runs, and is never replaced
/// once something else has changed it: the game then moves to a new file.
class SaveFile {
 public:
  static SaveFile nowhere() { return {"", false}; }
  /// A file for each game under the XDG state folder, so that no game, in any terminal, overwrites another.
  /// A game that ends moves to last.json; a round of a match is copied there.
  /// `resumed` is the file of the first game, if it has one.
  static SaveFile automatic(const std::string& resumed = "");
  /// Throws Error if a running game has that file.
  static SaveFile named(const std::string& path, const std::string& resumed);

  /// Copies a named file aside if it holds anything but this game, or a finished or unbegun one.
  /// Returns the copy's name.
  [[nodiscard]] std::optional<std::string> back_up();

  /// Returns what to tell the player if the game had to leave a named file. Throws Error if it is not saved.
  std::optional<Message> save(const Sitting& sitting);

  /// Whether something else has changed the file since the game was last kept, so that it needs keeping again.
  [[nodiscard]] bool needs_rewriting();

  void begin_next_game();

  [[nodiscard]] bool is_named() const { return !automatic_ && !path_.empty(); }
  /// Whether the game is in a file, and was not poured into a stream or a device.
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
  std::string expected_;              // what this game last knew the file to hold
  bool resuming_;                     // the game was read from the file, and has not been kept yet
};

/// Whether `path` is "-", a pipe or a device, which cannot hold a game until later.
bool is_stream(const std::string& path);

/// Whether `path` is one of the autosaves of unfinished games.
bool is_autosave(const std::string& path);

}  // namespace mastermind::cli
