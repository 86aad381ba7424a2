#include "classroom/marks/words.hpp"

#include <algorithm>

#include "classroom/grade/grader.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/names.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/explain.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

Message grade_message(const char* prefix, std::string_view name) { return Message(prefix + std::string(name)); }

std::vector<StepRow> step_rows(const ScoringExample& example) {
  std::vector<StepRow> rows;
  const Rules& rules = example.rules;
  for (const ScoringStep& step : explain_score(rules, example.secret, example.guess)) {
    const bool is_title = !step.peg && !rows.empty();
    rows.push_back(is_title ? StepRow{step.action}
                            : StepRow{step.action, to_text(rules, step.secret), to_text(rules, step.guess),
                                      to_text(rules, step.answer)});
  }
  return rows;
}

std::vector<RankingRow> ranking_rows(const Totals& games) {
  std::vector<RankingRow> rows;
  std::ptrdiff_t better = 0;
  for (const Baseline& known : classic_baselines()) {
    rows.push_back({in_words(known), average_in_words(known.games), known.games.max()});
    better += known.games.average() <= games.average() ? 1 : 0;
  }
  rows.insert(rows.begin() + better, {Message("class.your_player"), average_in_words(games), games.max(), true});
  return rows;
}

}  // namespace

Message in_words(Verdict verdict) { return grade_message("grade.verdict.", name_of(verdict)); }

Message in_words(Reading reading) { return grade_message("grade.reading.", name_of(reading)); }

Message in_words(const Problem& problem) {
  if (problem.cause) return *problem.cause;
  Message what = grade_message("grade.trouble.", name_of(problem.kind)).with("text", problem.text);
  if (!problem.too_old_python.empty()) {
    what = Message("grade.newer_python").with("what", what).with("version", problem.too_old_python);
  }
  if (problem.line.number == 0) return what;
  return Message(problem.file.empty() ? "grade.at_line" : "grade.at_file_line")
      .with("file", problem.file)
      .with("line", in_words(problem.line))
      .with("what", what);
}

Message cut_short_in_words(const Problem& problem) {
  return Message(problem.is_error() ? "grade.crashes" : "grade.cut_short").with("trouble", in_words(problem));
}

Message in_words(const Baseline& baseline) { return grade_message("grade.yardstick.", baseline.name); }

Message look_alikes_in_words(const std::vector<std::string>& pupils) {
  constexpr std::size_t most_named = 40;
  return Message("class.look_alikes").with("pupils", short_list(pupils, most_named));
}

Message mistake_in_words(const FunctionResult& function) {
  return grade_message("grade.mistake.", name_of(*function.mistake)).with("helper", function.helper);
}

Message advice_on(const FunctionResult& function) {
  return grade_message("grade.advice.", name_of(*function.mistake)).with("helper", function.helper);
}

Message average_in_words(const Totals& games) { return Message::decimal(games.average(), 3); }

Message expected_in_words(const Counterexample& example) {
  return example.wanted.value_or(Message::text(python_text(example.expected)));
}

Message got_in_words(const Counterexample& example) {
  return example.seen.value_or(Message::text(python_text(example.got)));
}

std::vector<Message> remarks_on(const FunctionResult& function) {
  std::vector<Message> remarks;
  if (function.verdict == Verdict::missing && function.line.number != 0) {
    const bool is_nested = fold(function.spelling) == fold(function.name);
    const Message remark(is_nested ? "grade.nested" : "grade.near_name");
    remarks.push_back(remark.with("name", function.spelling).with("line", in_words(function.line)));
  }
  if (!function.counts()) remarks.push_back(Message("grade.optional"));
  if (function.problem) remarks.push_back(in_words(*function.problem));
  if (function.mistake) remarks.push_back(mistake_in_words(function));
  for (const Reading reading : function.readings) remarks.push_back(in_words(reading));
  return remarks;
}

std::vector<std::pair<Message, Message>> facts_of(const FunctionResult& function) {
  if (!function.counterexample) return {};
  const Counterexample& example = *function.counterexample;
  std::vector<std::pair<Message, Message>> facts{
      {Message("grade.call"), Message::text(python_text(function.spelling, example.arguments))}};
  if (!example.modified || (example.got != example.expected && function.credit != Credit::changes_arguments)) {
    facts.emplace_back(Message("grade.expected"), expected_in_words(example));
    if (!function.problem) facts.emplace_back(Message("grade.got"), got_in_words(example));
  }
  for (std::size_t i = 0; example.modified && i < std::min(example.modified->size(), example.arguments.size()); ++i) {
    if ((*example.modified)[i] == example.arguments[i]) continue;
    facts.emplace_back(Message("grade.afterwards").with("number", i + 1),
                       Message::text(python_text((*example.modified)[i])));
  }
  return facts;
}

std::string shown_code(const SourceLine& line) {
  constexpr std::size_t longest = 160;
  std::string code = trim(line.code);
  std::replace(code.begin(), code.end(), '\t', ' ');
  return printable(excerpt(code, longest));
}

std::vector<Note> explanations_of(const FunctionResult& function) {
  std::vector<Note> explanations;
  const SourceLine& line = function.problem ? function.problem->line : function.suspect_line;
  if (const std::string code = shown_code(line); !code.empty()) {
    explanations.push_back({Message("grade.look_at").with("line", in_words(line)), code});
  }
  if (const auto meaning = function.problem ? meaning_of(*function.problem) : std::nullopt) {
    explanations.push_back({*meaning});
  }
  for (const Message& hint : function.hints) explanations.push_back({hint});
  if (function.mistake) explanations.push_back({advice_on(function)});
  return explanations;
}

Note explanation_of(const StandIn& stand_in) {
  return {Message("grade.stand_in").with("name", stand_in.spelling).with("function", stand_in.function),
          shown_code(stand_in.line)};
}

std::optional<Message> fault_of(const FunctionResult& function) {
  if (function.passes() || !function.is_attempted()) return std::nullopt;
  if (function.mistake) return mistake_in_words(function);
  if (!function.problem) return Message("class.fault.wrong_result");
  const Problem& problem = *function.problem;
  if (problem.kind == Problem::Kind::syntax) return Message("class.fault.syntax");
  return in_words(Problem{problem.kind, problem.text.substr(0, problem.text.find(':'))});
}

FunctionComments comments_on(const ChosenFunction& chosen, std::string_view credited_with) {
  const FunctionResult& function = chosen.result;
  FunctionComments comments;
  if (function.is_empty) {
    comments.remarks = {Message("class.not_written")};
  } else {
    comments = {remarks_on(function), facts_of(function), explanations_of(function)};
    if (function.counterexample && function.counterexample->scoring) {
      comments.steps = step_rows(*function.counterexample->scoring);
    }
    if (function.games) comments.ranking = ranking_rows(*function.games);
  }
  if (chosen.stand_in) comments.notes.push_back(explanation_of(*chosen.stand_in));
  if (!credited_with.empty()) comments.remarks = {Message("class.without_helper").with("function", credited_with)};
  return comments;
}

}  // namespace mastermind::classroom
