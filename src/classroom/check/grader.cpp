#include "classroom/check/grader.hpp"

#include <algorithm>

#include "classroom/check/checks.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/parallel.hpp"
#include "mastermind/player/simulate.hpp"
#include "mastermind/player/solve.hpp"
#include "mastermind/tree/verify.hpp"

namespace mastermind::classroom {
namespace {

const Outline::Function* outlined(const Outline& outline, std::string_view name) {
  for (const Outline::Function& function : outline.functions) {
    if (function.name == name) return &function;
  }
  return nullptr;
}

/// The assignments that a file takes on: by the functions that it defines, else by those that it nearly does.
std::vector<Assignment> assignments_of(const Outline& outline) {
  std::vector<Assignment> certain;
  std::vector<Assignment> likely;
  std::vector<Assignment> near;
  for (const ExerciseFunction& function : exercise_functions) {
    const Outline::Function* found = outlined(outline, function.name);
    if (found == nullptr) continue;
    near.push_back(function.assignment);
    if (found->is_callable) (function.has_common_name ? likely : certain).push_back(function.assignment);
  }
  if (!certain.empty()) return certain;
  return likely.empty() ? near : likely;
}

FunctionFindings grade_function(Session& session, const ExerciseFunction& function, const Outline& outline) {
  const Outline::Function* found = outlined(outline, function.name);
  FunctionFindings findings{.verdict = Verdict::missing};
  if (found != nullptr && found->is_callable) {
    std::optional<Trouble> trouble = outline.trouble;
    if (!trouble) trouble = session.begin_step("");
    if (!trouble) trouble = session.load();
    if (!trouble) trouble = session.begin_step(function.name);
    findings = trouble ? FunctionFindings{.verdict = trouble->is_about_time() ? Verdict::timeout : Verdict::error,
                                          .trouble = trouble}
                       : check_function(session, function, *found);
  }
  findings.name = function.name;
  findings.is_optional = function.is_optional();
  if (found != nullptr) {
    findings.spelling = found->spelling;
    findings.line = found->line;
    findings.is_empty = found->is_empty;
  }
  return findings;
}

/// Looks among the pupil's own functions for one that does the job of a missing one.
std::optional<StandIn> stand_in_for(Session& session, const ExerciseFunction& function, const Outline& outline) {
  constexpr int most_tried = 8;
  const Outline::Function* near = outlined(outline, function.name);
  int tried = 0;
  for (const Outline::Function& own : outline.others) {
    const bool is_near = near != nullptr && near->spelling == own.spelling;
    // Anything that gives an item of a list would pass for best_move.
    const bool may_fit = own.parameters == function.parameter_count() && !own.returns.empty() &&
                         function.name != "best_move" && !function.is_optional() && tried++ < most_tried;
    if (!(is_near || may_fit) || session.is_spent(own.name)) continue;
    if (session.begin_step("") || session.load() || session.begin_step(own.name)) break;
    if (would_pass(session, function, own.name)) return StandIn{function.name, own.spelling, own.line};
  }
  return std::nullopt;
}

std::vector<StandIn> stand_ins_for(Session& session, const FileFindings& file,
                                   const std::vector<std::string_view>& names, const Outline& outline) {
  std::vector<StandIn> stand_ins;
  for (const std::string_view name : names) {
    const FunctionFindings* owed = file.find(name);
    const bool is_lacking = owed == nullptr ? file.functions.empty() : owed->verdict == Verdict::missing;
    if (!is_lacking) continue;
    try {
      if (auto found = stand_in_for(session, exercise_function(name), outline)) stand_ins.push_back(*found);
    } catch (const Error&) {
      continue;  // the teacher's board does not suit that exercise
    }
  }
  return stand_ins;
}

bool imports(const FileFindings& file, const std::string& other) {
  return std::find(file.imports.begin(), file.imports.end(), stem_of(own_name(other))) != file.imports.end();
}

bool uses_other_files(const FileFindings& file, const Pupil& owner) {
  return std::any_of(owner.code.begin(), owner.code.end(), [&](const std::string& other) {
    return other != file.path && (imports(file, other) || own_name(file.path) == "main.py");
  });
}

FileFindings grade_file(const Files& store, const std::string& path, const Pupil& owner, const RunSettings& settings) {
  FileFindings file{.path = path, .owner = owner.name};
  Program program;
  try {
    program = gather_program(store, path, owner);
  } catch (const Error& error) {
    file.problem = {.kind = Trouble::Kind::unreadable, .cause = error.message()};
    return file;
  }
  std::vector<std::string_view> names;
  for (const ExerciseFunction& function : exercise_functions) {
    if (function.exercise == settings.variant.exercise.value_or(function.exercise)) names.push_back(function.name);
  }
  Session session(settings, path, std::move(program));
  const Outline outline = session.outline(names);
  const std::vector<Assignment> assignments = assignments_of(outline);
  for (const ExerciseFunction& function : exercise_functions) {
    if (std::find(assignments.begin(), assignments.end(), function.assignment) == assignments.end()) continue;
    file.functions.push_back(grade_function(session, function, outline));
  }
  file.problem = outline.trouble ? outline.trouble : outline.syntax_error;
  if (!file.problem && file.functions.empty()) file.problem = {Trouble::Kind::no_functions};
  file.imports = outline.imports;
  file.fingerprint = outline.fingerprint;
  file.python = outline.python;
  if (!outline.trouble) file.stand_ins = stand_ins_for(session, file, names, outline);
  file.is_launcher = file.functions.empty() && !outline.trouble && uses_other_files(file, owner);
  if ((file.is_launcher || (outline.has_main && !file.functions.empty())) && !session.begin_step(""))
    session.try_main();
  file.cut_short = session.cut_short();
  std::erase_if(file.cut_short,
                [&](const Trouble& one) { return file.problem && is_same_trouble(one, *file.problem); });
  return file;
}

/// Whether one imports the other, or is the main program beside it.
bool go_together(const FileFindings& a, const FileFindings& b) {
  if (&a == &b || a.owner != b.owner || folder_of(a.path) != folder_of(b.path)) return false;
  const bool is_main = a.functions.empty() && (own_name(a.path) == "main.py" || own_name(a.path) == "__init__.py");
  return is_main || imports(a, b.path) || imports(b, a.path);
}

void excuse_file(FileFindings& file, const std::vector<FileFindings>& all) {
  for (const FileFindings& other : all) {
    if (!go_together(file, other)) continue;
    if (file.problem && file.problem->kind == Trouble::Kind::no_functions) file.problem.reset();
    for (const FunctionFindings& theirs : other.functions) {
      if (theirs.verdict == Verdict::missing) continue;
      std::erase_if(file.functions, [&](const FunctionFindings& ours) {
        return ours.verdict == Verdict::missing && ours.name == theirs.name;
      });
    }
  }
}

std::vector<Yardstick> measure_yardsticks() {
  constexpr int random_games = 5000;
  const Rules classic;
  const Work work{.threads = 1};
  const auto totals = [&](const SolveOptions& options) { return totals_of(solve(classic, options, work).tree); };
  return {{"optimal", totals({.strategy = Strategy::optimal})},
          {"knuth", totals({.strategy = Strategy::knuth})},
          {"knuth-consistent", totals({.strategy = Strategy::knuth, .consistent = true})},
          {"random", simulate(classic, {random_games, {.strategy = Strategy::random}}, work).totals}};
}

}  // namespace

std::vector<FileFindings> grade_files(const Files& store, const std::vector<Pupil>& pupils, const RunSettings& settings,
                                      const std::function<void(const std::string& path)>& on_graded) {
  validate(settings.variant);
  if (settings.call_seconds > max_call_seconds) {
    throw Error(Message("grade.time_range").with("limit", static_cast<int>(max_call_seconds)));
  }
  std::vector<std::pair<const Pupil*, std::string>> paths;
  for (const Pupil& pupil : pupils) {
    for (const std::string& path : pupil.code) paths.emplace_back(&pupil, path);
  }
  std::vector<FileFindings> files(paths.size());
  parallel_for(settings.work.threads, paths.size(), [&](std::size_t index, int /*worker*/) {
    files[index] = grade_file(store, paths[index].second, *paths[index].first, settings);
    if (on_graded) on_graded(paths[index].second);
  });
  if (settings.work.stop_requested()) throw Stopped();
  return files;
}

void excuse_shared_work(std::vector<FileFindings>& files) {
  for (FileFindings& file : files) excuse_file(file, files);
}

std::vector<Yardstick> yardsticks_for(const std::vector<FileFindings>& files) {
  for (const FileFindings& file : files) {
    if (const FunctionFindings* player = file.find("best_move"); player == nullptr || !player->games) continue;
    static const std::vector<Yardstick> yardsticks = measure_yardsticks();
    return yardsticks;
  }
  return {};
}

}  // namespace mastermind::classroom
