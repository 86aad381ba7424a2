#include "classroom/moodle/table.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "classroom/moodle/grading_sheet.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/decode.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom::moodle {
namespace {

constexpr std::size_t top_bytes = 1 << 13;  // the headings are looked for this far
constexpr std::ptrdiff_t max_cells = 1 << 21;
constexpr std::string_view separators = ",;\t|";

struct Heading {
  Column column;
  std::string_view english;
  std::string_view french;

  [[nodiscard]] std::string_view in(Language language) const { return language == Language::french ? french : english; }
};

// In the order of `Column`.
constexpr auto known_headings = std::to_array<Heading>({
    {Column::identifier, "Identifier", "Identifiant"},
    {Column::name, "Full name", "Nom complet"},
    {Column::surname, "Last name", "Nom de famille"},
    {Column::status, "Status", "Statut"},
    {Column::group, "Group", "Groupe"},
    {Column::grade, "Grade", "Note"},
    {Column::maximum, "Maximum grade", "Note maximale"},
    {Column::scale, "Scale", "Barème"},
    {Column::changeable, "Grade can be changed", "La note peut être modifiée"},
    {Column::modified, "Last modified (grade)", "Dernière modification (note)"},
    {Column::comments, "Feedback comments", "Feedback par commentaires"},
    {Column::surname, "Surname", "Nom"},  // its heading in older versions
});

std::optional<Column> column_headed(std::string_view text, Language language) {
  static const auto columns = [] {
    std::map<std::pair<Language, std::u32string>, Column> all;
    for (const Heading& heading : known_headings) {
      for (const Language each : {Language::english, Language::french})
        all[{each, fold(heading.in(each))}] = heading.column;
    }
    return all;
  }();
  const auto found = columns.find({language, fold(trim(text))});
  return found == columns.end() ? std::nullopt : std::optional(found->second);
}

/// The table that would start with these headings, if they are a worksheet's in this language.
std::optional<Table> table_headed(const Record& headings, Language language) {
  if (headings.width() < 3) return std::nullopt;
  Table table{.language = language, .headings = headings};
  for (std::size_t place = 0; place < headings.cells.size(); ++place) {
    // Of two columns with one heading, Moodle reads the last.
    if (const auto column = column_headed(headings.cells[place].text, language))
      table.places[static_cast<std::size_t>(*column)] = place;
  }
  // The columns between these two come from the pupils' profiles, where a site may have put a "Group" of its own.
  const std::size_t group = table.place(Column::group);
  if (table.place(Column::identifier) < group && group < table.place(Column::status)) {
    table.places[static_cast<std::size_t>(Column::group)].reset();
  }
  const bool is_worksheet = table.has(Column::modified) || table.has(Column::changeable) ||
                            (table.has(Column::identifier) && table.has(Column::status) && table.has(Column::maximum));
  return is_worksheet ? std::optional(table) : std::nullopt;
}

/// Finds the headings, and with them the language and the separator.
std::optional<std::pair<Table, char>> find_headings(std::string_view text) {
  for (const char separator : separators) {
    for (const Record& record : read_records(text.substr(0, top_bytes), separator)) {
      for (const Language language : {Language::english, Language::french}) {
        if (const auto table = table_headed(record, language)) return std::pair(*table, separator);
      }
    }
  }
  return std::nullopt;
}

/// A French Excel expects semicolons, so it takes each line of a worksheet for one cell, and saves it in quotes. This
/// gives the lines back. A line that has a semicolon was cut there, and is joined again.
std::string unwrapped(std::string_view text) {
  std::string lines;
  for (const Record& record : read_records(text, ';')) {
    const std::size_t width = record.width();
    for (std::size_t place = 0; place < width; ++place)
      lines += record.cells[place].text + (place + 1 < width ? ';' : '\n');
  }
  return lines;
}

/// Whether the rows are wide and each starts with the same word and a number, as a worksheet's do in any language.
bool has_identifiers(const std::vector<Record>& records) {
  const auto word = [](const Record& record) {
    const std::string& text = record.cells[0].text;
    const std::size_t end = text.find_last_not_of("0123456789") + 1;
    return end < text.size() ? text.substr(0, end) : "";
  };
  const auto has_maximum = [](const Cell& cell) { return cell.text.ends_with("0.00") || cell.text.ends_with("0,00"); };
  return records.size() > 1 && records[0].width() > 6 && word(records[1]).size() > 6 &&
         word(records[1]) == word(records[std::min<std::size_t>(2, records.size() - 1)]) &&
         std::any_of(records[1].cells.begin(), records[1].cells.end(), has_maximum);
}

/// Says what a file without a worksheet's headings seems to be.
Message other_file(std::string_view top) {
  const auto says = [&](std::string_view words) { return top.find(words) != std::string_view::npos; };
  if (says("Last downloaded from this course") || says("Dernier téléchargement depuis ce cours")) {
    return Message("moodle.gradebook");
  }
  if (says("Last modified (grade)") || says("modification (note)")) return Message("moodle.damaged_headings");
  return has_identifiers(read_records(top, ',')) ? Message("moodle.other_language") : Message("moodle.not_a_sheet");
}

void require_columns(const Table& table, const std::string& file_name) {
  for (const Column column : {Column::identifier, Column::grade, Column::modified}) {
    const std::string_view heading = known_headings[static_cast<std::size_t>(column)].in(table.language);
    if (table.text(table.headings, column) != heading) {  // Moodle compares them exactly
      throw Error(Message("moodle.no_column").with("file", file_name).with("column", heading));
    }
  }
  if (table.has(Column::maximum)) return;
  throw Error(
      (table.has(Column::scale) ? Message("moodle.scale") : Message("moodle.no_maximum")).with("file", file_name));
}

/// Gives every row the width of the headings, as Moodle requires. Excel may add or drop empty cells at a row's end.
void square(Table& table, const std::string& file_name) {
  const std::size_t width = table.headings.width();
  table.headings.cells.resize(width);
  if (width * table.rows.size() > max_cells) throw Error(Message("moodle.too_many_cells").with("file", file_name));
  for (Record& row : table.rows) {
    if (!row.is_sound || row.width() > width || row.cells.size() <= table.place(Column::modified)) {
      throw Error(Message("moodle.damaged_row").with("file", file_name).with("line", row.line));
    }
    row.cells.resize(width);
  }
}

std::string checked_text(const std::string& file_name, const std::string& bytes) {
  if (bytes.size() > max_grading_sheet_bytes) {
    throw Error(Message("moodle.too_large").with("file", file_name).with("limit", max_grading_sheet_bytes >> 20));
  }
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw Error(Message("moodle.not_csv").with("file", file_name));
  }
  std::string text = decode_file(bytes);
  const auto ends_cell = [](char byte) {
    return byte == '\n' || byte == '\r' || separators.find(byte) != std::string_view::npos;
  };
  if (std::count_if(text.begin(), text.end(), ends_cell) > max_cells) {
    throw Error(Message("moodle.too_many_cells").with("file", file_name));
  }
  if (encode_utf8(decode_utf8(text)) != text) throw Error(Message("moodle.damaged_text").with("file", file_name));
  return text;
}

}  // namespace

bool has_headings(const std::string& bytes) {
  const std::string top = decode_file(bytes.substr(0, 2 * top_bytes));
  return find_headings(top) || find_headings(unwrapped(top));
}

Table read_table(const std::string& file_name, const std::string& bytes) {
  std::string text = checked_text(file_name, bytes);
  auto found = find_headings(text);
  if (!found && find_headings(unwrapped(std::string_view(text).substr(0, top_bytes)))) {
    text = unwrapped(text);
    found = find_headings(text);
  }
  if (!found) throw Error(other_file(std::string_view(text).substr(0, top_bytes)).with("file", file_name));

  Table table = found->first;
  require_columns(table, file_name);
  table.rows = read_records(text, found->second);
  std::erase_if(table.rows, [&](const Record& row) { return row.line <= table.headings.line; });
  if (table.rows.empty()) throw Error(Message("moodle.no_rows").with("file", file_name));
  square(table, file_name);
  return table;
}

}  // namespace mastermind::classroom::moodle
