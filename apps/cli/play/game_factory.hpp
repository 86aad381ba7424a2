#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "cli/options/common.hpp"
#include "cli/play/menu.hpp"
#include "mastermind/base/message.hpp"
#include "mastermind/game/sitting.hpp"

// Turns the options of `play` into a game. Each function throws Error if the options describe no playable game.

namespace mastermind::cli {

/// Makes games or matches that all have the same setup, as "Play again?" needs.
struct GameFactory {
  GameSetup setup;
  std::shared_ptr<const StrategyTree> tree{};
  std::optional<MatchSetup> match{};

  /// Starts a game or a match. In a match, `secret` is the code of the first round.
  [[nodiscard]] Sitting new_game(std::uint64_t seed, const std::optional<Code>& secret = {}) const;
};

/// The game that `play` starts with, new or resumed, and the factory for the games that follow it.
struct FirstGame {
  Sitting sitting;
  GameFactory factory;
  std::optional<Message> warning{};
};

/// Starts a new game. The menu's `choice` decides who hides the code and who guesses, unless an option does.
FirstGame open_new_game(const Arguments& arguments, const RuleOptions& stated, const MenuChoice& choice,
                        std::uint64_t seed);

/// Resumes a saved game. Options may repeat what the save says but not change it, except that --strategy may give the
/// new path of its strategy file. If that file is gone, the built-in strategy named in the save plays on, with a
/// warning.
FirstGame open_saved_game(const Arguments& arguments, const std::string& path);

}  // namespace mastermind::cli
