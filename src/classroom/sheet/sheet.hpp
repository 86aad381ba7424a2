#pragma once

#include <span>
#include <string>
#include <string_view>

#include "classroom/sheet/sheet_id.hpp"
#include "mastermind/puzzle/puzzle.hpp"

namespace mastermind::classroom {

/// A whole HTML page to print in black and white, and a name for its file.
struct Printout {
  std::string file;
  std::string html;
};

/// The answers are a document of their own, so that no way of printing or sharing the puzzles takes them along.
struct Worksheet {
  SheetId id;
  Printout puzzles;  ///< For pupils: it holds no answer, and no ID or seed, which would give them.
  Printout key;      ///< For the teacher: the worked answers and the IDs.
};

/// `asked` has the rules and the level that give these puzzles from their seeds.
Worksheet worksheet(const GameId& asked, std::span<const Puzzle> puzzles, Language language);

}  // namespace mastermind::classroom
