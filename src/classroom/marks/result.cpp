#include "classroom/marks/result.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "classroom/check/grader.hpp"
#include "classroom/marks/marks.hpp"
#include "classroom/marks/words.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/explain.hpp"

namespace mastermind::classroom {
namespace {

void add_notes(std::vector<Note>& notes, const std::vector<Explanation>& explanations) {
  for (const Explanation& explanation : explanations) notes.push_back({explanation.text, explanation.code});
}

std::vector<TableStep> table_steps(const Scoring& pair) {
  std::vector<TableStep> table;
  const Rules& rules = pair.rules;
  for (const ScoringStep& step : explain_score(rules, pair.secret, pair.guess)) {
    const bool is_title = !step.peg && !table.empty();
    table.push_back(is_title ? TableStep{.action = step.action}
                             : TableStep{to_text(rules, step.secret), to_text(rules, step.guess),
                                         to_text(rules, step.answer), step.action});
  }
  return table;
}

std::vector<Rank> ranking_of(const Totals& games, const std::vector<Yardstick>& yardsticks) {
  std::vector<Rank> ranking;
  std::ptrdiff_t better = 0;
  for (const Yardstick& known : yardsticks) {
    ranking.push_back({in_words(known), average_in_words(known.games), known.games.max()});
    better += known.games.average() <= games.average() ? 1 : 0;
  }
  ranking.insert(ranking.begin() + better, {Message("class.your_player"), average_in_words(games), games.max(), true});
  return ranking;
}

Sentence fault_of(const FunctionFindings& function) {
  if (function.passes() || function.verdict == Verdict::missing || function.is_empty) return {};
  if (function.mistake) return mistake_in_words(function);
  return function.trouble ? kind_in_words(*function.trouble) : Message("class.fault.wrong_result");
}

/// Whether the trouble may be ours, or this computer's, and not the pupil's.
bool may_be_unfair(const Trouble& trouble) {
  using Kind = Trouble::Kind;
  return trouble.kind == Kind::module || trouble.is_about_time() || trouble.kind == Kind::crash ||
         trouble.kind == Kind::undefined || trouble.text.starts_with("PermissionError") ||
         trouble.text.starts_with("FileNotFoundError") || !trouble.older_python.empty() ||
         !trouble.typed_name.empty() || trouble.follows_a_skip;
}

FunctionResult function_result(const FunctionFindings& function, const FileFindings& file,
                               const std::vector<Yardstick>& yardsticks) {
  FunctionResult result{.name = std::string(function.name),
                        .file = function.verdict == Verdict::missing ? "" : file.path,
                        .verdict = function.verdict,
                        .verdict_words = in_words(function.verdict),
                        .credit = function.credit,
                        .is_attempted = function.verdict != Verdict::missing && !function.is_empty,
                        .mistake = function.mistake ? std::string(name_of(*function.mistake)) : "",
                        .fault = fault_of(function)};
  if (function.is_empty) {
    result.remarks.emplace_back(Message("class.not_written"));
    return result;
  }
  for (const Message& remark : remarks_on(function)) result.remarks.emplace_back(remark);
  for (const auto& [label, value] : facts_of(function)) result.facts.push_back({label, value});
  add_notes(result.notes, explanations_of(function));
  if (function.counterexample && function.counterexample->scoring) {
    result.steps = table_steps(*function.counterexample->scoring);
  }
  if (function.games) result.ranking = ranking_of(*function.games, yardsticks);
  if (function.verdict == Verdict::missing && function.line.number != 0) {
    result.doubts.emplace_back(
        Message("class.doubt.unseen").with("function", function.name).with("remark", remarks_on(function).front()));
  }
  if (function.trouble && function.helper.empty()) {
    // A name that is lacking may come from a module that was.
    const auto lacking = std::find_if(file.cut_short.begin(), file.cut_short.end(), may_be_unfair);
    const bool follows = function.trouble->text.starts_with("NameError") && lacking != file.cut_short.end();
    if (follows || may_be_unfair(*function.trouble)) {
      const Message doubt = Message("class.doubt.trouble").with("function", function.name);
      result.doubts.emplace_back(doubt.with("trouble", in_words(follows ? *lacking : *function.trouble)));
    }
  }
  return result;
}

bool attempts(const FileFindings& file, std::string_view name) {
  const FunctionFindings* function = file.find(name);
  return function != nullptr && function->verdict != Verdict::missing && !function->is_empty;
}

/// The files that are most likely to be the pupil's last word come first.
void sort_by_preference(std::vector<FileFindings>& files) {
  const auto standing = [](const FileFindings& file) {
    int rank = version_of(stem_of(own_name(file.path))).rank;
    for (const std::string& folder : split(folder_of(file.path), '/')) {
      rank += version_of(kind_of(folder) == FileKind::archive ? stem_of(folder) : folder).rank;
    }
    int credit = 0;
    for (const FunctionFindings& function : file.functions) credit += percent_of(function.credit);
    return std::tuple(rank, credit, is_code(file.path));
  };
  std::stable_sort(files.begin(), files.end(), [&](const auto& a, const auto& b) { return standing(a) > standing(b); });
}

class ResultWriter {
 public:
  ResultWriter(const Pupil& pupil, std::vector<FileFindings> files)
      : pupil_(pupil), files_(std::move(files)), yardsticks_(yardsticks_for(files_)) {
    sort_by_preference(files_);
    result_.name = printable(pupil.name);
    result_.files = pupil.files();
    result_.doubts.assign(pupil.doubts.begin(), pupil.doubts.end());
  }

