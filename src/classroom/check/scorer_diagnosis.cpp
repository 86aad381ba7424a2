#include "classroom/check/scorer_diagnosis.hpp"

#include <algorithm>
#include <array>

#include "classroom/check/cases.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind::classroom {
namespace {

/// The misplaced pegs that a wrong scorer counts, if it crosses the well-placed ones out of `crossed` but not `whole`.
int misplaced_if_one_is_left_whole(const Code& whole, Code crossed) {
  Color cross = 0;
  while (std::find(whole.begin(), whole.end(), cross) != whole.end()) ++cross;
  for (int peg = 0; peg < whole.size(); ++peg) {
    if (crossed[peg] == whole[peg]) crossed[peg] = cross;
  }
  return score(FeedbackRule::pegs, whole, crossed).misplaced;
}

bool has_right_exact(const ScoredPair& one) { return one.given.exact == one.right.exact; }
bool is_right_without_repeats(const ScoredPair& one) { return one.given == one.right || has_repeats(one.codes); }
/// Whether an answer fits a scorer that is wrong only on repeats. Such a scorer can lose a well-placed peg, but never
/// invents one.
bool slips_on_repeats(const ScoredPair& one) {
  return is_right_without_repeats(one) && one.given.exact <= one.right.exact;
}

struct MistakePattern {
  Mistake mistake;
  bool (*fits)(const ScoredPair&);
};

// The first pattern that fits every answer names the mistake, so the more specific patterns come first.
constexpr std::array<MistakePattern, 9> mistake_patterns{{
    {Mistake::results_swapped,
     [](const ScoredPair& one) {
       return one.given.misplaced == one.right.exact &&
              (one.given.exact == one.right.misplaced || has_repeats(one.codes));
     }},
    {Mistake::well_placed_again,
     [](const ScoredPair& one) {
       return has_right_exact(one) &&
              one.given.misplaced == misplaced_if_one_is_left_whole(one.codes.secret, one.codes.guess);
     }},
    {Mistake::well_placed_again,
     [](const ScoredPair& one) {
       return has_right_exact(one) &&
              one.given.misplaced == misplaced_if_one_is_left_whole(one.codes.guess, one.codes.secret);
     }},
    {Mistake::marks_order,
     [](const ScoredPair& one) {
       return is_right_without_repeats(one) && has_right_exact(one) && one.given.misplaced == one.right.misplaced;
     }},
    {Mistake::one_pass,
     [](const ScoredPair& one) { return slips_on_repeats(one) && one.given.present() == one.right.present(); }},
    {Mistake::counted_twice,
     [](const ScoredPair& one) { return slips_on_repeats(one) && one.given.present() >= one.right.present(); }},
    {Mistake::repeats_once,
     [](const ScoredPair& one) {
       return is_right_without_repeats(one) && has_right_exact(one) && one.given.misplaced <= one.right.misplaced;
     }},
    {Mistake::well_placed_again,
     [](const ScoredPair& one) {
       const int all_present = one.right.present();
       return has_repeats(one.codes) ? one.given.misplaced > 0 || all_present == 0 : one.given.misplaced == all_present;
     }},
    {Mistake::well_placed_left_out,
     [](const ScoredPair& one) { return has_repeats(one.codes) || one.given.present() == one.right.misplaced; }},
}};

constexpr std::size_t credit_sample = 1000;

/// The digits of a result, however it is wrapped: "02112" for [0, 2, 1, 1, 2]. None counts as False does.
std::string digits_of(const Value& value) {
  if (value.is_number() || value.kind == Value::Kind::none) return std::to_string(value.number);
  if (value.text == "True\n") return "1";
  if (value.text == "False\n") return "0";
  std::string digits = value.text;
  std::erase_if(digits, [](char character) { return character < '0' || character > '9'; });
  for (const Value& item : value.items) digits += digits_of(item);
  return digits;
}

/// Whether a function gets every answer right except for its form: printed, of another type, or as a reversed pair.
bool is_right_but_for_form(PythonSession& session, std::string_view name, std::span<const TestCase> cases) {
  bool in_order = true;
  bool reversed = cases.front().expected.is_sequence();
  const auto has_digits = [&](std::size_t index, const Value& got) {
    const std::string expected = digits_of(cases[index].expected);
    in_order = in_order && digits_of(got) == expected;
    reversed = reversed && digits_of(got) == std::string(expected.rbegin(), expected.rend());
    return in_order || reversed;
  };
  return !session.first_failure(name, cases, has_digits, {.may_modify = true, .reads_output = true});
}

/// Whether a function that gives a whole answer, in any form, gets its well-placed pegs right: the 2s, or the reds.
bool finds_well_placed(PythonSession& session, std::string_view name, std::span<const TestCase> cases) {
  const Value& model = cases.front().expected;
  if (model.is_number()) return false;
  const auto well_placed = [&](const Value& answer) {
    if (model.is_sequence()) return answer.items.empty() ? digits_of(answer).substr(0, 1) : digits_of(answer.items[0]);
    std::string marks = digits_of(answer);
    std::replace(marks.begin(), marks.end(), '1', '0');
    return marks;
  };
  const auto has_them = [&](std::size_t index, const Value& got) {
    return well_placed(got) == well_placed(cases[index].expected);
  };
  return !session.first_failure(name, cases, has_them, {.may_modify = true, .reads_output = true});
}

bool is_wrong_at_most(std::size_t times, PythonSession& session, std::string_view name,
                      std::span<const TestCase> cases) {
  const auto is_right = [&](std::size_t index, const Value& got) { return got == cases[index].expected; };
  while (const auto failure = session.first_failure(name, cases, is_right, {.may_modify = true})) {
    if (times-- == 0 || (failure->problem && failure->problem->kind != Problem::Kind::exception)) return false;
    cases = cases.subspan(failure->index + 1);
  }
  return true;
}

}  // namespace

std::optional<Mistake> scoring_mistake(std::span<const ScoredPair> answers) {
  for (const MistakePattern& pattern : mistake_patterns) {
    if (std::all_of(answers.begin(), answers.end(), pattern.fits)) return pattern.mistake;
  }
  return std::nullopt;
}

Credit scoring_credit(PythonSession& session, std::string_view name, std::span<const CodePair> pairs,
                      std::span<const TestCase> cases, bool answers_vary) {
  std::vector<TestCase> plain;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    if (!has_repeats(pairs[i])) plain.push_back(cases[i]);
  }
  std::vector<TestCase> sample;
  for (const std::size_t index : spread_sample(cases.size(), credit_sample)) sample.push_back(cases[index]);
  const auto is_win = [](const CodePair& pair) { return pair.secret == pair.guess; };
  sample.push_back(cases[std::find_if(pairs.begin(), pairs.end(), is_win) - pairs.begin()]);

  if (!plain.empty() && is_wrong_at_most(0, session, name, plain)) return Credit::without_repeats;
  if (session.has_timed_out(name)) return Credit::none;
  if (answers_vary && is_wrong_at_most(sample.size() / 10, session, name, sample)) return Credit::nearly;
  sample.insert(sample.end(), plain.begin(), plain.end());
  if (!session.has_timed_out(name) && is_right_but_for_form(session, name, sample)) return Credit::other_form;
  return !session.has_timed_out(name) && finds_well_placed(session, name, sample) ? Credit::one_part : Credit::none;
}

}  // namespace mastermind::classroom
