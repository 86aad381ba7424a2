#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mastermind/puzzle/puzzle.hpp"
#include "mastermind/rules/presets.hpp"

// People keep and share these, so what an ID means never changes; docs/web.md gives the format.

namespace mastermind {

/// All that two people need to face the same secret, or the same puzzle.
struct GameId {
  Preset preset = Preset::classic;
  Rules rules{};
  std::uint64_t seed = 0;
  std::optional<Level> level{};  ///< For a puzzle.

  friend bool operator==(const GameId&, const GameId&) = default;
};

/// `classic-tk42`, `super-c10-t0-hp42`, `hard-bulls-db42`: safe in a link, in a shell and over the phone.
std::string to_text(const GameId& id);

/// The last word: without the link or the shared result before it, nor the quotes or the full stop around it.
std::string bare_id(std::string_view typed);

/// Reads an ID, or a link that ends in one. Throws Error, naming the cause, if it was cut short or mistyped.
GameId read_game_id(std::string_view typed);

}  // namespace mastermind