  PupilResult write() && {
    for (const ExerciseFunction& function : exercise_functions) take(function.name);
    std::set<std::string> fingerprints;
    for (const FileFindings& file : files_) {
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
      result_.problems.push_back({reason.with("files", some_of(names))});
      result_.doubts.push_back(result_.problems.back().text);
    }
    return std::move(result_);
  }

 private:
  /// With its folder, if the pupil has another file of that name.
  [[nodiscard]] std::string short_name(const std::string& path) const {
    const auto is_namesake = [&](const std::string& other) {
      return other != path && own_name(other) == own_name(path);
    };
    const bool has_namesake = std::any_of(pupil_.code.begin(), pupil_.code.end(), is_namesake);
    return (has_namesake ? name_of_file(folder_of(path)) + '/' : "") + own_name(path);
  }

  void take(std::string_view name) {
    const FileFindings* source = nullptr;
    for (const FileFindings& file : files_) {
      const FunctionFindings* function = file.find(name);
      if (function == nullptr) continue;
      const auto worth = [&](const FileFindings& one) {
        return std::pair(attempts(one, name), one.find(name)->line.number > 0);
      };
      if (source == nullptr || worth(file) > worth(*source)) source = &file;
    }
    FunctionResult result =
        source == nullptr ? missing_function(name) : function_result(*source->find(name), *source, yardsticks_);
    if (result.is_attempted) {
      taken_.insert(source);
      compare_versions(*source, result);
    } else {
      offer_stand_in(result);
    }
    if (source != nullptr || !result.notes.empty()) result_.functions.push_back(std::move(result));
  }

  void compare_versions(const FileFindings& source, FunctionResult& result) {
    for (const FileFindings& rival : files_) {
      if (&rival == &source || !attempts(rival, result.name)) continue;
      const auto about_both = [&](const char* key) {
        return Message(key).with("taken", short_name(source.path)).with("other", short_name(rival.path));
      };
      if (rivals_.insert(&rival).second) result_.notes.push_back({about_both("class.taken")});
      if (percent_of(rival.find(result.name)->credit) != percent_of(result.credit)) {
        result.doubts.emplace_back(about_both("class.doubt.versions").with("function", result.name));
      }
    }
  }

  void offer_stand_in(FunctionResult& result) const {
    for (const FileFindings& file : files_) {
      for (const StandIn& stand_in : file.stand_ins) {
        if (stand_in.function != result.name || !result.notes.empty()) continue;
        add_notes(result.notes, {explanation_of(stand_in)});
        result.doubts = {Message("class.doubt.stand_in").with("function", result.name).with("name", stand_in.spelling)};
      }
    }
  }

