#include <map>
#include <mutex>
#include <tuple>

#include "classroom/check/cases.hpp"
#include "classroom/check/checks.hpp"
#include "classroom/check/patterns.hpp"
#include "classroom/check/scoring_credit.hpp"
#include "classroom/check/scoring_mistakes.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind::classroom {
namespace {

/// What a function returns of an answer.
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

/// The answer that a result stands for, if it tells of misplaced pegs. What it leaves out is taken to be right.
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

/// A case for each pair.
struct ScoringTrial {
  Scorer scorer;
  Rules rules;
  std::vector<CodePair> pairs{};
  std::vector<Case> cases{};
};

/// Each is made once, for the whole class.
const ScoringTrial* scoring_trial(Scorer scorer, const Rules& rules) {
  static std::mutex mutex;
  static std::map<std::tuple<Scorer, int, Palette, FeedbackRule>, ScoringTrial> trials;
  const std::scoped_lock lock(mutex);
  ScoringTrial& trial = trials[{scorer, rules.pegs, rules.palette, rules.feedback}];
  if (!trial.cases.empty()) return &trial;
  trial = {scorer, rules, scoring_patterns(rules)};
  trial.cases.resize(trial.pairs.size());
  for (std::size_t i = 0; i < trial.pairs.size(); ++i) {
    const auto& [secret, guess] = trial.pairs[i];
    const bool secret_comes_first = scorer == Scorer::marks;
    trial.cases[i].arguments.reserve(2);
    trial.cases[i].arguments.push_back(code_value(rules, secret_comes_first ? secret : guess));
    trial.cases[i].arguments.push_back(code_value(rules, secret_comes_first ? guess : secret));
    trial.cases[i].expected = answer_value(scorer, rules, score(rules.feedback, secret, guess));
  }
  return &trial;
}

std::optional<Mistake> mistake_in_scoring(Session& session, std::string_view name, const ScoringTrial& trial,
                                          std::size_t failed) {
  constexpr std::size_t enough_cases = 1000;
  std::vector<std::size_t> sample = spread_sample(trial.cases.size(), enough_cases);
  sample.push_back(failed);
  std::vector<Case> cases;
  for (const std::size_t index : sample) cases.push_back(trial.cases[index]);
  std::vector<ScoredPair> answers;
  const auto record = [&](std::size_t index, const Value& got) {
    const CodePair& pair = trial.pairs[sample[index]];
    const Feedback right = score(trial.rules.feedback, pair.secret, pair.guess);
    const std::optional<Feedback> given = answer_meant(trial.scorer, trial.rules, got, right);
    if (given) answers.push_back({pair, right, *given});
    return given.has_value();
  };
  if (session.first_miss(name, cases, record, {.may_modify = true})) return std::nullopt;
  return answers.back().given == answers.back().right ? std::nullopt : scoring_mistake(answers);
}

FunctionFindings scorer_findings(Session& session, std::string_view name, const ScoringTrial& trial, const Miss& miss) {
  FunctionFindings findings = diagnose(session, name, trial.cases, miss);
  if (!session.purpose().wants_cause) return findings;
  // A function that always says "not won" would be nearly right.
  if (findings.credit == Credit::none && (!miss.trouble || miss.trouble->kind == Trouble::Kind::exception)) {
    findings.credit = scoring_credit(session, name, trial.pairs, trial.cases, trial.scorer != Scorer::wins);
  }
  const bool is_wrong_answer = !miss.trouble && are_alike(miss.got, trial.cases[miss.index].expected) &&
                               miss.got != trial.cases[miss.index].expected;
  if (!is_wrong_answer) return findings;
  if (!findings.mistake) findings.mistake = mistake_in_scoring(session, name, trial, miss.index);
  findings.counterexample->scoring = {trial.rules, trial.pairs[miss.index].secret, trial.pairs[miss.index].guess};
  return findings;
}

FunctionFindings check_scorer(Session& session, std::string_view name, Scorer scorer, Preset preset) {
  const ScoringTrial& trial = *scoring_trial(scorer, session.rules(preset));
  const std::optional<Miss> miss = first_wrong(session, name, trial.cases);
  return miss ? scorer_findings(session, name, trial, *miss) : FunctionFindings{};
}

/// A function of the colours game, on codes of one length and under one reading.
struct ColorsAttempt {
  const ScoringTrial* trial;
  std::optional<Miss> miss;

