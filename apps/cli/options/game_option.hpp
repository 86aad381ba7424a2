#pragma once

#include <optional>

#include "cli/options/arguments.hpp"
#include "mastermind/game/game_id.hpp"

namespace mastermind::cli {

Option game_option();

enum class IdKind : std::uint8_t { game, puzzle };

/// --game, if it was given. Throws Error unless it is readable and usable.
std::optional<GameId> chosen_id(const Arguments& arguments, IdKind kind);

/// Throws Error if the ID is of the other kind, or if an option says what it says already.
void require_usable(const GameId& id, const Arguments& arguments, IdKind kind);

}  // namespace mastermind::cli