  [[nodiscard]] Message in_file(const FileFindings& file, const Message& what) const {
    return Message("class.in_file").with("file", short_name(file.path)).with("what", what);
  }

  /// Whether the pupil is told of this trouble already, with a function or with another file that meets it too.
  bool is_told(const Trouble& trouble) {
    const auto key_of = [](const Trouble& one) { return std::tuple(one.kind, one.line.number, one.line.code); };
    for (const FileFindings* file : taken_) {
      for (const FunctionFindings& function : file->functions) {
        if (function.trouble) told_.insert(key_of(*function.trouble));
      }
    }
    return trouble.line.number != 0 && !told_.insert(key_of(trouble)).second;
  }

  void add_problem(const Message& words, const Trouble& trouble) {
    result_.problems.push_back({words, shown_code(trouble.line)});
    if (const auto meaning = meaning_of(trouble)) result_.problems.push_back({*meaning});
  }

  /// These cost the pupil nothing, so the teacher must hear of all but a game that waits or ends.
  void report_cut_short(const FileFindings& file) {
    bool is_doubted = false;
    for (const Trouble& trouble : file.cut_short) {
      if (is_told(trouble)) continue;
      const Message words = cut_short_in_words(trouble);
      if (trouble.is_error()) {
        add_problem(in_file(file, words), trouble);
      } else {
        result_.notes.push_back({words, shown_code(trouble.line)});
      }
      const auto is_below = [&](const FunctionFindings& function) {
        return std::pair(function.line.cell, function.line.number) > std::pair(trouble.line.cell, trouble.line.number);
      };
      const bool ends_well =
          trouble.kind == Trouble::Kind::exit &&
          (!trouble.file.empty() || std::none_of(file.functions.begin(), file.functions.end(), is_below));
      if (trouble.kind == Trouble::Kind::input || ends_well || is_doubted) continue;
      is_doubted = true;
      const Message doubt(trouble.kind == Trouble::Kind::module ? "class.doubt.module" : "class.doubt.does_not_run");
      result_.doubts.emplace_back(in_file(file, doubt.with("trouble", in_words(trouble))));
    }
  }

  void report_on(const FileFindings& file) {
    const bool is_taken = taken_.contains(&file);
    if (is_taken && rivals_.contains(&file)) {
      result_.doubts.emplace_back(Message("class.doubt.mixed").with("file", short_name(file.path)));
    }
    if (is_taken || (file.is_launcher && !taken_.empty())) report_cut_short(file);
    // The checks see past this, but the pupil's own Python would not.
    if (own_name(file.path) == "random.py") result_.doubts.emplace_back(Message("class.doubt.hides_random"));
    if (!file.problem) return;
    const Trouble& trouble = *file.problem;
    const bool is_unreadable = trouble.kind == Trouble::Kind::unreadable;
    const bool is_aside = !is_taken && !taken_.empty() && !is_unreadable;
    if (is_aside && (trouble.kind == Trouble::Kind::no_functions || rivals_.contains(&file) || !is_code(file.path)))
      return;
    const Message problem = is_unreadable ? in_words(trouble) : in_file(file, in_words(trouble));
    if (!is_taken) result_.doubts.emplace_back(problem);
    if (is_told(trouble)) return;
    if (is_taken) {
      result_.doubts.emplace_back(
          in_file(file, Message("class.doubt.does_not_run").with("trouble", in_words(trouble))));
    }
    add_problem(problem, trouble);
  }

  const Pupil& pupil_;
  std::vector<FileFindings> files_;
  std::vector<Yardstick> yardsticks_;
  std::set<const FileFindings*> taken_;
  std::set<const FileFindings*> rivals_;  // those that have a function which was taken from another
  std::set<std::tuple<Trouble::Kind, int, std::string>> told_;
  PupilResult result_;
};

}  // namespace

PupilResult result_of(const Pupil& pupil, std::vector<FileFindings> files) {
  return ResultWriter(pupil, std::move(files)).write();
}

FunctionResult missing_function(std::string_view name) {
  return {.name = std::string(name), .verdict_words = in_words(Verdict::missing)};
}

}  // namespace mastermind::classroom