  [[nodiscard]] bool is_worth_another() const {
    return miss && (!miss->trouble || miss->trouble->kind == Trouble::Kind::exception);
  }
};

ColorsAttempt attempt_colors(Session& session, std::string_view name, Scorer scorer, int pegs, FeedbackRule rule) {
  Rules rules = session.rules(Preset::colors);
  rules.pegs = pegs;
  rules.feedback = rule;
  const ScoringTrial* trial = scoring_trial(scorer, rules);
  return {trial, first_wrong(session, name, trial->cases)};
}

/// Under the reading of "present" that the function follows furthest.
ColorsAttempt attempt_readings(Session& session, std::string_view name, Scorer scorer, int pegs) {
  ColorsAttempt once = attempt_colors(session, name, scorer, pegs, FeedbackRule::present);
  if (scorer != Scorer::present || !once.is_worth_another()) return once;
  const ColorsAttempt each = attempt_colors(session, name, scorer, pegs, FeedbackRule::present_each);
  return !each.miss || each.miss->index > once.miss->index ? each : once;
}

/// Whether it is a right function for the other of the game's two counts.
bool gives_other_count(Session& session, std::string_view name, Scorer scorer) {
  if (scorer == Scorer::wins || !session.purpose().wants_cause) return false;
  return !attempt_readings(session, name, scorer == Scorer::present ? Scorer::well_placed : Scorer::present,
                           session.rules(Preset::colors).pegs)
              .miss;
}

/// The game has "4 or 5" pegs, so a function may be written for either length, or for both.
FunctionFindings check_colors_scorer(Session& session, std::string_view name, Scorer scorer) {
  const Rules rules = session.rules(Preset::colors);
  ColorsAttempt attempt = attempt_readings(session, name, scorer, rules.pegs);
  const bool has_two_lengths = !session.variant().pegs && rules.colors() >= 5;
  std::optional<Reading> only_length;
  if (has_two_lengths && !attempt.miss) {
    if (attempt_colors(session, name, scorer, 5, attempt.trial->rules.feedback).miss) only_length = Reading::four_pegs;
  } else if (has_two_lengths && attempt.is_worth_another()) {
    if (const ColorsAttempt five = attempt_readings(session, name, scorer, 5); !five.miss) {
      attempt = five;
      only_length = Reading::five_pegs;
    }
  }
  FunctionFindings findings;
  if (attempt.miss) findings = scorer_findings(session, name, *attempt.trial, *attempt.miss);
  if (findings.verdict == Verdict::fail && !findings.mistake && gives_other_count(session, name, scorer)) {
    findings.mistake = Mistake::other_count;
  }
  const bool reading_matters = !attempt.miss || has_repeats(attempt.trial->pairs[attempt.miss->index]);
  if (scorer == Scorer::present && reading_matters) {
    const bool counts_each = attempt.trial->rules.feedback == FeedbackRule::present_each;
    findings.readings.push_back(counts_each ? Reading::present_each : Reading::present);
  }
  if (only_length) findings.readings.push_back(*only_length);
  return findings;
}

}  // namespace

FunctionFindings check_test_code(Session& session, std::string_view name) {
  return check_scorer(session, name, Scorer::marks, Preset::letters);
}

FunctionFindings check_get_pegs(Session& session, std::string_view name) {
  FunctionFindings findings = check_scorer(session, name, Scorer::pair, Preset::classic);
  // The exercise only plays with 4 pegs, so a function may count on that; but the teacher will want to know.
  Rules longer = session.rules(Preset::classic);
  longer.pegs = 5;
  longer.palette.resize(2);
  if (findings.passes() && !session.variant().pegs &&
      first_wrong(session, name, scoring_trial(Scorer::pair, longer)->cases)) {
    findings.readings.push_back(Reading::four_pegs);
  }
  return findings;
}

FunctionFindings check_colors_present(Session& session, std::string_view name) {
  return check_colors_scorer(session, name, Scorer::present);
}

FunctionFindings check_colors_well_placed(Session& session, std::string_view name) {
  return check_colors_scorer(session, name, Scorer::well_placed);
}

FunctionFindings check_gagnant(Session& session, std::string_view name) {
  return check_colors_scorer(session, name, Scorer::wins);
}

}  // namespace mastermind::classroom
