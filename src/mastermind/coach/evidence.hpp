#pragma once

#include <span>
#include <vector>

#include "mastermind/coach/findings.hpp"
#include "mastermind/kernel/board.hpp"

namespace mastermind {

/// Returns whether `code` is a legal secret that fits every row.
bool could_be_secret(const Rules& rules, const Code& code, std::span<const Row> rows);

/// Those of `suspects` that fit every row. Throws Stopped, as does the next.
std::vector<CodeId> codes_fitting(const Board& board, Candidates suspects, std::span<const Row> rows,
                                  Lookout lookout = {});

/// Rows that together rule out all the `suspects`, and of which none can be spared. The whole of `rows` must do so.
RowNumbers rows_ruling_out(const Board& board, std::vector<CodeId> suspects, std::span<const Row> rows,
                           Lookout lookout = {});

}  // namespace mastermind
