#pragma once

#include <span>
#include <vector>

#include "mastermind/coach/findings.hpp"
#include "mastermind/kernel/board.hpp"

namespace mastermind {

/// Returns whether `code` is a legal secret that fits every row.
bool could_be_secret(const Rules& rules, const Code& code, std::span<const Row> rows);

/// Returns the codes among `suspects` that fit every row. May throw Stopped.
std::vector<CodeId> codes_fitting(const Board& board, Candidates suspects, std::span<const Row> rows,
                                  StopPoller poller = {});

/// Returns a minimal set of rows that together rule out all the `suspects`. All of `rows` together must do so. May
/// throw Stopped.
RowNumbers rows_ruling_out(const Board& board, std::vector<CodeId> suspects, std::span<const Row> rows,
                           StopPoller poller = {});

}  // namespace mastermind
