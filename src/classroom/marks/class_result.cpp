#include "classroom/marks/class_result.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "classroom/grade/grader.hpp"
#include "classroom/marks/marks.hpp"
#include "classroom/marks/words.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/utf8.hpp"

namespace mastermind::classroom {
namespace {

/// Whether the problem may be due to the grader or to this computer, rather than to the pupil.
bool may_be_unfair(const Problem& problem) {
  return problem.may_be_local() || problem.is_timeout() || problem.kind == Problem::Kind::undefined ||
         !problem.input_name.empty() || problem.follows_skipped_statement;
}

std::vector<Message> doubts_about(const FunctionResult& function, const FileResult& file) {
  if (function.is_empty) return {};
  const Message name = name_in_words(function.name);
  if (function.needs_teacher()) {
    Message doubt = Message("class.doubt.unsure").with("function", name);
    for (const Message& reason : function.hints) doubt = followed_by(doubt, reason);
    if (function.problem)
      doubt = Message("class.doubt.cause").with("doubt", doubt).with("trouble", in_words(*function.problem));
    return {doubt};
  }
  if (function.verdict == Verdict::missing && function.line.number != 0) {
    return {Message("class.doubt.unseen").with("function", function.name).with("remark", remarks_on(function).front())};
  }
  if (!function.problem || !function.helper.empty()) return {};
  // A NameError may only follow from an import that failed.
  const auto cause = std::find_if(file.cut_short.begin(), file.cut_short.end(), may_be_unfair);
  const bool follows = function.problem->text.starts_with("NameError") && cause != file.cut_short.end();
  const bool never_starts = exercise_function(function.name).is_game() && function.credit == Credit::none;
  if (!follows && !may_be_unfair(*function.problem)) {
    if (!never_starts) return {};
    return {Message("class.doubt.no_start").with("trouble", in_words(*function.problem))};
  }
  const Message doubt = Message("class.doubt.trouble").with("function", name);
  return {doubt.with("trouble", in_words(follows ? *cause : *function.problem))};
}

bool attempts(const FileResult& file, std::string_view name) {
  const FunctionResult* function = file.find(name);
  return function != nullptr && function->is_attempted();
}

int arrival_of(const FileResult& file, const Pupil& pupil) {
  return pupil.arrivals.contains(file.path) ? pupil.arrivals.at(file.path) : 0;
}

/// Puts first the files most likely to be the pupil's final version: by when they came, by their names, and then by
/// their results.
void sort_by_preference(std::vector<FileResult>& files, const Pupil& pupil) {
  const auto standing = [&](const FileResult& file) {
    int rank = version_of(stem_of(original_name(file.path))).rank;
    for (const std::string& folder : split(folder_of(file.path), '/')) {
      rank += version_of(kind_of(folder) == FileKind::archive ? stem_of(folder) : folder).rank;
    }
    int credit = 0;
    for (const FunctionResult& function : file.functions) credit += percent_of(function);
    return std::tuple(arrival_of(file, pupil), rank, credit, is_code(file.path));
  };
  std::stable_sort(files.begin(), files.end(), [&](const auto& a, const auto& b) { return standing(a) > standing(b); });
}

class FileCombiner {
 public:
  FileCombiner(const Pupil& pupil, std::vector<FileResult> files) : pupil_(pupil), files_(std::move(files)) {
    sort_by_preference(files_, pupil);
    result_.name = printable(pupil.name);
    result_.handed_in = pupil.files();
    result_.doubts = pupil.doubts;
    result_.origin = pupil.origin;
    result_.sender = pupil.sender;
    result_.replaced = pupil.replaced;
  }

  PupilResult combine() && {
    for (const ExerciseFunction& function : exercise_functions) take(function.name);
    std::set<std::string> fingerprints;
    for (const FileResult& file : files_) {
      if (!file.python.empty()) result_.python = file.python;
      if (taken_.contains(&file)) result_.taken.push_back(file.path);
      if (taken_.contains(&file) && !file.fingerprint.empty()) fingerprints.insert(file.fingerprint);
      report_on(file);
    }
    for (const std::string& fingerprint : fingerprints) result_.fingerprint += fingerprint;
    if (files_.empty()) {
      std::vector<std::string> names;
      for (const std::string& path : pupil_.others) names.push_back(short_name(path));
      const Message reason(names.empty() ? "class.nothing" : "class.no_python");
      result_.problems.push_back({reason.with("files", short_list(names))});
      // Moodle lists those who handed in nothing, which is no cause for doubt.
      if (!names.empty() || pupil_.origin != Origin::worksheet) result_.doubts.push_back(result_.problems.back().text);
    }
    return std::move(result_);
  }

