#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "mastermind/game/game.hpp"

namespace mastermind {

/// The size limit of a save. It is enough for more than 20,000 guesses of `classic`.
inline constexpr std::size_t max_save_bytes = std::size_t{1} << 20;

/// Writes the game as JSON, with a version, the setup and the moves; docs/commands.md gives the format. Throws Error if
/// the text would exceed `max_save_bytes`, since `load_game` could not read it back.
std::string save_game(const Game& game);

/// Loads a game by replaying its saved moves. The computer does not choose its guesses again, since a later release may
/// choose others. Throws Error, naming the cause, if the save is damaged or comes from a later release.
Game load_game(std::string_view text);

}  // namespace mastermind
