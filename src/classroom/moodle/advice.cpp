#include <string_view>

#include "classroom/moodle/grading_sheet.hpp"

namespace mastermind::classroom {
namespace {

/// The heading of a column that Moodle may fail to read back, though it wrote it: unlike its writer, its reader takes
/// `\"` for an escaped quote. Python in an online text may well have one.
std::optional<std::string> column_with_escape(const moodle::Table& table) {
  for (const moodle::Record& row : table.rows) {
    for (std::size_t place = 0; place < row.cells.size(); ++place) {
      const std::string cell = written(moodle::Record{{row.cells[place]}});
      if (cell.find("\\\"") != std::string::npos) return table.headings.cells[place].text;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Message> GradingSheet::advice(const RowMarks& marks) const {
  // The worksheet is in the language of the teacher's Moodle, which may not be the language of this advice.
  const std::string menu = Message("moodle.label.upload").in(table_.language);
  const std::string box = Message("moodle.label.ignore_dates").in(table_.language);

  std::vector<std::string> dated;
  std::vector<std::string> locked;
  std::vector<std::string> zeros;
  std::vector<std::string> replaced;
  std::vector<std::string> kept;
  std::vector<std::string> commented;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    const std::string& name = participants_[row].name;
    const std::optional<Points> points = points_for(marks, row);
    const bool has_grade = rows_[row].grade.has_value();
    if (!table_.text(table_.rows[row], moodle::Column::comments).empty()) commented.push_back(name);
    if (!points && has_grade) kept.push_back(name);
    if (!points || points == rows_[row].grade) continue;
    if (rows_[row].is_locked) {
      locked.push_back(name);
      continue;
    }
    const std::string_view date = table_.text(table_.rows[row], moodle::Column::modified);
    if (has_grade || date.find_first_of("0123456789") != std::string_view::npos) dated.push_back(name);
    if (has_grade) replaced.push_back(name);
    if (points == 0) zeros.push_back(name);
  }

  const Message maximum = Message::decimal(static_cast<double>(maximum_) / 100, maximum_ % 100 == 0 ? 0 : 2);
  std::vector<Message> advice{Message("moodle.advice.maximum").with("maximum", maximum),
                              Message("moodle.advice.upload").with("menu", menu)};
  const auto add = [&](const Message& sentence, const std::vector<std::string>& names, std::size_t most) {
    if (!names.empty()) advice.push_back(sentence.with("count", names.size()).with("names", short_list(names, most)));
  };
  if (dated.empty()) advice.push_back(Message("moodle.advice.box_later").with("box", box));
  constexpr std::size_t few = 5;
  constexpr std::size_t all_of_a_class = 40;  // where the teacher has something to do for each
  add(Message("moodle.advice.box").with("box", box), dated, few);
  add(Message("moodle.advice.replaced"), replaced, few);
  add(Message("moodle.advice.locked"), locked, all_of_a_class);
  add(Message("moodle.advice.zero"), zeros, all_of_a_class);
  add(Message("moodle.advice.kept"), kept, few);
  add(Message("moodle.advice.comments"), commented, few);
  if (const auto column = column_with_escape(table_)) {
    advice.push_back(Message("moodle.advice.escape").with("column", *column));
  }
  return advice;
}

}  // namespace mastermind::classroom
