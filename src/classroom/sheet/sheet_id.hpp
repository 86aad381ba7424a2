#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "mastermind/game/game_id.hpp"

namespace mastermind::classroom {

/// All that gives a worksheet again, and so its answers too.
struct SheetId {
  GameId first;                ///< The other puzzles are drawn from the seed of the first.
  std::optional<int> count{};  ///< A puzzle's own ID has none.
};

/// `12-easy-classic-tk42`. The count comes first, where a cut cannot take it and leave a puzzle's ID.
std::string to_text(const SheetId& id);

/// Reads a sheet's ID, or whatever `read_game_id` does. Throws Error.
SheetId read_sheet_id(std::string_view typed);

}  // namespace mastermind::classroom
