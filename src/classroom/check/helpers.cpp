#include <algorithm>

#include "classroom/check/cases.hpp"
#include "classroom/check/checks.hpp"
#include "classroom/check/patterns.hpp"
#include "classroom/check/solver_types.hpp"
#include "mastermind/exercises.hpp"
#include "mastermind/rules/score.hpp"

// The checks of the functions that work on strings and lists: replace_at_index, all_solutions and filter_solutions.

namespace mastermind::classroom {
namespace {

/// The cases for all_solutions. If the teacher chose a palette, `own` has it, and the codes use its first colours.
std::vector<TestCase> listing_cases(const std::optional<Rules>& own) {
  std::vector<TestCase> cases;
  for (const auto& [size, colors] :
       {std::pair{1, 2}, {1, 1}, {2, 2}, {2, 3}, {3, 2}, {0, 2}, {4, 1}, {4, 3}, {5, 2}, {2, 8}, {0, 6}, {4, 6}}) {
    if (own && colors > own->colors()) continue;
    TestCase listing{{Value::integer(size), Value::integer(colors)}, Value::list({})};
    for (const NumberCode& numbers : all_solutions(size, colors)) {
      Value& listed = listing.expected.items.emplace_back(Value::list({}));
      for (const int number : numbers) {
        listed.items.push_back(own ? code_value(*own, {static_cast<Color>(number - 1)}).items[0]
                                   : Value::integer(number));
      }
    }
    cases.push_back(std::move(listing));
  }
  return cases;
}

/// Whether an all_solutions that has failed still lists the codes of the largest board, be it with colours from 0.
bool lists_whole_board(PythonSession& session, std::string_view name, const TestCase& board) {
  Value got = session.result_of(name, board.arguments).value_or(Value{});
  std::sort(got.items.begin(), got.items.end());
  Value expected = board.expected;
  std::sort(expected.items.begin(), expected.items.end());
  if (got == expected) return true;
  for (Value& code : expected.items) {
    for (Value& color : code.items) --color.number;
  }
  return got == expected;
}

TestCase filtering_case(const SolverTypes& types, std::span<const Code> solutions, const Row& row) {
  std::vector<Code> kept;
  for (const Code& solution : solutions) {
    if (is_consistent(FeedbackRule::pegs, solution, {&row, 1})) kept.push_back(solution);
  }
  return {{types.codes(solutions), types.code(row.guess), types.pegs(row.feedback)}, types.codes(kept)};
}

/// The cases for filter_solutions. Short lists come first, since they show most mistakes. Then comes every pattern of
/// two codes, since a filter may score them itself, and last the whole list of codes.
std::vector<TestCase> filtering_cases(const Rules& rules, const SolverTypes& types) {
  const std::vector<Code> all = solver_codes(rules);
  const auto first = [&](std::size_t count) { return std::span(all).first(std::min(count, all.size())); };
  const auto row_of = [&](const Code& secret, const Code& guess) {
    return Row{guess, score(rules.feedback, secret, guess)};
  };
  const auto fitted = [&](const Code& four_pegs) {
    Code code;
    for (int peg = 0; peg < rules.pegs; ++peg) code.push_back(static_cast<Color>(four_pegs[peg % 4] % rules.colors()));
    return code;
  };
  std::vector<TestCase> cases;
  for (const std::size_t length : {1, 2, 3, 4, 8}) {
    for (const Code& guess : {all[0], all[1], fitted({0, 1, 2, 3})}) {
      for (const Code& secret : first(8)) cases.push_back(filtering_case(types, first(length), row_of(secret, guess)));
    }
  }
  const std::vector<CodePair> pairs = scoring_patterns(rules);
  for (std::size_t i = 1; i < pairs.size(); ++i) {
    std::vector<Code> two{pairs[i].secret, pairs[(i * i) % pairs.size()].secret};
    std::sort(two.begin(), two.end());
    two.erase(std::unique(two.begin(), two.end()), two.end());
    cases.push_back(filtering_case(types, two, row_of(pairs[i].secret, pairs[i].guess)));
  }
  for (const Code& secret : {Code{0, 0, 1, 2}, Code{1, 0, 0, 3}, Code{2, 1, 0, 0}, Code{5, 5, 5, 5}}) {
    cases.push_back(filtering_case(types, all, row_of(fitted(secret), fitted({0, 0, 1, 2}))));
  }
  cases.push_back(filtering_case(types, {}, row_of(all[0], all[1])));
  return cases;
}

}  // namespace

FunctionResult check_replace_at_index(PythonSession& session, std::string_view name) {
  std::vector<TestCase> cases;
  for (const std::string text : {"ABCDE", "00000", "AAFBG", "A_FB_", "AB", "A"}) {
    for (int index = 0; index < std::ssize(text); ++index) {
      for (const char* character : {"_", "2", "A"}) {
        cases.push_back({{Value::string(text), Value::string(character), Value::integer(index)},
                         Value::string(replace_at_index(text, character, index))});
      }
    }
  }
  FunctionResult result = check_cases(session, name, cases);
  if (result.verdict == Verdict::fail && !result.mistake) {
    const Call& call = result.counterexample->arguments;
    std::string everywhere = call[0].text;
    std::replace(everywhere.begin(), everywhere.end(), call[0].text[call[2].number], call[1].text.front());
    if (result.counterexample->got == Value::string(everywhere)) result.mistake = Mistake::every_copy;
  }
  return result;
}

FunctionResult check_all_solutions(PythonSession& session, std::string_view name) {
  const auto own = session.variant().palette ? std::optional(session.rules(Preset::classic)) : std::nullopt;
  const std::vector<TestCase> cases = listing_cases(own);
  FunctionResult result = check_cases(session, name, cases, Order::free);
  const bool may_be_close = !result.passes() && result.credit == Credit::none && session.check_options().wants_cause;
  if (may_be_close && cases.back().expected.items.size() > 1 && lists_whole_board(session, name, cases.back())) {
    result.credit = Credit::close;
  }
  if (result.verdict == Verdict::fail && !result.mistake && !own) {
    for (const Value& code : result.counterexample->got.items) {
      if (!code.items.empty() && code.items.front() == Value::integer(0)) result.mistake = Mistake::from_zero;
    }
  }
  return result;
}

FunctionResult check_filter_solutions(PythonSession& session, std::string_view name) {
  const Rules rules = session.rules(Preset::classic);
  return check_with_solver_types(session, [&](const SolverTypes& types) {
    return check_cases(session, name, filtering_cases(rules, types), Order::free);
  });
}

}  // namespace mastermind::classroom