 private:
  /// A file's name as shown to the pupil. It includes the folder if the pupil has another file of that name.
  [[nodiscard]] std::string short_name(const std::string& path) const {
    const auto is_namesake = [&](const std::string& other) {
      return other != path && original_name(other) == original_name(path);
    };
    const bool has_namesake = std::any_of(pupil_.code.begin(), pupil_.code.end(), is_namesake);
    return (has_namesake ? name_of_file(folder_of(path)) + '/' : "") + original_name(path);
  }

  void take(std::string_view name) {
    const FileResult* source = nullptr;
    for (const FileResult& file : files_) {
      const FunctionResult* function = file.find(name);
      if (function == nullptr) continue;
      const auto worth = [&](const FileResult& one) {
        return std::pair(attempts(one, name), one.find(name)->line.number > 0);
      };
      if (source == nullptr || worth(file) > worth(*source)) source = &file;
    }
    ChosenFunction chosen;
    chosen.result.name = name;
    if (source != nullptr) {
      chosen.result = *source->find(name);
      if (chosen.result.verdict != Verdict::missing) chosen.file = source->path;
      chosen.doubts = doubts_about(chosen.result, *source);
    }
    if (source != nullptr && chosen.result.is_attempted()) {
      taken_.insert(source);
      compare_versions(*source, chosen);
    } else {
      offer_stand_in(chosen);
    }
    if (source != nullptr || chosen.stand_in) result_.functions.push_back(std::move(chosen));
  }

  void compare_versions(const FileResult& source, ChosenFunction& chosen) {
    const std::string_view name = chosen.result.name;
    for (const FileResult& rival : files_) {
      if (&rival == &source || !attempts(rival, name)) continue;
      const auto about_both = [&](const char* key) {
        return Message(key).with("taken", short_name(source.path)).with("other", short_name(rival.path));
      };
      if (rivals_.insert(&rival).second) result_.notes.push_back({about_both("class.taken")});
      // A corrected copy is expected to do better.
      const int gain = percent_of(chosen.result) - percent_of(*rival.find(name));
      if (gain < 0 || (gain > 0 && arrival_of(source, pupil_) == arrival_of(rival, pupil_))) {
        chosen.doubts.push_back(about_both("class.doubt.versions").with("function", name_in_words(name)));
      }
    }
  }

  void offer_stand_in(ChosenFunction& chosen) const {
    for (const FileResult& file : files_) {
      for (const StandIn& stand_in : file.stand_ins) {
        if (stand_in.function != chosen.result.name) continue;
        chosen.stand_in = stand_in;
        chosen.doubts = {
            Message("class.doubt.stand_in").with("function", stand_in.function).with("name", stand_in.spelling)};
        return;
      }
    }
  }

  [[nodiscard]] Message in_file(const FileResult& file, const Message& what) const {
    return Message("class.in_file").with("file", short_name(file.path)).with("what", what);
  }

  /// Whether this problem is already reported, for a function or for another file. If not, it now counts as reported.
  bool is_reported(const Problem& problem) {
    const auto key_of = [](const Problem& one) { return std::tuple(one.kind, one.line.number, one.line.code); };
    for (const FileResult* file : taken_) {
      for (const FunctionResult& function : file->functions) {
        if (function.problem) reported_.insert(key_of(*function.problem));
      }
    }
    return problem.line.number != 0 && !reported_.insert(key_of(problem)).second;
  }

  void add_problem(const Message& words, const Problem& problem) {
    result_.problems.push_back({words, shown_code(problem.line)});
    if (const auto meaning = meaning_of(problem)) result_.problems.push_back({*meaning});
  }

