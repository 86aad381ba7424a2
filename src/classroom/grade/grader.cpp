#include "classroom/grade/grader.hpp"

#include <algorithm>

#include "classroom/check/checks.hpp"
#include "classroom/game/game.hpp"
#include "classroom/grade/mending.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/parallel.hpp"

namespace mastermind::classroom {
namespace {

const Outline::Function* outlined(const Outline& outline, std::string_view name) {
  for (const Outline::Function& function : outline.functions) {
    if (function.name == name) return &function;
  }
  return nullptr;
}

/// The assignments that a file attempts, judged by the functions that it defines. Common names count only if there are
/// no others, and misspelt names only if there are no exact ones.
std::vector<Assignment> assignments_of(const Outline& outline) {
  std::vector<Assignment> certain;
  std::vector<Assignment> likely;
  std::vector<Assignment> near;
  for (const ExerciseFunction& function : exercise_functions) {
    const Outline::Function* found = outlined(outline, function.name);
    if (found == nullptr || function.is_played()) continue;
    near.push_back(function.assignment);
    if (found->is_callable) (function.has_common_name ? likely : certain).push_back(function.assignment);
  }
  if (!certain.empty()) return certain;
  return likely.empty() ? near : likely;
}

FunctionResult grade_function(PythonSession& session, const ExerciseFunction& function, const Outline& outline) {
  const Outline::Function* found = outlined(outline, function.name);
  FunctionResult result{.verdict = Verdict::missing};
  if (found != nullptr && found->is_callable) {
    session.begin_step("");
    const std::optional<Problem> problem = outline.problem ? outline.problem : session.load();
    session.begin_step(function.name);
    result = problem ? FunctionResult{.verdict = problem->is_timeout() ? Verdict::timeout : Verdict::error,
                                      .problem = problem}
                     : check_function(session, function, *found);
  }
  result.name = function.name;
  result.is_optional = function.is_optional();
  if (found != nullptr) {
    result.spelling = found->spelling;
    result.line = found->line;
    result.is_empty = found->is_empty;
  }
  return result;
}

/// Adds the results of the file's functions and of its game. A function that has passed in `earlier` is not run again.
void add_results(PythonSession& session, const Outline& outline, FileResult& file, const FileResult& earlier = {}) {
  const std::vector<Assignment> assignments = assignments_of(outline);
  for (const ExerciseFunction& function : exercise_functions) {
    if (std::find(assignments.begin(), assignments.end(), function.assignment) == assignments.end()) continue;
    const FunctionResult* known = earlier.find(function.name);
    file.functions.push_back(known != nullptr && known->passes() ? *known : grade_function(session, function, outline));
  }
  add_game_results(session, outline, file);
}

/// Looks among the pupil's own functions for one that does the job of a missing one.
std::optional<StandIn> stand_in_for(PythonSession& session, const ExerciseFunction& function, const Outline& outline) {
  constexpr int most_tried = 8;
  const Outline::Function* near = outlined(outline, function.name);
  int tried = 0;
  for (const Outline::Function& own : outline.others) {
    const bool is_near = near != nullptr && near->spelling == own.spelling;
    // best_move gets no stand-in, since any function that returns an item of a list would pass for it.
    const bool may_fit = own.parameters == function.parameter_count() && !own.returns.empty() &&
                         function.name != "best_move" && !function.is_optional() && tried++ < most_tried;
    if (!(is_near || may_fit) || session.has_timed_out(own.name)) continue;
    session.begin_step("");
    if (session.load()) break;
    session.begin_step(own.name);
    if (would_pass(session, function, own.name)) return StandIn{function.name, own.spelling, own.line};
  }
  return std::nullopt;
}

std::vector<StandIn> stand_ins_for(PythonSession& session, const FileResult& file,
                                   const std::vector<std::string_view>& names, const Outline& outline) {
  std::vector<StandIn> stand_ins;
  for (const std::string_view name : names) {
    const FunctionResult* owed = file.find(name);
    const bool is_lacking = owed == nullptr ? file.functions.empty() : owed->verdict == Verdict::missing;
    if (!is_lacking || exercise_function(name).is_played()) continue;
    try {
      if (auto found = stand_in_for(session, exercise_function(name), outline)) stand_ins.push_back(*found);
    } catch (const Error&) {
      continue;  // the teacher's board does not suit that exercise
    }
  }
  return stand_ins;
}

bool imports(const FileResult& file, const std::string& other) {
  return std::find(file.imports.begin(), file.imports.end(), stem_of(original_name(other))) != file.imports.end();
}

bool uses_other_files(const FileResult& file, const Pupil& owner) {
  return std::any_of(owner.code.begin(), owner.code.end(), [&](const std::string& other) {
    return other != file.path && (imports(file, other) || original_name(file.path) == "main.py");
  });
}

FileResult grade_file(const Files& store, const std::string& path, const Pupil& owner, const RunSettings& settings) {
  FileResult file{.path = path};
  Program program;
  try {
    program = gather_program(store, path, owner);
  } catch (const Error& error) {
    file.problem = {.kind = Problem::Kind::unreadable, .cause = error.message()};
    return file;
  }
  std::vector<std::string_view> names;
  for (const ExerciseFunction& function : exercise_functions) {
    if (function.exercise == settings.variant.exercise.value_or(function.exercise)) names.push_back(function.name);
  }
  PythonSession session(settings, std::move(program));
  const Outline outline = session.outline(names);
  file.script = script_text(session.program().files.at(session.program().main));
  add_results(session, outline, file);
  file.problem = outline.problem ? outline.problem : outline.syntax_error;
  if (!file.problem && file.functions.empty()) file.problem = {Problem::Kind::no_functions};
  file.imports = outline.imports;
  file.fingerprint = outline.fingerprint;
  file.python = outline.python;
  if (!outline.problem) file.stand_ins = stand_ins_for(session, file, names, outline);
  file.is_launcher = file.functions.empty() && !outline.problem && uses_other_files(file, owner);
  if (file.is_launcher || (outline.has_main && !file.functions.empty())) {
    session.begin_step("");
    session.try_main();
  }
  file.cut_short = session.cut_short();
  // A game that waits for the keyboard was played, so it would be wrong to say that it was skipped.
  const bool has_game = !file.functions.empty() && exercise_function(file.functions.back().name).is_played();
  std::erase_if(file.cut_short, [&](const Problem& one) {
    return (has_game && one.kind == Problem::Kind::input) || (file.problem && is_same_problem(one, *file.problem));
  });
  credit_mended_copy(session, file, [&](PythonSession& copy) {
    const FileResult& earlier = file;
    FileResult mended{.path = path};
    add_results(copy, copy.outline(names), mended, earlier);
    return mended;
  });
  return file;
}

/// Whether one file imports the other, or `a` is the main program of the folder that holds both.
bool go_together(const FileResult& a, const FileResult& b) {
  if (&a == &b || folder_of(a.path) != folder_of(b.path)) return false;
  const std::string name = original_name(a.path);
  const bool is_main = a.functions.empty() && (name == "main.py" || name == "__init__.py");
  return is_main || imports(a, b.path) || imports(b, a.path);
}

void excuse_file(FileResult& file, const std::vector<FileResult>& all) {
  for (const FileResult& other : all) {
    if (!go_together(file, other)) continue;
    if (file.problem && file.problem->kind == Problem::Kind::no_functions) file.problem.reset();
    for (const FunctionResult& theirs : other.functions) {
      if (theirs.verdict == Verdict::missing) continue;
      std::erase_if(file.functions, [&](const FunctionResult& ours) {
        return ours.verdict == Verdict::missing && ours.name == theirs.name;
      });
    }
  }
}

}  // namespace

std::vector<std::vector<FileResult>> grade_files(const Files& store, const std::vector<Pupil>& pupils,
                                                 const RunSettings& settings,
                                                 const std::function<void(const std::string& path)>& on_graded) {
  validate(settings);
  std::vector<std::vector<FileResult>> files;
  std::vector<std::pair<std::size_t, std::size_t>> jobs;  // a pupil, and one of their files
  for (const Pupil& pupil : pupils) {
    for (std::size_t file = 0; file < pupil.code.size(); ++file) jobs.emplace_back(files.size(), file);
    files.emplace_back(pupil.code.size());
  }
  parallel_for(settings.work.threads, jobs.size(), [&](std::size_t index, int /*worker*/) {
    const auto [pupil, file] = jobs[index];
    const std::string& path = pupils[pupil].code[file];
    files[pupil][file] = grade_file(store, path, pupils[pupil], settings);
    if (on_graded) on_graded(path);
  });
  if (settings.work.stop_requested()) throw Stopped();
  for (std::vector<FileResult>& own : files) keep_one_game(own, go_together);
  return files;
}

void excuse_split_program(std::vector<FileResult>& files) {
  for (FileResult& file : files) excuse_file(file, files);
}

const std::vector<Baseline>& classic_baselines() {
  static const std::vector<Baseline> baselines{{"optimal", {{1, 8, 93, 648, 539, 7}}},
                                               {"knuth", {{1, 6, 62, 533, 694}}},
                                               {"knuth-consistent", {{1, 12, 99, 468, 662, 54}}},
                                               {"random", {{2, 32, 414, 1675, 2209, 626, 41, 1}}}};
  return baselines;
}

}  // namespace mastermind::classroom
