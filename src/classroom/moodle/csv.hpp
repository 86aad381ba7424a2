#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// RFC 4180, read so that it can be written again byte for byte.

namespace mastermind::classroom::moodle {

struct Cell {
  std::string text;
  bool is_quoted = false;
};

struct Record {
  std::vector<Cell> cells;
  std::size_t line = 0;  ///< Where it starts, counting from 1.
  bool is_sound = true;  ///< False if a quote is never closed, or is closed before the end of its cell.

  /// The number of cells up to the last one that is not blank.
  [[nodiscard]] std::size_t width() const;
};

/// Reads the records that are not blank.
std::vector<Record> read_records(std::string_view text, char separator);

/// Writes a record with commas, and ends its line.
std::string written(const Record& record);

}  // namespace mastermind::classroom::moodle
