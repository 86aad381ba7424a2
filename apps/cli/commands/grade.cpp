#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>
#include <set>

#include "classroom/check/grader.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/work/archive.hpp"
#include "classroom/work/file_names.hpp"
#include "cli/commands/commands.hpp"
#include "cli/grade/class_files.hpp"
#include "cli/grade/options.hpp"
#include "cli/grade/print_marks.hpp"
#include "cli/grade/print_report.hpp"
#include "cli/grade/python.hpp"
#include "cli/options/common.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/text/fold.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "terminal/interrupt.hpp"
#include "terminal/json_output.hpp"
#include "terminal/progress.hpp"

namespace mastermind::cli {
namespace {

/// After `--csv class/*.py`, a slip that is easy to make, the table would replace the first pupil's work.
void require_place_for_table(const char* option, const std::string& path, const classroom::ClassFiles& files) {
  namespace fs = std::filesystem;
  if (path == "-") return;
  std::error_code error;
  const fs::path target = fs::weakly_canonical(path, error);
  const bool holds_something_else = fs::is_regular_file(target, error) && fs::file_size(target, error) > 0 &&
                                    fold(target.extension().string()) != U".csv";
  const auto is_target = [&](const std::string& graded) { return fs::equivalent(graded, target, error); };
  if (classroom::kind_of(target.string()) != classroom::FileKind::other || holds_something_else ||
      std::any_of(files.python.begin(), files.python.end(), is_target)) {
    throw Error(Message("grade.csv_overwrites").with("path", path).with("option", option));
  }
  require_writable(path);
}

/// Refuses outputs that would clash or spoil something, and keeps those of an earlier run from passing for work.
void prepare_outputs(const Arguments& arguments, classroom::ClassFiles& files) {
  namespace fs = std::filesystem;
  std::error_code error;
  std::set<fs::path> targets;
  if (arguments.has("json")) targets.insert("-");
  for (const char* option : {"csv", "marks"}) {
    const std::optional<std::string> path = arguments.text(option);
    if (!path) continue;
    if (!targets.insert(path == "-" ? fs::path("-") : fs::weakly_canonical(fs::absolute(*path), error)).second) {
      throw Error(Message(path == "-" ? "grade.two_outputs" : "grade.two_tables").with("option", option));
    }
    require_place_for_table(option, *path, files);
    std::erase_if(files.skipped, [&](const std::string& other) { return fs::equivalent(other, *path, error); });
  }
  if (const auto folder = arguments.text("reports")) {
    make_folders(*folder);
    require_writable(fs::path(*folder) / "report.html");
    std::erase_if(files.folders, [&](const std::string& other) { return fs::equivalent(other, *folder, error); });
    std::erase_if(files.skipped, [&](const std::string& other) {
      return other.ends_with(".html") && fs::equivalent(fs::absolute(other).parent_path(), *folder, error);
    });
  }
}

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

void write_outputs(const Arguments& arguments, const classroom::ClassFindings& findings,
                   const classroom::ClassMarks& marks) {
  if (const auto folder = arguments.text("reports")) {
    for (const classroom::PupilPage& page : pupil_pages(marks, language()))
      write_file(*folder + '/' + page.file, page.html);
  }
  if (const auto path = arguments.text("marks")) write_file(*path, marks_table(marks, language()));
  if (const auto path = arguments.text("csv")) write_file(*path, class_table(findings, language()));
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
  prepare_outputs(arguments, files);
  settings.python = child_python({.stop = interrupted}, !arguments.has("unconfined"));
  const DiskFiles disk;
  classroom::MemoryFiles store(&disk);
  files = unpack_archives(store, files, settings.python);
  const classroom::Roll roll = settled_roll(store, files, layout);

  classroom::ClassFindings findings{grade_with_progress(store, roll, files.python, settings), files.skipped};
  const classroom::ClassMarks marks = mark_class(pupils_results(roll, findings.files), scale);
  findings.yardsticks = yardsticks_for(findings.files);
  excuse_shared_work(findings.files);
  // The files come first, so that `| head` cannot lose them.
  write_outputs(arguments, findings, marks);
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
      .run = run_grade,
  };
}

}  // namespace mastermind::cli
