#pragma once

#include <cstdint>
#include <map>

#include "mastermind/game/view.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {

/// Maps a row's number to how many codes were still possible after it. Rows without a known count are left out.
using CodesLeft = std::map<int, std::uint64_t>;

/// Draws the coloured board, as roomy as `columns` and `height` allow. If the rows do not all fit, it shows the latest.
Lines draw_board(const View& view, const CodesLeft& codes_left, int columns, int height);

/// The least height in which `draw_board` shows every row.
int board_height(const View& view);

/// Draws the legend of the board's pegs and key pegs. If the palette `is_listed` elsewhere on the screen, the pegs are
/// included only when a narrow board shows shapes instead of their names.
Lines draw_legend(const View& view, int columns, bool is_listed = false);

}  // namespace mastermind::cli
