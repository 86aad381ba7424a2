#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/options/arguments.hpp"
#include "mastermind/base/json.hpp"
#include "mastermind/text/read_board.hpp"
#include "terminal/keyboard.hpp"

namespace mastermind::cli {

/// The --file option of a command whose operands are rows.
Option rows_file_option();

/// The text of a command's rows: an optional file, followed by one row in each operand.
struct RowSource {
  std::optional<std::string> path{};
  BoardText text{};
};

/// Reads the file at `path`, if one is given, and adds the operands.
RowSource row_source(const std::optional<std::string>& path, const std::vector<std::string>& operands);

/// Reads the rows, asking the user about anything that is ambiguous. The replies are kept in `source`.
BoardReading asked_board(RowSource& source, const StatedRules& stated, bool rules_were_chosen, Keyboard& keyboard);

/// Reads the rows, and asks questions as `asked_board` does if a person is at the terminal. Otherwise an open question
/// throws Error, which shows the question, the rows to complete, and any rule options that would settle it.
BoardReading chosen_board(const Arguments& arguments, RowSource& source, const StatedRules& stated,
                          bool rules_were_chosen);

/// Suggests rule options under which a refused or contradictory text would make sense, if there are any.
std::optional<Message> other_options(const StatedRules& stated, const BoardText& text);

/// The --json fields that describe how a board was read: `skipped`, `assumed`, `unapplied` and `rules`.
Json reading_output(const BoardReading& reading);

}  // namespace mastermind::cli
