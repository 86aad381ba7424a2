#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "mastermind/game/game_id.hpp"
#include "mastermind/game/match.hpp"
#include "terminal/keyboard.hpp"

namespace mastermind::cli {

enum class Activity : std::uint8_t { game, match, puzzle, assistant };

struct MenuChoice {
  Activity activity = Activity::game;
  Preset preset = Preset::classic;
  RuleOverrides sizes{};
  Maker maker = Maker::computer;
  Breaker breaker = Breaker::human;
  std::optional<MatchSetup> match{};
  Level level = Level::easy;   ///< The level, if the activity is a puzzle.
  std::string resume{};        ///< The path of an autosave, if one was chosen instead of a new game.
  std::optional<GameId> id{};  ///< A game ID, if one was pasted instead of a choice.
};

/// Shows the start menu (games, ways to play and unfinished games), then asks for any details that the choice needs.
/// Returns nothing if the player leaves. `plain` puts nothing side by side, for screen readers.
std::optional<MenuChoice> choose_from_menu(Keyboard& keyboard, bool plain);

}  // namespace mastermind::cli
