#include "classroom/marks/words.hpp"

#include <algorithm>

#include "classroom/base/exercise.hpp"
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

bool is_played(const FunctionResult& function) {
  return !function.name.empty() && exercise_function(function.name).is_played();
}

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

Message followed_by(const Message& first, const Message& second) {
  return Message("class.sentences").with("first", first).with("second", second);
}

Message name_in_words(std::string_view function) {
  return exercise_function(function).is_program() ? Message("class.game") : Message::text(function);
}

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
  if (function.verdict == Verdict::missing && function.is_optional) remarks.emplace_back("grade.optional");
  if (function.verdict == Verdict::unsure) remarks.emplace_back("grade.unsure");
  if (function.problem) remarks.push_back(in_words(*function.problem));
  if (function.mistake) remarks.push_back(mistake_in_words(function));
  for (const Reading reading : function.readings) remarks.push_back(in_words(reading));
  return remarks;
}

std::vector<std::pair<Message, Message>> facts_of(const FunctionResult& function) {
  if (!function.counterexample) return {};
  const Counterexample& example = *function.counterexample;
  if (is_played(function)) {
    if (!example.wanted) return {};
    return {{Message("grade.expected"), *example.wanted}};
  }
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

Message failure_in_words(const FunctionResult& function) {
  const std::optional<Counterexample>& example = function.counterexample;
  if (!example || (is_played(function) && !example->wanted))
    return fault_of(function).value_or(in_words(function.verdict));
  return Message(is_played(function) ? "grade.failing_game" : "grade.failing_call")
      .with("call", python_text(function.spelling, example->arguments))
      .with("expected", expected_in_words(*example))
      .with("got", got_in_words(*example));
}

Message transcript_label(const FunctionResult& function) {
  if (!is_played(function)) return Message("grade.transcript.call");
  const auto is_typed = [](const Exchange& exchange) { return exchange.typed.has_value(); };
  const bool is_dialogue = std::any_of(function.transcript.begin(), function.transcript.end(), is_typed);
  return Message(is_dialogue ? "grade.transcript.game" : "grade.transcript.screen");
}

ShownTranscript shown_transcript(const FunctionResult& function, bool is_whole) {
  constexpr std::ptrdiff_t first_lines = 8;
  constexpr std::ptrdiff_t last_lines = 16;  // a fault shows at the end
  std::vector<Exchange> lines;
  for (const Exchange& exchange : function.transcript) {
    std::string_view rest = exchange.printed;
    for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
      lines.push_back({printable(rest.substr(0, end))});
      rest.remove_prefix(end + 1);
    }
    if (!rest.empty() || exchange.typed) lines.push_back({printable(rest)});
    if (exchange.typed) lines.back().typed = printable(*exchange.typed);
  }
  const std::ptrdiff_t left_out = std::ssize(lines) - first_lines - last_lines;
  if (is_whole || left_out < first_lines) return {lines};
  return {{lines.begin(), lines.begin() + first_lines},
          Message("grade.transcript.gap").with("count", left_out),
          {lines.end() - last_lines, lines.end()}};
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
  for (const Note& mend : mends_in_words(function)) explanations.push_back(mend);
  return explanations;
}

std::vector<Note> mends_in_words(const FunctionResult& function) {
  std::vector<Note> notes;
  for (const SourceLine& line : function.mends) {
    const bool is_indentation = function.problem && shown_code(function.problem->line) == shown_code(line) &&
                                function.problem->text.find("indent") != std::string::npos;
    const char* change = is_indentation ? "grade.mend.indentation" : "grade.mend.line";
    notes.push_back({Message(line.number == 0 ? "grade.mend.import" : change).with("line", in_words(line)),
                     is_indentation ? "" : shown_code(line)});
  }
  if (notes.empty() || function.needs_teacher()) return notes;
  notes.push_back({Message(function.once_mended == Credit::full ? "grade.mend.passes" : "grade.mend.fails")});
  return notes;
}

Note explanation_of(const StandIn& stand_in) {
  return {Message("grade.stand_in").with("name", stand_in.spelling).with("function", stand_in.function),
          shown_code(stand_in.line)};
}

std::optional<Message> fault_of(const FunctionResult& function) {
  if (function.passes() || function.verdict == Verdict::unsure || !function.is_attempted()) return std::nullopt;
  if (function.mistake) return mistake_in_words(function);
  if (!function.problem) return Message(is_played(function) ? "class.fault.wrong_play" : "class.fault.wrong_result");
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
