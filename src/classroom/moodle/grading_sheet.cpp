#include "classroom/moodle/grading_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <string_view>

#include "classroom/moodle/names.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/number.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

/// Reads `20`, `20.00` or `20,00` as 2000.
std::optional<std::int64_t> hundredths_in(std::string_view cell) {
  const std::string text = trim(cell);
  const std::size_t mark = std::min(text.find_first_of(".,"), text.size());
  const std::string decimals = text.substr(std::min(mark + 1, text.size())) + "000";
  const auto whole = number_from_text<std::uint32_t>(std::string_view(text).substr(0, mark));
  if (!whole || decimals.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
  return (std::int64_t{*whole} * 100) + ((std::stoi(decimals.substr(0, 3)) + 5) / 10);
}

/// What precedes the number in this worksheet's identifiers. Moodle cuts it off by its length alone, so after any
/// other prefix it would read another participant's number.
std::string identifier_prefix(const moodle::Table& table) {
  const std::string_view first = table.text(table.rows[0], moodle::Column::identifier);
  if (table.language == Language::english || first.starts_with("Participant ")) return "Participant ";
  return first.starts_with("Participant\u00A0") ? "Participant\u00A0" : "Participant";
}

/// The name in a row. Where marking is anonymous, a manager sees `Participant 12 (NAME)`, and a teacher no name.
std::string person_named(const std::string& shown, const std::string& number) {
  const std::string alias = "Participant " + number;
  if (shown.empty() || shown == alias) return std::string(MoodleName::anonymous);
  if (!shown.starts_with(alias + " (") || !shown.ends_with(')')) return shown;
  return shown.substr(alias.size() + 2, shown.size() - alias.size() - 3);
}

/// Whether the group's cell holds Moodle's sentence about a participant who is in no group, or in several.
bool is_without_group(std::string_view cell) {
  return cell.ends_with("so unable to make submissions.") || cell.ends_with("impossible donc de remettre un travail.");
}

}  // namespace

GradingSheet::GradingSheet(const std::string& file_name, const std::string& bytes)
    : table_(moodle::read_table(file_name, bytes)) {
  std::set<std::string> numbers;
  for (const moodle::Record& record : table_.rows) {
    read_row(file_name, record);
    if (!numbers.insert(participants_.back().number).second) {
      const std::string_view identifier = table_.text(record, moodle::Column::identifier);
      throw Error(Message("moodle.repeated_identifier")
                      .with("file", file_name)
                      .with("line", record.line)
                      .with("text", identifier));
    }
  }
}

bool GradingSheet::is_recognised(const std::string& bytes) { return moodle::has_headings(bytes); }

void GradingSheet::read_row(const std::string& file_name, const moodle::Record& record) {
  using moodle::Column;
  const auto cell = [&](Column column) { return trim(table_.text(record, column)); };
  const auto refusal = [&](const Message& cause, Column column) {
    return Error(
        cause.with("file", file_name).with("line", record.line).with("text", excerpt(table_.text(record, column))));
  };

  const std::string identifier(table_.text(record, Column::identifier));
  const std::string prefix = identifier_prefix(table_);
  const std::string number = identifier.starts_with(prefix) ? identifier.substr(prefix.size()) : "";
  if (!number_from_text<std::uint64_t>(number) || number.starts_with('0')) {
    throw refusal(Message("moodle.altered_identifier"), Column::identifier);
  }

  // This cell has one of two words, so anything else shows that the cells have slid out of their columns.
  const std::u32string changeable = fold(cell(Column::changeable));
  const bool is_locked = changeable == U"no" || changeable == U"non";
  if (table_.has(Column::changeable) && !is_locked && changeable != U"yes" && changeable != U"oui") {
    throw refusal(Message("moodle.damaged_row"), Column::changeable);
  }

  constexpr Points highest_maximum = Points{10'000} * 100;  // no site can allow more
  const Points maximum = hundredths_in(cell(Column::maximum)).value_or(0);
  if (maximum == 0 || maximum > highest_maximum || (maximum_ != 0 && maximum != maximum_)) {
    throw refusal(Message("moodle.bad_maximum"), Column::maximum);
  }
  maximum_ = maximum;

  const std::optional<Points> grade = hundredths_in(cell(Column::grade));
  if (!grade && !cell(Column::grade).empty()) throw refusal(Message("moodle.bad_grade"), Column::grade);

  const std::string person = person_named(cell(Column::name), number);
  rows_.push_back({.person = person, .grade = grade, .is_locked = is_locked});
  participants_.push_back({.number = number,
                           .name = person == MoodleName::anonymous ? identifier : cell(Column::name),
                           .surname = cell(Column::surname),
                           .group = is_without_group(cell(Column::group)) ? "" : cell(Column::group)});
}

std::optional<GradingSheet::Points> GradingSheet::points_for(const RowMarks& marks, std::size_t row) const {
  const std::optional<double> share = marks.at(row);
  if (!share || std::isnan(*share)) return std::nullopt;
  return std::llround(std::clamp(*share, 0.0, 1.0) * static_cast<double>(maximum_));
}

std::string GradingSheet::filled(const RowMarks& marks) const {
  // Moodle reads a point in any language, but a comma only where it writes one: elsewhere 12,5 silently becomes 12.
  const bool has_point = table_.text(table_.rows[0], moodle::Column::maximum).find('.') != std::string_view::npos;
  const Language notation = has_point ? Language::english : table_.language;

  std::string text = "\uFEFF" + written(table_.headings);  // Moodle writes this mark too, and Excel needs it
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    moodle::Record record = table_.rows[row];
    moodle::Cell& grade = record.cells[table_.place(moodle::Column::grade)];
    if (const std::optional<Points> points = points_for(marks, row)) {
      grade = {Message::decimal(static_cast<double>(*points) / 100, 2).in(notation)};
    } else if (table_.language == Language::english) {
      std::replace(grade.text.begin(), grade.text.end(), ',', '.');  // a French spreadsheet may have saved it
    }
    text += written(record);
  }
  return text;
}

}  // namespace mastermind::classroom
