#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "mastermind/game/match.hpp"

namespace mastermind {

/// Either a single game or a match. A front end plays one of these, and a save holds one.
class Sitting {
 public:
  explicit Sitting(Game game) : played_(std::move(game)) {}
  explicit Sitting(Match match) : played_(std::move(match)) {}

  /// Loads a saved game or match. Throws Error as `load_game` does. Unlike `load_game`, which reads only the current
  /// round of a match, this restores its names and score too.
  static Sitting load(std::string_view text);
  /// Writes a save as `save_game` does, and adds the names and the score if this is a match.
  [[nodiscard]] std::string save() const;

  /// The single game, or the current round of the match.
  [[nodiscard]] const Game& game() const;
  /// The state of the match, or null for a single game.
  [[nodiscard]] const MatchView* match() const;
  /// Whether the single game, or the last round of the match, is over.
  [[nodiscard]] bool is_over() const { return match() ? match()->is_over() : game().view().is_over(); }

  /// Applies a command to the game or the current round. Throws as `Game::apply` does.
  void apply(const Command& command, const Work& work = {});
  /// Makes the computer follow a strategy file, as `Game::follow` does. It does nothing in a match, where the computer
  /// never guesses.
  void follow(std::shared_ptr<const StrategyTree> tree);
  /// Starts the match's next round, as `Match::next_round` does. Throws Error for a single game.
  void next_round();

 private:
  std::variant<Game, Match> played_;
};

}  // namespace mastermind
