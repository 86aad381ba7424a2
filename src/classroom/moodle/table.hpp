#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/moodle/csv.hpp"
#include "mastermind/base/message.hpp"

// Finds a grading worksheet's table in a file, and its columns by their headings.

namespace mastermind::classroom::moodle {

enum class Column : std::uint8_t {
  identifier,
  name,
  surname,
  status,
  group,
  grade,
  maximum,
  scale,
  changeable,
  modified,
  comments
};

struct Table {
  Language language = Language::english;
  Record headings{};
  std::vector<Record> rows{};
  std::array<std::optional<std::size_t>, static_cast<std::size_t>(Column::comments) + 1> places{};

  [[nodiscard]] bool has(Column column) const { return places[static_cast<std::size_t>(column)].has_value(); }
  /// The place of a column that the table has.
  [[nodiscard]] std::size_t place(Column column) const { return places[static_cast<std::size_t>(column)].value_or(0); }
  /// Empty if the table has no such column.
  [[nodiscard]] std::string_view text(const Record& row, Column column) const {
    return has(column) ? std::string_view(row.cells[place(column)].text) : "";
  }
};

/// Whether a file has a row of a worksheet's headings near its top.
bool has_headings(const std::string& bytes);

/// Reads a table that has points for grades, every column that Moodle needs, and rows as wide as its headings. Throws
/// Error with the cause otherwise.
Table read_table(const std::string& file_name, const std::string& bytes);

}  // namespace mastermind::classroom::moodle
