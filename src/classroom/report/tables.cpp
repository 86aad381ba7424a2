#include <algorithm>

#include "classroom/base/exercise.hpp"
#include "classroom/marks/words.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/tree/write_csv.hpp"

namespace mastermind::classroom {
namespace {

/// A decimal comma is quoted, since a French spreadsheet may split cells at commas too.
std::string figure_cell(const Message& figure, Language language) {
  const std::string text = figure.in(language);
  return text.find(',') == std::string::npos ? text : '"' + text + '"';
}

/// A name or a comment. A spreadsheet would turn `007`, `1/2` or `2E1` into another value, even in quotation marks.
std::string typed_cell(const std::string& text) {
  constexpr std::size_t most_kept_digits = 15;
  const bool is_kept = text.find_first_not_of("0123456789") == std::string::npos && !text.starts_with('0') &&
                       text.size() <= most_kept_digits;
  const bool may_be_value = text.find_first_of("0123456789.") == 0 && !is_kept &&
                            text.find_first_not_of("0123456789 .,/:-+%eE€$") == std::string::npos;
  return may_be_value ? csv_cell(text).insert(1, "'") : csv_cell(text);
}

/// A function's remarks for the table. If its mistake was not recognised, the failing call explains it instead.
std::vector<Message> remarks_in_table(const FunctionResult& function) {
  std::vector<Message> remarks = remarks_on(function);
  if (function.verdict == Verdict::fail && !function.mistake) remarks.push_back(failure_in_words(function));
  return remarks;
}

std::string remarks_cell(const FileResult& file, Language language) {
  std::string text = file.functions.empty() ? Message("grade.companion").in(language) : "";
  if (file.problem) text = in_words(*file.problem).in(language);
  for (const Problem& problem : file.cut_short) {
    if (problem.is_error()) text += (text.empty() ? "" : " | ") + cut_short_in_words(problem).in(language);
  }
  for (const FunctionResult& function : file.functions) {
    if (function.problem && file.problem && is_same_problem(*function.problem, *file.problem)) continue;
    for (const Message& remark : remarks_in_table(function)) {
      if (!text.empty()) text += " | ";
      text += Message("grade.about").with("function", name_in_words(function.name)).with("remark", remark).in(language);
    }
  }
  return csv_cell(text);
}

std::string table_line(const FileResult& file, const std::vector<std::string_view>& names, bool has_games,
                       Language language) {
  std::string line = csv_cell(file.path) + ';' + std::to_string(file.passed()) + ';' + std::to_string(file.counted());
  for (const std::string_view name : names) {
    const FunctionResult* function = file.find(name);
    line += ';' + (function == nullptr ? "" : csv_cell(in_words(function->verdict).in(language)));
  }
  if (const FunctionResult* player = file.find("best_move"); player != nullptr && player->games) {
    line += ';' + csv_cell(average_in_words(*player->games).in(language));
    line += ';' + std::to_string(player->games->max());
  } else if (has_games) {
    line += ";;";
  }
  return line + ';' + remarks_cell(file, language) + "\r\n";
}

std::string list_cell(const std::vector<Message>& items, Language language) {
  std::string text;
  for (const Message& item : items) text.append(text.empty() ? "" : " | ").append(item.in(language));
  return csv_cell(text);
}

std::vector<Message> remarks_on_pupil(const PupilResult& pupil, const ClassSummary& summary) {
  std::vector<Message> remarks;
  if (pupil.review.absence) return {Message("gradebook.absent")};
  if (!pupil.problems.empty()) remarks.push_back(pupil.problems.front().text);
  for (const FunctionMark& mark : pupil.mark.functions) {
    if (mark.by_hand ? mark.percent == 100 : mark.credit == Credit::full) continue;
    const ChosenFunction& function = pupil.function(mark.name);
    const std::vector<Message> own = comments_on(function, mark.credited_with).remarks;
    if (pupil.taken.empty() && own.empty()) continue;
    const Message remark = fault_of(function.result).value_or(own.empty() ? in_words(function.result.verdict) : own[0]);
    remarks.push_back(Message("grade.about").with("function", name_in_words(mark.name)).with("remark", remark));
  }
  if (!summary.unmarked.empty()) remarks.push_back(scale_in_words(summary));
  return remarks;
}

std::vector<Message> points_to_check(const PupilResult& pupil) {
  std::vector<Message> points;
  for (const Doubt& doubt : pupil.mark.doubts) {
    if (doubt.is_pending()) points.push_back(doubt.words);
  }
  return points;
}

std::string comment_cell(const Review& review) {
  std::string text = review.comment ? review.comment->text : "";
  std::replace(text.begin(), text.end(), '\n', ' ');
  return typed_cell(text);
}

}  // namespace

std::string verdicts_table(const ClassResult& result, Language language) {
  const std::vector<const FileResult*> files = result.files();
  const auto heading = [&](const char* key) { return csv_cell(Message(key).in(language)) + ';'; };
  std::string table(csv_utf8_mark);
  table += heading("grade.column.file") + heading("grade.column.passed") + heading("grade.column.out_of");
  std::vector<std::string_view> names;
  for (const ExerciseFunction& function : exercise_functions) {
    const auto has_it = [&](const FileResult* file) { return file->find(function.name) != nullptr; };
    if (std::none_of(files.begin(), files.end(), has_it)) continue;
    names.push_back(function.name);
    table += csv_cell(function.name) + ';';
  }
  const bool has_games = result.has_ranking();
  if (has_games) table += heading("grade.column.average") + heading("grade.column.max");
  table += csv_cell(Message("grade.column.remarks").in(language)) + "\r\n";
  for (const FileResult* file : files) table += table_line(*file, names, has_games, language);
  return table;
}

std::string marks_table(const ClassResult& result, Language language) {
  const ClassSummary& summary = result.summary;
  const char separator = language == Language::french ? ';' : ',';
  const auto figure = [&](std::optional<double> value) {
    return separator + (value ? figure_cell(figure_in_words(*value), language) : "");
  };
  const auto heading = [&](const char* key) { return separator + csv_cell(Message(key).in(language)); };
  const auto list = [&](const std::vector<Message>& items) { return separator + list_cell(items, language); };
  std::string table = std::string(csv_utf8_mark) + csv_cell(Message("class.column.pupil").in(language)) +
                      heading("class.column.mark") + heading("grade.column.out_of");
  for (const MarkedFunction& function : summary.functions) {
    table += separator +
             csv_cell(name_in_words(function.name).in(language) + " /" + figure_in_words(function.points).in(language));
  }
  for (const Criterion& criterion : summary.criteria) {
    table += separator + typed_cell(criterion.name + " /" + figure_in_words(criterion.points).in(language));
  }
  table += heading("class.column.files") + heading("class.column.check") + heading("grade.column.remarks") +
           heading("gradebook.column.comment");
  const Message automatic =
      Message("gradebook.column.automatic").with("out_of", figure_in_words(summary.automatic_out_of));
  table += list({automatic}) + "\r\n";
  for (const PupilResult& pupil : result.pupils) {
    table += typed_cell(pupil.name) + figure(pupil.mark.total) + figure(summary.out_of);
    for (const FunctionMark& function : pupil.mark.functions) {
      table += figure(pupil.has_work() || function.by_hand ? std::optional(function.points) : std::nullopt);
    }
    for (const std::optional<double>& points : pupil.mark.criteria) table += figure(points);
    std::vector<Message> files;
    for (const std::string& path : pupil.taken) files.push_back(Message::text(original_name(path)));
    table += list(files) + list(points_to_check(pupil)) + list(remarks_on_pupil(pupil, summary));
    table += separator + comment_cell(pupil.review) + figure(pupil.mark.automatic) + "\r\n";
  }
  return table;
}

}  // namespace mastermind::classroom
