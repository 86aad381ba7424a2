#include <map>
#include <mutex>
#include <tuple>

#include "classroom/check/cases.hpp"
#include "classroom/check/checks.hpp"
#include "classroom/check/patterns.hpp"
#include "classroom/check/scorer_diagnosis.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind::classroom {
namespace {

/// Which part of the feedback a function returns, and in what form.
enum class Scorer : std::uint8_t { marks, pair, present, well_placed, wins };

Value answer_value(Scorer scorer, const Rules& rules, const Feedback& answer) {
  switch (scorer) {
    case Scorer::marks:
      return Value::string(to_text(rules, answer));
    case Scorer::pair:
      return Value::tuple({Value::integer(answer.exact), Value::integer(answer.misplaced)});
    case Scorer::present:
      return Value::integer(answer.present());
    case Scorer::well_placed:
      return Value::integer(answer.exact);
    case Scorer::wins:
      break;
  }
  return Value::boolean(rules.is_win(answer));
}

/// Reads a function's result as feedback, for the scorers whose result involves misplaced pegs. Any part that the
/// result does not give is taken from `right`.
std::optional<Feedback> answer_meant(Scorer scorer, const Rules& rules, const Value& got, const Feedback& right) {
  const auto is_count = [](const Value& value) { return value.is_number() && std::abs(value.number) < 1000; };
  if (scorer == Scorer::marks && got.kind == Value::Kind::string) return feedback_from_text(rules, got.text);
  if (scorer == Scorer::pair && got.items.size() == 2 && is_count(got.items[0]) && is_count(got.items[1])) {
    return Feedback{static_cast<int>(got.items[0].number), static_cast<int>(got.items[1].number)};
  }
  if (scorer == Scorer::present && is_count(got)) {
    return Feedback{right.exact, static_cast<int>(got.number) - right.exact};
  }
  return std::nullopt;
}

/// The tests of one kind of scorer on one board. `cases[i]` is the call for `pairs[i]`.
struct ScorerTests {
  Scorer scorer;
  Rules rules;
  std::vector<CodePair> pairs{};
  std::vector<TestCase> cases{};
};

/// The tests are cached, since every pupil of a class gets the same ones.
const ScorerTests* scorer_tests(Scorer scorer, const Rules& rules) {
  static std::mutex mutex;
  static std::map<std::tuple<Scorer, int, Palette, FeedbackRule>, ScorerTests> cache;
  const std::scoped_lock lock(mutex);
  ScorerTests& tests = cache[{scorer, rules.pegs, rules.palette, rules.feedback}];
  if (!tests.cases.empty()) return &tests;
  tests = {scorer, rules, scoring_patterns(rules)};
  tests.cases.resize(tests.pairs.size());
  for (std::size_t i = 0; i < tests.pairs.size(); ++i) {
    const auto& [secret, guess] = tests.pairs[i];
    const bool secret_comes_first = scorer == Scorer::marks;
    tests.cases[i].arguments.reserve(2);
    tests.cases[i].arguments.push_back(code_value(rules, secret_comes_first ? secret : guess));
    tests.cases[i].arguments.push_back(code_value(rules, secret_comes_first ? guess : secret));
    tests.cases[i].written = written_for_harness(tests.cases[i].arguments);
    tests.cases[i].expected = answer_value(scorer, rules, score(rules.feedback, secret, guess));
  }
  return &tests;
}

std::optional<Mistake> mistake_in_scoring(PythonSession& session, std::string_view name, const ScorerTests& tests,
                                          std::size_t failed) {
  constexpr std::size_t enough_cases = 1000;
  std::vector<std::size_t> sample = spread_sample(tests.cases.size(), enough_cases);
  sample.push_back(failed);
  std::vector<TestCase> cases;
  for (const std::size_t index : sample) cases.push_back(tests.cases[index]);
  std::vector<ScoredPair> answers;
  const auto record = [&](std::size_t index, const Value& got) {
    const CodePair& pair = tests.pairs[sample[index]];
    const Feedback right = score(tests.rules.feedback, pair.secret, pair.guess);
    const std::optional<Feedback> given = answer_meant(tests.scorer, tests.rules, got, right);
    if (given) answers.push_back({pair, right, *given});
    return given.has_value();
  };
  if (session.first_failure(name, cases, record, {.may_modify = true})) return std::nullopt;
  return answers.back().given == answers.back().right ? std::nullopt : scoring_mistake(answers);
}

FunctionResult failed_scorer_result(PythonSession& session, std::string_view name, const ScorerTests& tests,
                                    const FailedCall& failure) {
  FunctionResult result = diagnose(session, name, tests.cases, failure);
  if (!session.check_options().wants_cause) return result;
  // `gagnant` cannot earn credit for being nearly right, since one that always says "not won" would earn it.
  if (result.credit == Credit::none && (!failure.problem || failure.problem->kind == Problem::Kind::exception)) {
    result.credit = scoring_credit(session, name, tests.pairs, tests.cases, tests.scorer != Scorer::wins);
  }
  const bool is_wrong_answer = !failure.problem && are_alike(failure.got, tests.cases[failure.index].expected) &&
                               failure.got != tests.cases[failure.index].expected;
  if (!is_wrong_answer) return result;
  if (!result.mistake) result.mistake = mistake_in_scoring(session, name, tests, failure.index);
  result.counterexample->scoring = {tests.rules, tests.pairs[failure.index].secret, tests.pairs[failure.index].guess};
  return result;
}

FunctionResult check_scorer(PythonSession& session, std::string_view name, Scorer scorer, Preset preset) {
  const ScorerTests& tests = *scorer_tests(scorer, session.rules(preset));
  const std::optional<FailedCall> failure = first_wrong(session, name, tests.cases);
  return failure ? failed_scorer_result(session, name, tests, *failure) : FunctionResult{};
}

/// The outcome of testing a function of the colours game, for one length of code and one reading of "present".
struct ColorsAttempt {
  const ScorerTests* tests;
  std::optional<FailedCall> failure;

