#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "mastermind/game/game_id.hpp"
#include "mastermind/puzzle/puzzle.hpp"

namespace mastermind::classroom {

/// Identifies a worksheet: it is enough to make the sheet again, answers included.
struct SheetId {
  GameId first;                ///< The ID of the first puzzle, from whose seed the others are drawn.
  std::optional<int> count{};  ///< The number of puzzles. The ID of a single puzzle has none.
};

/// Such as `12-easy-classic-tk42`. The count comes first, so that an ID cut short is not taken for a single puzzle's.
std::string to_text(const SheetId& id);

/// Reads a sheet's ID, or any ID that `read_game_id` accepts. Throws Error for anything else.
SheetId read_sheet_id(std::string_view typed);

/// A whole HTML page to print in black and white, and a name for its file.
struct Printout {
  std::string file;
  std::string html;
};

/// The answers are a document of their own, so that no way of printing or sharing the puzzles takes them along.
struct Worksheet {
  SheetId id;
  Printout puzzles;  ///< For pupils. It holds no answer, nor an ID or a seed that would give one.
  Printout key;      ///< For the teacher: the worked answers and the IDs.
};

/// Lays out puzzles and their key. `asked` has the rules and the level with which the puzzles were made.
Worksheet worksheet(const GameId& asked, std::span<const Puzzle> puzzles, Language language);

}  // namespace mastermind::classroom
