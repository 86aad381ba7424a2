#include "classroom/check/checks.hpp"

#include <algorithm>
#include <map>

#include "classroom/check/right_versions.hpp"

namespace mastermind::classroom {
namespace {

FunctionResult run_check(PythonSession& session, const ExerciseFunction& function, std::string_view name,
                         const PythonSession::CheckOptions& check_options = {}) {
  static const std::map<std::string_view, Check*> checks{
      {"test_code", check_test_code},
      {"code_aleatoire", check_code_aleatoire},
      {"replace_at_index", check_replace_at_index},
      {"creer_combinaison_solution", check_creer_combinaison_solution},
      {"nombre_couleurs_présentes", check_colors_present},
      {"nombre_couleurs_bien_placees", check_colors_well_placed},
      {"gagnant", check_gagnant},
      {"get_pegs", check_get_pegs},
      {"all_solutions", check_all_solutions},
      {"filter_solutions", check_filter_solutions},
      {"best_move", check_best_move}};
  session.begin_check(check_options);
  return checks.at(function.name)(session, name);
}

Message type_in_words(const Value& value) {
  Message type("grade.type." + std::string(name_of(value.kind)));
  if (value.items.empty()) return type;
  const Message items("grade.types." + std::string(name_of(value.items.front().kind)));
  return Message("grade.type_of").with("sequence", type).with("items", items);
}

/// A function that changes its arguments fails at its first call, so this checks it again for its return values alone.
void check_values_alone(PythonSession& session, const ExerciseFunction& function, std::string_view name,
                        FunctionResult& result) {
  const FunctionResult values = run_check(session, function, name, {.may_modify = true});
  result.credit = values.passes() ? Credit::changes_arguments : values.credit;
  if (values.passes()) {
    result.hints.push_back(Message("grade.hint.values_right"));
  } else if (values.verdict == Verdict::fail && !values.counterexample->wanted) {
    result.hints.push_back(Message("grade.hint.values_wrong")
                               .with("call", python_text(name, values.counterexample->arguments))
                               .with("expected", python_text(values.counterexample->expected))
                               .with("got", python_text(values.counterexample->got)));
  }
}

/// Traces the failing call, to point the pupil to the `return` that gave the wrong result, or that was never reached.
void follow_failing_call(PythonSession& session, const Outline::Function& written, FunctionResult& result) {
  const int last = session.last_line(written.name, result.counterexample->arguments);
  const auto holds_it = [&](const std::pair<int, int>& lines) { return lines.first <= last && last <= lines.second; };
  if (last == 0 || written.returns.empty()) return;
  if (const auto found = std::find_if(written.returns.begin(), written.returns.end(), holds_it);
      found != written.returns.end()) {
    result.suspect_line = session.line_at(found->first);
  } else if (result.mistake == Mistake::no_return) {
    result.suspect_line = session.line_at(written.returns.back().first);
    const Message hint(written.returns.size() == 1 ? "grade.hint.return_missed" : "grade.hint.returns_missed");
    result.hints.push_back(hint.with("line", in_words(result.suspect_line)));
  }
}

/// Whether a call that raised an exception gives the right result once its colours are numbered from 0.
bool counts_from_zero(PythonSession& session, std::string_view name, const Counterexample& example) {
  Call lowered = example.arguments;
  for (Value& code : lowered) {
    for (Value& color : code.items) --color.number;
  }
  return session.result_of(name, lowered) == example.expected;
}

void look_for_causes(PythonSession& session, const ExerciseFunction& function, const Outline::Function& written,
                     FunctionResult& result) {
  const Counterexample& example = *result.counterexample;
  for (const std::string& parameter : written.unread) {
    result.hints.push_back(Message("grade.hint.unread").with("name", parameter));
  }
  if (result.mistake == Mistake::wrong_type) {
    result.hints.push_back(Message("grade.hint.types")
                               .with("got", type_in_words(example.got))
                               .with("expected", type_in_words(example.expected)));
  }
  if (result.verdict == Verdict::fail && !example.seen && !example.modified) {
    follow_failing_call(session, written, result);
  }
  if (result.problem && function.name == "get_pegs" && !result.mistake && !session.variant().palette &&
      counts_from_zero(session, written.name, example)) {
    result.mistake = Mistake::from_zero;
    result.hints.push_back(Message("grade.hint.from_zero").with("colors", session.rules(Preset::classic).colors()));
  }
  // This mistake is named only once the function has given the right number of misplaced colours on a whole sample.
  const bool counts_misplaced = result.mistake == Mistake::well_placed_left_out && function.exercise == Preset::colors;
  if (counts_misplaced) result.credit = std::max(result.credit, Credit::one_part);
  if (result.mistake == Mistake::argument_modified) check_values_alone(session, function, written.name, result);
}

/// The wrong helper that makes the function `name` fail, if that function passes once its helpers are made right.
std::optional<std::string_view> helper_to_blame(PythonSession& session, const ExerciseFunction& function,
                                                std::string_view name) {
  const Rules rules = session.rules(function.exercise);
  std::vector<const ExerciseFunction*> wrong;
  for (const ExerciseFunction& helper : exercise_functions) {
    const bool may_help = &helper != &function && helper.exercise == function.exercise && !helper.is_played();
    if (!may_help || right_version_of(helper, rules).empty() || !session.uses(name, helper.name)) continue;
    if (session.has_timed_out(helper.name) || !would_pass(session, helper, helper.name)) wrong.push_back(&helper);
  }
  if (wrong.empty()) return std::nullopt;
  session.restart();
  for (const ExerciseFunction* helper : wrong) session.replace(helper->name, right_version_of(*helper, rules));
  const bool passes = would_pass(session, function, name);
  session.restart();
  return passes ? std::optional(wrong.front()->name) : std::nullopt;
}

}  // namespace

FunctionResult check_function(PythonSession& session, const ExerciseFunction& function,
                              const Outline::Function& written) {
  FunctionResult result = run_check(session, function, written.name);
  // Calls of another function may have left that state, so the check is repeated in a fresh Python.
  if (result.mistake == Mistake::keeps_state) {
    session.restart();
    result = run_check(session, function, written.name);
  }
  if (result.problem && result.problem->kind == Problem::Kind::syntax) result.counterexample.reset();
  const bool can_be_tried = !result.problem || result.problem->kind == Problem::Kind::exception;
  if (result.passes()) {
    result.credit = Credit::full;
  } else if (const auto helper = helper_to_blame(session, function, written.name)) {
    result.helper = session.variant().name_for(*helper);
    result.mistake = helper == "get_pegs" ? Mistake::wrong_scorer : Mistake::wrong_helper;
    result.credit = Credit::through_helper;
  } else if (result.counterexample && can_be_tried && !written.is_empty) {
    look_for_causes(session, function, written, result);
  }
  if (written.stub.number != 0) result.hints.push_back(Message("grade.hint.stub").with("line", in_words(written.stub)));
  return result;
}

bool would_pass(PythonSession& session, const ExerciseFunction& function, std::string_view name) {
  return run_check(session, function, name, {.wants_cause = false}).passes();
}

}  // namespace mastermind::classroom
