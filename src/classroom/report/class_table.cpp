#include <algorithm>

#include "classroom/base/exercise.hpp"
#include "classroom/marks/words.hpp"
#include "classroom/report/csv.hpp"
#include "classroom/report/reports.hpp"

namespace mastermind::classroom {
namespace {

/// A failure whose mistake has no name is told by its call, so that none goes unexplained.
std::vector<Message> remarks_in_table(const FunctionFindings& function) {
  std::vector<Message> remarks = remarks_on(function);
  if (function.verdict != Verdict::fail || function.mistake) return remarks;
  const Counterexample& example = *function.counterexample;
  remarks.push_back(Message("grade.failing_call")
                        .with("call", python_text(function.spelling, example.arguments))
                        .with("expected", expected_in_words(example))
                        .with("got", got_in_words(example)));
  return remarks;
}

std::string remarks_cell(const FileFindings& file, Language language) {
  std::string text = file.functions.empty() ? Message("grade.companion").in(language) : "";
  if (file.problem) text = in_words(*file.problem).in(language);
  for (const Trouble& trouble : file.cut_short) {
    if (trouble.is_error()) text += (text.empty() ? "" : " | ") + cut_short_in_words(trouble).in(language);
  }
  for (const FunctionFindings& function : file.functions) {
    if (function.trouble && file.problem && is_same_trouble(*function.trouble, *file.problem)) continue;
    for (const Message& remark : remarks_in_table(function)) {
      if (!text.empty()) text += " | ";
      text += Message("grade.about").with("function", function.name).with("remark", remark).in(language);
    }
  }
  return text_cell(text);
}

std::string table_line(const FileFindings& file, const std::vector<std::string_view>& names, bool has_games,
                       Language language) {
  std::string line = text_cell(file.path) + ';' + std::to_string(file.passed()) + ';' + std::to_string(file.counted());
  for (const std::string_view name : names) {
    const FunctionFindings* function = file.find(name);
    line += ';' + (function == nullptr ? "" : text_cell(in_words(function->verdict).in(language)));
  }
  if (const FunctionFindings* player = file.find("best_move"); player != nullptr && player->games) {
    line += ';' + text_cell(average_in_words(*player->games).in(language));
    line += ';' + std::to_string(player->games->max());
  } else if (has_games) {
    line += ";;";
  }
  return line + ';' + remarks_cell(file, language) + "\r\n";
}

}  // namespace

std::string class_table(const ClassFindings& findings, Language language) {
  const auto heading = [&](const char* key) { return text_cell(Message(key).in(language)) + ';'; };
  std::string table(csv_start);
  table += heading("grade.column.file") + heading("grade.column.passed") + heading("grade.column.out_of");
  std::vector<std::string_view> names;
  for (const ExerciseFunction& function : exercise_functions) {
    const auto has_it = [&](const FileFindings& file) { return file.find(function.name) != nullptr; };
    if (std::none_of(findings.files.begin(), findings.files.end(), has_it)) continue;
    names.push_back(function.name);
    table += text_cell(function.name) + ';';
  }
  const bool has_games = !findings.yardsticks.empty();
  if (has_games) table += heading("grade.column.average") + heading("grade.column.max");
  table += text_cell(Message("grade.column.remarks").in(language)) + "\r\n";
  for (const FileFindings& file : findings.files) table += table_line(file, names, has_games, language);
  return table;
}

}  // namespace mastermind::classroom
