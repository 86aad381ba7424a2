#include "cli/grade/class_table.hpp"

#include <algorithm>

#include "classroom/marks/marks.hpp"
#include "classroom/marks/words.hpp"
#include "mastermind/base/utf8.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {
namespace {

std::string share_cell(const classroom::FunctionResult& function, int percent) {
  if (function.passes()) return styled(translate(Message("grade.table.pass")), "32");
  if (function.verdict == classroom::Verdict::unsure) return styled("?", "33");
  if (!function.is_attempted()) return "-";
  return styled(std::to_string(percent) + '%', percent > 0 ? "33" : "31");
}

std::string figure_cell(const std::optional<double>& figure) {
  return figure ? translate(classroom::figure_in_words(*figure)) : "-";
}

std::vector<std::string> pupil_row(const classroom::PupilResult& pupil, bool shows_automatic) {
  const classroom::PupilMark& mark = pupil.mark;
  const Message no_mark = pupil.review.absence ? Message("gradebook.absent") : Message::text("-");
  std::vector<std::string> row{pupil.name, translate(mark.total ? classroom::figure_in_words(*mark.total) : no_mark) +
                                               (mark.own_doubts().empty() ? " " : styled("*", "33"))};
  if (shows_automatic) row.push_back(figure_cell(mark.automatic));
  for (const classroom::FunctionMark& function : mark.functions) {
    row.push_back(function.by_hand ? '(' + std::to_string(function.percent) + "%)"
                                   : share_cell(pupil.function(function.name).result, function.percent));
  }
  for (const std::optional<double>& points : mark.criteria) row.push_back(figure_cell(points));
  return row;
}

std::string laid_out(const TableRows& rows) {
  std::vector<Align> aligns(rows.front().size(), Align::right);
  aligns.front() = Align::left;
  return format_table(rows, aligns, "  ");
}

/// How many columns the table has too many. Its first line is full, since every heading but the first is on the right.
int excess_width(const TableRows& rows) {
  const std::string table = laid_out(rows);
  return display_width(table.substr(0, table.find('\n'))) - terminal_columns();
}

}  // namespace

std::string class_table(const classroom::ClassResult& result) {
  constexpr int narrowest_name = 12;
  TableRows rows{{translate(Message("class.column.pupil")), translate(Message("class.column.mark")) + ' '}};
  const bool is_reviewed =
      !result.summary.criteria.empty() || std::any_of(result.pupils.begin(), result.pupils.end(),
                                                      [](const auto& pupil) { return pupil.review.has_entries(); });
  if (is_reviewed) rows.front().push_back(translate(Message("grade.table.automatic")));
  const std::size_t first_function = rows.front().size();
  for (const classroom::MarkedFunction& function : result.summary.functions) {
    rows.front().push_back(translate(classroom::name_in_words(function.name)));
  }
  for (const classroom::Criterion& criterion : result.summary.criteria)
    rows.front().push_back(printable(criterion.name));
  int name_width = 0;
  for (const classroom::PupilResult& pupil : result.pupils) {
    rows.push_back(pupil_row(pupil, is_reviewed));
    name_width = std::max(name_width, display_width(pupil.name));
  }
  // Headings that do not fit become numbers. Only then are long names cut.
  std::string key;
  if (excess_width(rows) > 0) {
    for (std::size_t column = first_function; column < rows.front().size(); ++column) {
      std::string& heading = rows.front()[column];
      const std::string number = std::to_string(column - first_function + 1);
      key.append(number).append("\u00A0").append(heading).append(", ");
      heading = number;
    }
  }
  name_width = std::max(narrowest_name, name_width - std::max(0, excess_width(rows)));
  for (std::vector<std::string>& row : rows) row.front() = clipped(row.front(), name_width);

  Lines below = wrap_text(key.substr(0, key.rfind(',')), terminal_columns() - 2);
  append(below, wrap_text(translate(Message("grade.table.key")), terminal_columns() - 2));
  if (is_reviewed) {
    const Message more =
        Message("grade.table.review_key").with("out_of", classroom::figure_in_words(result.summary.automatic_out_of));
    append(below, wrap_text(translate(more), terminal_columns() - 2));
  }
  std::string text = laid_out(rows) + '\n';
  for (const std::string& line : below) text += "  " + line + '\n';
  return text;
}

}  // namespace mastermind::cli
