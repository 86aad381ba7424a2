#include <atomic>

#include "classroom/grade/grader.hpp"
#include "classroom/report/reports.hpp"
#include "classroom/work/archive.hpp"
#include "cli/commands/commands.hpp"
#include "cli/grade/class_files.hpp"
#include "cli/grade/options.hpp"
#include "cli/grade/output_files.hpp"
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

/// Finds the pupils. Throws Error if a folder is ambiguous, or if --class or --pupil names one that does not matter.
classroom::Roster settled_roster(const classroom::Files& store, const classroom::ClassFiles& files,
                                 const classroom::Layout& answers) {
  classroom::Roster roster = build_roster(store, files, answers);
  for (const classroom::Question& question : roster.questions) print_line(question.words, Stream::err);
  if (!roster.questions.empty()) throw Error(Message("grade.answer").with("folder", roster.questions.front().folder));
  for (const auto& [folder, kind] : answers) {
    if (!roster.layout.contains(folder)) {
      throw Error(Message("grade.unknown_folder").with("option", name_of(kind)).with("folder", folder));
    }
  }
  return roster;
}

/// Code that is no pupil's is graded too, since a teacher may want to try their model answer.
classroom::ClassResult grade_with_progress(const classroom::Files& store, const classroom::ClassFiles& files,
                                           const classroom::Roster& roster, classroom::RunSettings settings) {
  std::vector<classroom::Pupil> owners = roster.pupils;
  classroom::Pupil& nobody = owners.emplace_back();
  for (const std::string& path : files.code) {
    if (roster.left_out.contains(path)) nobody.code.push_back(path);
  }
  ProgressBar bar(Message("grade.grading"));
  const std::size_t total = files.code.size();
  std::atomic<std::size_t> done = 0;
  settings.work.stop = [&] {
    bar.update(static_cast<double>(done) / static_cast<double>(total));
    return interrupted();
  };
  auto graded = grade_files(store, owners, settings, [&](const std::string& path) {
    const Message line = Message("grade.progress").with("done", ++done).with("total", total).with("path", path);
    // Where no progress bar can be drawn, each file gets a line.
    if (total > 1 && !is_smart_terminal(Stream::err)) print_line(line, Stream::err);
  });
  classroom::ClassResult result{
      .handed_in = files, .left_out = roster.left_out, .other_files = std::move(graded.back())};
  excuse_split_program(result.other_files);
  for (std::size_t i = 0; i < roster.pupils.size(); ++i) {
    result.pupils.push_back(pupil_result(roster.pupils[i], std::move(graded[i])));
  }
  return result;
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

Exit run_grade(const Arguments& arguments) {
  classroom::RunSettings settings = chosen_run_settings(arguments);
  const classroom::Scale scale = chosen_scale(arguments, settings.variant);
  const classroom::Layout layout = chosen_layout(arguments);
  classroom::ClassFiles files = find_class_files(arguments.operands());
  OutputFiles outputs(arguments, files);
  settings.python = child_python({.stop = interrupted}, !arguments.has("unconfined"));
  const DiskFiles disk;
  classroom::MemoryFiles store(&disk);
  files = unpack_archives(store, files, system_zip_codecs(), {.stop = interrupted});
  const classroom::Roster roster = settled_roster(store, files, layout);
  const std::optional<std::string> details = chosen_details(arguments, roster);
  outputs.protect_pupils_files(store, files, layout);

  classroom::ClassResult result = grade_with_progress(store, files, roster, settings);
  mark_class(result, scale);
  // The output files are written before anything is printed, so that `| head` cannot lose them.
  outputs.write(result);
  if (arguments.has("json")) {
    print_json(report_json(result));
  } else if (arguments.text("csv") != "-" && arguments.text("marks") != "-") {
    print_verdicts(result, details);
    const bool asks_for_marks = arguments.has("marks") || arguments.has("reports") || arguments.has("out-of") ||
                                arguments.has("weight") || arguments.has("credit") || details;
    if (asks_for_marks || result.pupils.size() > 1) print_marks(result, details || result.pupils.size() <= 1);
    print_doubts(result);
  }
  return status_of_class(result);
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
                  list_option("credit", "grade.option.credit", "grade.value.credit"),
                  text_option("details", "grade.option.details", "grade.value.details"),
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
