#include <algorithm>
#include <atomic>

#include "classroom/report/reports.hpp"
#include "cli/commands/commands.hpp"
#include "cli/grade/entries.hpp"
#include "cli/grade/open_class.hpp"
#include "cli/grade/options.hpp"
#include "cli/grade/output_files.hpp"
#include "cli/grade/print_report.hpp"
#include "cli/grade/python.hpp"
#include "cli/options/common.hpp"
#include "terminal/console.hpp"
#include "terminal/interrupt.hpp"
#include "terminal/json_output.hpp"
#include "terminal/progress.hpp"

namespace mastermind::cli {
namespace {

/// Runs the code that has no results yet. With `tries_spare`, that includes code which is no pupil's, since a teacher
/// may want to try their model answer.
void grade_with_progress(classroom::Gradebook& book, const Arguments& arguments, bool tries_spare) {
  std::vector<int> ids = book.ungraded();
  if (tries_spare && book.results_of(classroom::Gradebook::nobody) == nullptr)
    ids.push_back(classroom::Gradebook::nobody);
  if (ids.empty()) return;
  classroom::RunSettings settings{.python = child_python({.stop = interrupted}, !arguments.has("unconfined"))};
  settings.work.threads = arguments.integer("threads").value_or(0);
  ProgressBar bar(Message("grade.grading"));
  std::size_t total = 0;
  for (const int id : ids) total += book.work_of(id).code.size();
  std::atomic<std::size_t> done = 0;
  settings.work.stop = [&] {
    bar.update(static_cast<double>(done) / static_cast<double>(total));
    return interrupted();
  };
  book.grade(ids, settings, [&](const std::string& path) {
    const Message line = Message("grade.progress").with("done", ++done).with("total", total).with("path", path);
    // Where no progress bar can be drawn, each file gets a line.
    if (total > 1 && !is_smart_terminal(Stream::err)) print_line(line, Stream::err);
  });
}

Exit status_of_class(const classroom::ClassResult& result) {
  bool all_pass = true;
  bool some_function = false;
  for (const classroom::FileResult* file : result.files()) {
    if (file->problem && file->problem->kind == classroom::Problem::Kind::unreadable) return Exit::unusable;
    all_pass = all_pass && file->passes();
    some_function = some_function || !file->functions.empty();
  }
  return all_pass && some_function ? Exit::done : Exit::negative;
}

void print_class(const classroom::ClassResult& result, const Arguments& arguments,
                 const std::optional<std::string>& details, bool is_saved) {
  constexpr std::array about_marks{"marks",  "reports", "column",    "save", "moodle", "out-of",
                                   "weight", "credit",  "criterion", "for",  "details"};
  const auto is_given = [&](const char* option) { return arguments.has(option); };
  print_verdicts(result, details);
  if (is_saved || result.pupils.size() > 1 || std::any_of(about_marks.begin(), about_marks.end(), is_given)) {
    print_marks(result, details || result.pupils.size() <= 1);
  }
  for (const classroom::PupilResult& pupil : result.pupils) {
    if (details && is_named_by(*details, pupil.name)) print_comment(pupil);
  }
  print_doubts(result);
}

Exit run_grade(const Arguments& arguments) {
  const ClassOperands operands = class_operands(arguments);
  classroom::Gradebook book = open_class(arguments, operands);
  OutputFiles outputs(arguments, operands.saved);
  add_to_class(book, arguments, operands, outputs);
  give_files(arguments, book, operands.saved && !operands.work.empty());
  const std::optional<std::string> details = chosen_details(arguments, book.contents().list);
  grade_with_progress(book, arguments, !operands.saved);
  enter_review(arguments, book);

  // The output files are written before anything is printed, so that `| head` cannot lose them.
  outputs.write(book);
  const classroom::ClassResult& result = book.result();
  if (arguments.has("json")) print_json(report_json(result));
  if (prints_text(arguments)) print_class(result, arguments, details, operands.saved.has_value());
  print_handback(result, {arguments.has("moodle"), wants_reports_archive(arguments), arguments.has("column")},
                 prints_text(arguments) ? Stream::out : Stream::err);
  const bool is_changed = arguments.has("for") || !operands.work.empty();
  if (operands.saved && is_changed && !arguments.has("save"))
    print_line(Message("grade.not_saved").with("path", *operands.saved), Stream::err);
  return status_of_class(result);
}

}  // namespace

Command grade_command() {
  return {
      .name = "grade",
      .summary = "grade.summary",
      .details = "grade.details",
      .operands = {.placeholder = "grade.operands", .fewest = 1, .most = Operands::any, .are_files = true},
      .options = {file_option("marks", "grade.option.marks"),
                  {"reports", "grade.option.reports", Option::Kind::file, "grade.value.reports"},
                  file_option("moodle", "grade.option.moodle"),
                  file_option("column", "grade.option.column"),
                  file_option("save", "grade.option.save"),
                  integer_option("out-of", "grade.option.out_of", 1, classroom::max_out_of),
                  text_option("weight", "grade.option.weight", "grade.value.weight"),
                  text_option("credit", "grade.option.credit", "grade.value.credit"),
                  text_option("criterion", "grade.option.criterion", "grade.value.criterion"),
                  text_option("for", "grade.option.for", "grade.value.details"),
                  text_option("set", "grade.option.set", "grade.value.set"),
                  text_option("comment", "grade.option.comment", "grade.value.comment"),
                  file_option("give", "grade.option.give"),
                  text_option("details", "grade.option.details", "grade.value.details"),
                  text_option("name", "grade.option.name", "grade.value.name"),
                  folder_option("class", "grade.option.class"),
                  folder_option("pupil", "grade.option.pupil"),
                  file_option("csv", "grade.option.csv"),
                  time_option("grade.option.time"),
                  seed_option("grade.option.seed"),
                  flag_option("rerun", "grade.option.rerun"),
                  flag_option("unconfined", "grade.option.unconfined"),
                  threads_option(),
                  json_option()},
      .rules = RulesTaken::board,
      .run = run_grade,
  };
}

}  // namespace mastermind::cli
