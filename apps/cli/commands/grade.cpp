#include <algorithm>
#include <atomic>
#include <map>

#include "classroom/check/grader.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/work/archive.hpp"
#include "cli/commands/commands.hpp"
#include "cli/grade/class_files.hpp"
#include "cli/grade/mark_files.hpp"
#include "cli/grade/options.hpp"
#include "cli/grade/print_marks.hpp"
#include "cli/grade/print_report.hpp"
#include "cli/grade/python.hpp"
#include "cli/options/common.hpp"
#include "mastermind/base/error.hpp"
#include "terminal/console.hpp"
#include "terminal/interrupt.hpp"
#include "terminal/json_output.hpp"
#include "terminal/progress.hpp"

namespace mastermind::cli {
namespace {

/// Refuses to go on while a folder could be read in two ways, or an answer about one would be ignored.
classroom::Roll settled_roll(const classroom::Files& store, const classroom::ClassFiles& files,
                             const classroom::Layout& told) {
  classroom::Roll roll = call_roll(store, files, told);
  for (const classroom::Question& question : roll.questions) print_line(question.words, Stream::err);
  if (!roll.questions.empty()) throw Error(Message("grade.answer").with("folder", roll.questions.front().folder));
  for (const auto& [folder, holds] : told) {
    if (!roll.layout.contains(folder)) {
      throw Error(Message("grade.unknown_folder").with("option", name_of(holds)).with("folder", folder));
    }
  }
  return roll;
}

/// In the order of `paths`. Code that is no pupil's is graded too, since a teacher may want to try their model answer.
std::vector<classroom::FileFindings> grade_with_progress(const classroom::Files& store, const classroom::Roll& roll,
                                                         const std::vector<std::string>& paths,
                                                         classroom::RunSettings settings) {
  std::vector<classroom::Pupil> owners = roll.pupils;
  owners.emplace_back();
  std::map<std::string, std::size_t> places;
  for (const std::string& path : paths) {
    places.emplace(path, places.size());
    if (roll.left_out.contains(path)) owners.back().code.push_back(path);
  }
  ProgressBar bar(Message("grade.grading"));
  const std::size_t total = paths.size();
  std::atomic<std::size_t> done = 0;
  settings.work.stop = [&] {
    bar.update(static_cast<double>(done) / static_cast<double>(total));
    return interrupted();
  };
  std::vector<classroom::FileFindings> files = grade_files(store, owners, settings, [&](const std::string& path) {
    const Message line = Message("grade.progress").with("done", ++done).with("total", total).with("path", path);
    if (total > 1 && !is_smart_terminal(Stream::err)) print_line(line, Stream::err);  // where no bar can be drawn
  });
  std::sort(files.begin(), files.end(), [&](const auto& a, const auto& b) { return places[a.path] < places[b.path]; });
  return files;
}

std::vector<classroom::PupilResult> pupils_results(const classroom::Roll& roll,
                                                   const std::vector<classroom::FileFindings>& files) {
  std::map<std::string, const classroom::FileFindings*> by_path;
  for (const classroom::FileFindings& file : files) by_path[file.path] = &file;
  std::vector<classroom::PupilResult> results;
  for (const classroom::Pupil& pupil : roll.pupils) {
    std::vector<classroom::FileFindings> own;
    for (const std::string& path : pupil.code) own.push_back(*by_path.at(path));
    results.push_back(result_of(pupil, std::move(own)));
  }
  return results;
}

Exit status_of_class(const classroom::ClassFindings& findings) {
  bool all_pass = true;
  bool some_function = false;
  for (const classroom::FileFindings& file : findings.files) {
    if (file.problem && file.problem->kind == classroom::Trouble::Kind::unreadable) return Exit::unusable;
    all_pass = all_pass && file.passes();
    some_function = some_function || !file.functions.empty();
  }
  return all_pass && some_function ? Exit::done : Exit::negative;
}

Exit run_grade(const Arguments& arguments) {
  classroom::RunSettings settings = chosen_run_settings(arguments);
  const classroom::Scale scale = chosen_scale(arguments, settings.variant);
  const classroom::Layout layout = chosen_layout(arguments);
  classroom::ClassFiles files = find_class_files(arguments.operands());
  MarkFiles outputs(arguments, files);
  settings.python = child_python({.stop = interrupted}, !arguments.has("unconfined"));
  const DiskFiles disk;
  classroom::MemoryFiles store(&disk);
  files = unpack_archives(store, files, settings.python);
  const classroom::Roll roll = settled_roll(store, files, layout);
  outputs.spare_pupils_work(store, files, layout);

  classroom::ClassFindings findings{grade_with_progress(store, roll, files.python, settings), files.skipped};
  const classroom::ClassMarks marks = mark_class(pupils_results(roll, findings.files), scale);
  findings.yardsticks = yardsticks_for(findings.files);
  excuse_shared_work(findings.files);
  // The files come first, so that `| head` cannot lose them.
  outputs.write(findings, marks);
  if (arguments.has("json")) {
    print_json(report_json(findings, marks, roll.left_out));
  } else if (arguments.text("csv") != "-" && arguments.text("marks") != "-") {
    print_report(findings);
    const bool asks_for_marks =
        arguments.has("marks") || arguments.has("reports") || arguments.has("out-of") || arguments.has("weight");
    if (asks_for_marks || marks.pupils.size() > 1) print_marks(marks);
    print_doubts(marks, roll.left_out);
  }
  return status_of_class(findings);
}

}  // namespace

Command grade_command() {
  return {
      .name = "grade",
      .summary = "grade.summary",
      .details = "grade.details",
      .operands = {.placeholder = "grade.operands", .fewest = 1, .most = Operands::any, .are_files = true},
      .options = {file_option("marks", "grade.option.marks"), folder_option("reports", "grade.option.reports"),
                  integer_option("out-of", "grade.option.out_of", 1, classroom::max_out_of),
                  list_option("weight", "grade.option.weight", "grade.value.weight"),
                  list_option("name", "grade.option.name", "grade.value.name"),
                  folders_option("class", "grade.option.class"), folders_option("pupil", "grade.option.pupil"),
                  file_option("csv", "grade.option.csv"), time_option("grade.option.time"),
                  seed_option("grade.option.seed"), flag_option("unconfined", "grade.option.unconfined"),
                  threads_option(), json_option()},
      .rules = RulesTaken::board,
      .run = run_grade,
  };
}

}  // namespace mastermind::cli
