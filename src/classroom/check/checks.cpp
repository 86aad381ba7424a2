#include "classroom/check/checks.hpp"

#include <algorithm>
#include <array>

#include "classroom/check/blame.hpp"

namespace mastermind::classroom {
namespace {

FunctionFindings run_check(Session& session, const ExerciseFunction& function, std::string_view name,
                           const Session::Purpose& purpose = {}) {
  // In the order of `exercise_functions`.
  constexpr std::array<Check*, exercise_functions.size()> checks{
      check_test_code,      check_code_aleatoire,     check_replace_at_index, check_creer_combinaison_solution,
      check_colors_present, check_colors_well_placed, check_gagnant,          check_get_pegs,
      check_all_solutions,  check_filter_solutions,   check_best_move};
  session.begin_check(purpose);
  return checks.at(&function - exercise_functions.data())(session, name);
}

Message type_in_words(const Value& value) {
  Message type("grade.type." + std::string(name_of(value.kind)));
  if (value.items.empty()) return type;
  const Message items("grade.types." + std::string(name_of(value.items.front().kind)));
  return Message("grade.type_of").with("sequence", type).with("items", items);
}

/// A function that changes its arguments was stopped at its first call, so its values have yet to be checked.
void check_values_alone(Session& session, const ExerciseFunction& function, std::string_view name,
                        FunctionFindings& findings) {
  const FunctionFindings values = run_check(session, function, name, {.may_modify = true});
  findings.credit = values.passes() ? Credit::changes_arguments : values.credit;
  if (values.passes()) {
    findings.hints.push_back(Message("grade.hint.values_right"));
  } else if (values.verdict == Verdict::fail && !values.counterexample->wanted) {
    findings.hints.push_back(Message("grade.hint.values_wrong")
                                 .with("call", python_text(name, values.counterexample->arguments))
                                 .with("expected", python_text(values.counterexample->expected))
                                 .with("got", python_text(values.counterexample->got)));
  }
}

/// Points to the `return` that gave the wrong result, or to those that the call never reached.
void follow_failing_call(Session& session, const Outline::Function& written, FunctionFindings& findings) {
  const int last = session.last_line(written.name, findings.counterexample->arguments);
  const auto holds_it = [&](const std::pair<int, int>& lines) { return lines.first <= last && last <= lines.second; };
  if (last == 0 || written.returns.empty()) return;
  if (const auto found = std::find_if(written.returns.begin(), written.returns.end(), holds_it);
      found != written.returns.end()) {
    findings.shown = session.line_at(found->first);
  } else if (findings.mistake == Mistake::no_return) {
    findings.shown = session.line_at(written.returns.back().first);
    const Message hint(written.returns.size() == 1 ? "grade.hint.return_missed" : "grade.hint.returns_missed");
    findings.hints.push_back(hint.with("line", in_words(findings.shown)));
  }
}

/// Whether the call that raised gives the right result once the colours are numbered from 0.
bool counts_from_zero(Session& session, std::string_view name, const Counterexample& example) {
  Call lowered = example.arguments;
  for (Value& code : lowered) {
    for (Value& color : code.items) --color.number;
  }
  return session.result_of(name, lowered) == example.expected;
}

void look_for_causes(Session& session, const ExerciseFunction& function, const Outline::Function& written,
                     FunctionFindings& findings) {
  const Counterexample& example = *findings.counterexample;
  for (const std::string& parameter : written.unread) {
    findings.hints.push_back(Message("grade.hint.unread").with("name", parameter));
  }
  if (findings.mistake == Mistake::wrong_type) {
    findings.hints.push_back(Message("grade.hint.types")
                                 .with("got", type_in_words(example.got))
                                 .with("expected", type_in_words(example.expected)));
  }
  if (findings.verdict == Verdict::fail && !example.seen && !example.modified) {
    follow_failing_call(session, written, findings);
  }
  if (findings.trouble && function.name == "get_pegs" && !findings.mistake && !session.variant().palette &&
      counts_from_zero(session, written.name, example)) {
    findings.mistake = Mistake::from_zero;
    findings.hints.push_back(Message("grade.hint.from_zero").with("colors", session.rules(Preset::classic).colors()));
  }
  if (findings.mistake == Mistake::argument_modified) check_values_alone(session, function, written.name, findings);
}

}  // namespace

FunctionFindings check_function(Session& session, const ExerciseFunction& function, const Outline::Function& written) {
  FunctionFindings findings = run_check(session, function, written.name);
  if (findings.mistake == Mistake::keeps_state) {  // which the calls of another function may have left
    session.restart();
    findings = run_check(session, function, written.name);
  }
  if (findings.trouble && findings.trouble->kind == Trouble::Kind::syntax) findings.counterexample.reset();
  const bool can_be_tried = !findings.trouble || findings.trouble->kind == Trouble::Kind::exception;
  if (findings.passes()) {
    findings.credit = Credit::full;
  } else if (const auto helper = helper_to_blame(session, function, written.name)) {
    findings.helper = session.variant().name_for(*helper);
    findings.mistake = helper == "get_pegs" ? Mistake::wrong_scorer : Mistake::wrong_helper;
    findings.credit = Credit::through_helper;
  } else if (findings.counterexample && can_be_tried && !written.is_empty) {
    look_for_causes(session, function, written, findings);
  }
  if (written.stub.number != 0)
    findings.hints.push_back(Message("grade.hint.stub").with("line", in_words(written.stub)));
  return findings;
}

bool would_pass(Session& session, const ExerciseFunction& function, std::string_view name) {
  return run_check(session, function, name, {.wants_cause = false}).passes();
}

}  // namespace mastermind::classroom
