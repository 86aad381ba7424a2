#include "classroom/moodle/csv.hpp"

#include <algorithm>
#include <utility>

namespace mastermind::classroom::moodle {
namespace {

bool skip(std::string_view& text, char character) {
  if (!text.starts_with(character)) return false;
  text.remove_prefix(1);
  return true;
}

std::string_view take_until(std::string_view& text, std::string_view ends) {
  const std::string_view taken = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(taken.size());
  return taken;
}

/// Moves one cell from the start of `text` to the end of `record`.
void take_cell(std::string_view& text, char separator, Record& record) {
  Cell& cell = record.cells.emplace_back();
  cell.is_quoted = skip(text, '"');
  while (cell.is_quoted) {
    cell.text += take_until(text, "\"");
    if (!skip(text, '"')) record.is_sound = false;
    if (!skip(text, '"')) break;
    cell.text += '"';
  }
  const std::string_view rest = take_until(text, std::string{separator, '\r', '\n'});
  if (cell.is_quoted && !rest.empty()) record.is_sound = false;
  cell.text += rest;
}

}  // namespace

std::size_t Record::width() const {
  std::size_t count = cells.size();
  while (count > 0 && cells[count - 1].text.find_first_not_of(" \t") == std::string::npos) --count;
  return count;
}

std::vector<Record> read_records(std::string_view text, char separator) {
  std::vector<Record> records;
  for (std::size_t line = 1; !text.empty(); ++line) {
    Record record{.cells = {}, .line = line};
    take_cell(text, separator, record);
    while (skip(text, separator)) take_cell(text, separator, record);
    skip(text, '\r');
    skip(text, '\n');
    for (const Cell& cell : record.cells) {
      line += static_cast<std::size_t>(std::count(cell.text.begin(), cell.text.end(), '\n'));
    }
    if (record.width() > 0) records.push_back(std::move(record));
  }
  return records;
}

std::string written(const Record& record) {
  std::string line;
  for (const Cell& cell : record.cells) {
    const std::string_view quote =
        cell.is_quoted || cell.text.find_first_of(",\"\r\n") != std::string::npos ? "\"" : "";
    line += quote;
    for (const char character : cell.text) line.append(character == '"' ? 2 : 1, character);
    line += quote;
    line += &cell == &record.cells.back() ? '\n' : ',';
  }
  return line;
}

}  // namespace mastermind::classroom::moodle