  [[nodiscard]] bool is_worth_another() const {
    return failure && (!failure->problem || failure->problem->kind == Problem::Kind::exception);
  }
};

ColorsAttempt attempt_colors(PythonSession& session, std::string_view name, Scorer scorer, int pegs,
                             FeedbackRule rule) {
  Rules rules = session.rules(Preset::colors);
  rules.pegs = pegs;
  rules.feedback = rule;
  const ScorerTests* tests = scorer_tests(scorer, rules);
  return {tests, first_wrong(session, name, tests->cases)};
}

/// Tests a function under both readings of "present", and keeps the one in which it gets furthest.
ColorsAttempt attempt_readings(PythonSession& session, std::string_view name, Scorer scorer, int pegs) {
  ColorsAttempt once = attempt_colors(session, name, scorer, pegs, FeedbackRule::present);
  if (scorer != Scorer::present || !once.is_worth_another()) return once;
  const ColorsAttempt each = attempt_colors(session, name, scorer, pegs, FeedbackRule::present_each);
  return !each.failure || each.failure->index > once.failure->index ? each : once;
}

/// Whether the pupil mixed up the two counts: this function correctly gives "present" for "well placed", or the
/// reverse.
bool gives_other_count(PythonSession& session, std::string_view name, Scorer scorer) {
  if (scorer == Scorer::wins || !session.check_options().wants_cause) return false;
  return !attempt_readings(session, name, scorer == Scorer::present ? Scorer::well_placed : Scorer::present,
                           session.rules(Preset::colors).pegs)
              .failure;
}

/// A function that passes with four pegs only gets a remark if it fails with five, so a sample of patterns will do.
bool handles_five_pegs(PythonSession& session, std::string_view name, const ScorerTests& passed) {
  constexpr std::size_t enough_cases = 300;
  Rules rules = passed.rules;
  rules.pegs = 5;
  const ScorerTests& tests = *scorer_tests(passed.scorer, rules);
  // The simplest patterns come first, and include the win and its near misses.
  std::vector<TestCase> cases(tests.cases.begin(), tests.cases.begin() + enough_cases);
  for (const std::size_t index : spread_sample(tests.cases.size(), enough_cases)) cases.push_back(tests.cases[index]);
  return !first_wrong(session, name, cases);
}

/// Checks a scorer of the colours game. The exercise says "4 or 5" pegs, so it may handle either length, or both.
FunctionResult check_colors_scorer(PythonSession& session, std::string_view name, Scorer scorer) {
  const Rules rules = session.rules(Preset::colors);
  ColorsAttempt attempt = attempt_readings(session, name, scorer, rules.pegs);
  const bool has_two_lengths = !session.variant().pegs && rules.colors() >= 5;
  std::optional<Reading> only_length;
  if (has_two_lengths && !attempt.failure) {
    if (!handles_five_pegs(session, name, *attempt.tests)) only_length = Reading::four_pegs;
  } else if (has_two_lengths && attempt.is_worth_another()) {
    if (const ColorsAttempt five = attempt_readings(session, name, scorer, 5); !five.failure) {
      attempt = five;
      only_length = Reading::five_pegs;
    }
  }
  FunctionResult result;
  if (attempt.failure) result = failed_scorer_result(session, name, *attempt.tests, *attempt.failure);
  if (result.verdict == Verdict::fail && !result.mistake && gives_other_count(session, name, scorer)) {
    result.mistake = Mistake::other_count;
  }
  const bool reading_matters = !attempt.failure || has_repeats(attempt.tests->pairs[attempt.failure->index]);
  if (scorer == Scorer::present && reading_matters) {
    const bool counts_each = attempt.tests->rules.feedback == FeedbackRule::present_each;
    result.readings.push_back(counts_each ? Reading::present_each : Reading::present);
  }
  if (only_length) result.readings.push_back(*only_length);
  return result;
}

}  // namespace

FunctionResult check_test_code(PythonSession& session, std::string_view name) {
  return check_scorer(session, name, Scorer::marks, Preset::letters);
}

FunctionResult check_get_pegs(PythonSession& session, std::string_view name) {
  FunctionResult result = check_scorer(session, name, Scorer::pair, Preset::classic);
  // The exercise only plays with 4 pegs, so a function that fails with 5 still passes, with a remark for the teacher.
  Rules longer = session.rules(Preset::classic);
  longer.pegs = 5;
  longer.palette.resize(2);
  if (result.passes() && !session.variant().pegs &&
      first_wrong(session, name, scorer_tests(Scorer::pair, longer)->cases)) {
    result.readings.push_back(Reading::four_pegs);
  }
  return result;
}

FunctionResult check_colors_present(PythonSession& session, std::string_view name) {
  return check_colors_scorer(session, name, Scorer::present);
}

FunctionResult check_colors_well_placed(PythonSession& session, std::string_view name) {
  return check_colors_scorer(session, name, Scorer::well_placed);
}

FunctionResult check_gagnant(PythonSession& session, std::string_view name) {
  return check_colors_scorer(session, name, Scorer::wins);
}

}  // namespace mastermind::classroom
