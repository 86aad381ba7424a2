#include <algorithm>

#include "classroom/marks/words.hpp"
#include "classroom/report/csv.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/work/file_names.hpp"

namespace mastermind::classroom {
namespace {

std::string list_cell(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text.append(text.empty() ? "" : " | ").append(item);
  return text_cell(text);
}

std::vector<std::string> remarks_on_pupil(const ClassMarks& marks, const PupilResult& pupil, Language language) {
  std::vector<std::string> remarks;
  if (!pupil.problems.empty()) remarks.push_back(pupil.problems.front().text.in(language));
  for (const FunctionResult& function : pupil.functions) {
    if (function.credit == Credit::full || (pupil.taken.empty() && function.remarks.empty())) continue;
    const Sentence& otherwise = function.remarks.empty() ? function.verdict_words : function.remarks.front();
    const Sentence& remark = function.fault.empty() ? otherwise : function.fault;
    remarks.push_back(
        Message("grade.about").with("function", function.name).with("remark", remark.in(language)).in(language));
  }
  if (!marks.unmarked.empty()) remarks.push_back(scale_in_words(marks).in(language));
  return remarks;
}

std::vector<std::string> points_to_check(const ClassMarks& marks, const PupilResult& pupil, Language language) {
  std::vector<std::string> points;
  for (const Sentence& doubt : pupil.doubts) points.push_back(doubt.in(language));
  for (const std::vector<std::string>& group : marks.look_alikes) {
    if (std::find(group.begin(), group.end(), pupil.name) == group.end()) continue;
    points.push_back(look_alikes_in_words(group).in(language));
  }
  return points;
}

}  // namespace

std::string marks_table(const ClassMarks& marks, Language language) {
  const char joint = language == Language::french ? ';' : ',';
  const auto figure = [&](double value) { return joint + figure_in_words(value).in(language); };
  const auto heading = [&](const char* key) { return joint + text_cell(Message(key).in(language)); };
  std::string table = std::string(csv_start) + text_cell(Message("class.column.pupil").in(language)) +
                      heading("class.column.mark") + heading("grade.column.out_of");
  for (const MarkedFunction& function : marks.functions) {
    table += joint + text_cell(std::string(function.name) + " /" + figure_in_words(function.points).in(language));
  }
  table += heading("class.column.files") + heading("class.column.check") + heading("grade.column.remarks") + "\r\n";
  for (const auto& [pupil, mark] : marks.pupils) {
    table += text_cell(pupil.name) + figure(mark) + figure(marks.out_of);
    for (std::size_t i = 0; i < marks.functions.size(); ++i) {
      table += figure(marks.functions[i].points * percent_of(pupil.functions[i].credit) / 100);
    }
    std::vector<std::string> files;
    for (const std::string& path : pupil.taken) files.push_back(own_name(path));
    table += joint + list_cell(files) + joint + list_cell(points_to_check(marks, pupil, language)) + joint +
             list_cell(remarks_on_pupil(marks, pupil, language)) + "\r\n";
  }
  return table;
}

}  // namespace mastermind::classroom
