#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mastermind/puzzle/puzzle.hpp"
#include "mastermind/rules/presets.hpp"

// People keep and share game IDs, so the meaning of an ID must never change. docs/web.md gives the format.

namespace mastermind {

/// Everything that two people need in order to play the same secret, or solve the same puzzle.
struct GameId {
  Preset preset = Preset::classic;
  Rules rules{};
  std::uint64_t seed = 0;
  std::optional<Level> level{};  ///< Only the ID of a puzzle has a level.

  friend bool operator==(const GameId&, const GameId&) = default;
};

/// Writes an ID such as `classic-tk42`, `super-c10-t0-hp42` or `hard-bulls-db42`. It needs no escaping in a link or a
/// shell, and can be read out over the phone.
std::string to_text(const GameId& id);

/// Extracts the ID from pasted text. It drops any link or shared result before the ID, and any quotes or full stop
/// around it.
std::string bare_id(std::string_view typed);

/// Reads an ID, or a link that ends in one. Throws Error, naming the cause, if it was cut short or mistyped.
GameId read_game_id(std::string_view typed);

}  // namespace mastermind