  /// Reports the top-level statements that did not finish. They cost no points, so the teacher is told to check them,
  /// unless the game only waited for input or exited normally.
  void report_cut_short(const FileResult& file) {
    bool is_doubted = false;
    for (const Problem& problem : file.cut_short) {
      if (is_reported(problem)) continue;
      const Message words = cut_short_in_words(problem);
      if (problem.is_error()) {
        add_problem(in_file(file, words), problem);
      } else {
        result_.notes.push_back({words, shown_code(problem.line)});
      }
      const auto is_below = [&](const FunctionResult& function) {
        return std::pair(function.line.cell, function.line.number) > std::pair(problem.line.cell, problem.line.number);
      };
      const bool ends_well =
          problem.kind == Problem::Kind::exit &&
          (!problem.file.empty() || std::none_of(file.functions.begin(), file.functions.end(), is_below));
      if (problem.kind == Problem::Kind::input || ends_well || is_doubted) continue;
      is_doubted = true;
      const Message doubt(problem.kind == Problem::Kind::module ? "class.doubt.module" : "class.doubt.does_not_run");
      result_.doubts.push_back(in_file(file, doubt.with("trouble", in_words(problem))));
    }
  }

  void report_on(const FileResult& file) {
    const bool is_taken = taken_.contains(&file);
    if (is_taken && rivals_.contains(&file)) {
      result_.doubts.push_back(Message("class.doubt.mixed").with("file", short_name(file.path)));
    }
    if (is_taken || (file.is_launcher && !taken_.empty())) report_cut_short(file);
    // The harness imports the real `random` anyway, but on the pupil's computer this file would hide it.
    if (original_name(file.path) == "random.py") result_.doubts.push_back(Message("class.doubt.hides_random"));
    if (!file.problem) return;
    const Problem& problem = *file.problem;
    const bool is_unreadable = problem.kind == Problem::Kind::unreadable;
    const bool is_aside = !is_taken && !taken_.empty() && !is_unreadable;
    if (is_aside && (problem.kind == Problem::Kind::no_functions || rivals_.contains(&file) || !is_code(file.path)))
      return;
    const Message words = is_unreadable ? in_words(problem) : in_file(file, in_words(problem));
    if (!is_taken) result_.doubts.push_back(words);
    if (is_reported(problem)) return;
    if (is_taken) {
      result_.doubts.push_back(in_file(file, Message("class.doubt.does_not_run").with("trouble", in_words(problem))));
    }
    add_problem(words, problem);
  }

  const Pupil& pupil_;
  std::vector<FileResult> files_;
  std::set<const FileResult*> taken_;
  std::set<const FileResult*> rivals_;  // files with a version of a function that was taken from another file
  std::set<std::tuple<Problem::Kind, int, std::string>> reported_;
  PupilResult result_;
};

}  // namespace

PupilResult pupil_result(const Pupil& pupil, std::vector<FileResult> files) {
  PupilResult result = FileCombiner(pupil, files).combine();
  result.files = std::move(files);
  excuse_split_program(result.files);
  return result;
}

std::vector<Message> PupilMark::own_doubts() const {
  std::vector<Message> pending;
  for (const Doubt& doubt : doubts) {
    if (doubt.is_pending() && !doubt.is_shared) pending.push_back(doubt.words);
  }
  return pending;
}

bool PupilMark::needs_check() const {
  return std::any_of(doubts.begin(), doubts.end(), std::mem_fn(&Doubt::is_pending));
}

const ChosenFunction& PupilResult::function(std::string_view function_name) const {
  static const ChosenFunction missing;
  for (const ChosenFunction& chosen : functions) {
    if (chosen.result.name == function_name) return chosen;
  }
  return missing;
}

std::vector<const FileResult*> ClassResult::files() const {
  std::map<std::string_view, const FileResult*> by_path;
  for (const FileResult& file : other_files) by_path[file.path] = &file;
  for (const PupilResult& pupil : pupils) {
    for (const FileResult& file : pupil.files) by_path[file.path] = &file;
  }
  std::vector<const FileResult*> ordered;
  for (const std::string& path : handed_in.code) {
    if (auto found = by_path.extract(path)) ordered.push_back(found.mapped());
  }
  return ordered;
}

bool ClassResult::has_ranking() const {
  const std::vector<const FileResult*> all = files();
  return std::any_of(all.begin(), all.end(), [](const FileResult* file) {
    const FunctionResult* player = file->find("best_move");
    return player != nullptr && player->games;
  });
}

}  // namespace mastermind::classroom
