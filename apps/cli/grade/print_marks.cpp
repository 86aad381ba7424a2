#include "cli/grade/print_marks.hpp"

#include "classroom/marks/words.hpp"
#include "mastermind/base/utf8.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {
namespace {

void print_part(const Message& title, const std::string& text) {
  if (!text.empty()) write_text('\n' + styled(translate(title), "1") + '\n' + text);
}

std::string hanging(const std::string& text) {
  std::string lines;
  for (const std::string& line : wrap_text(text, terminal_columns() - 4))
    lines += (lines.empty() ? "  " : "    ") + line + '\n';
  return lines;
}

std::string marks_text(const classroom::ClassMarks& marks) {
  TableRows rows;
  for (const auto& [pupil, mark] : marks.pupils) {
    const std::string note = pupil.doubts.empty() ? "" : styled(translate(Message("class.column.check")), "33");
    rows.push_back({pupil.name, translate(classroom::figure_in_words(mark)), note});
  }
  return format_table(rows, {Align::left, Align::right}, "  ") + '\n' + hanging(translate(scale_in_words(marks))) +
         hanging(translate(classroom::credit_rule()));
}

std::string faults_text(const classroom::ClassMarks& marks) {
  constexpr std::size_t most_shown = 5;
  TableRows rows;
  for (const classroom::CommonFault& common : marks.faults) {
    if (rows.size() == most_shown || common.pupils.size() < 2) break;
    rows.push_back({std::to_string(common.pupils.size()), std::string(common.function), common.fault.in(language())});
  }
  return rows.empty() ? "" : format_table(rows, {Align::right}, "  ");
}

std::string checks_text(const classroom::ClassMarks& marks) {
  std::string text;
  for (const Message& notice : marks.notices) text += hanging(translate(notice));
  for (const auto& [pupil, mark] : marks.pupils) {
    for (const classroom::Sentence& doubt : pupil.doubts) {
      text +=
          hanging(translate(Message("grade.about").with("function", pupil.name).with("remark", doubt.in(language()))));
    }
  }
  for (const auto& group : marks.look_alikes) text += hanging(translate(classroom::look_alikes_in_words(group)));
  return text;
}

std::string left_out_text(const classroom::LeftOut& left_out) {
  constexpr std::size_t most_shown = 20;
  std::string text;
  for (const auto& [reason, paths] : by_reason(left_out)) {
    text += hanging(translate(reason));
    for (std::size_t i = 0; i < std::min(paths.size(), most_shown); ++i) text += "    " + printable(paths[i]) + '\n';
    if (paths.size() > most_shown) {
      text += "    " + translate(Message("grade.more_left_out").with("count", paths.size() - most_shown)) + '\n';
    }
  }
  return text;
}

}  // namespace

void print_marks(const classroom::ClassMarks& marks) {
  print_part(Message("class.marks").with("out_of", marks.out_of), marks_text(marks));
  print_part(Message("class.faults"), faults_text(marks));
}

void print_doubts(const classroom::ClassMarks& marks, const classroom::LeftOut& left_out) {
  print_part(Message("class.to_check"), checks_text(marks));
  print_part(Message("class.left_out"), left_out_text(left_out));
}

}  // namespace mastermind::cli
