#include "classroom/check/solver_types.hpp"

#include <set>

#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"

namespace mastermind::classroom {

Value SolverTypes::code(const Code& code) const {
  Value value = code_value(rules, code);
  if (codes_are_tuples) value.kind = Value::Kind::tuple;
  return value;
}

Value SolverTypes::codes(std::span<const Code> codes) const {
  Value list = Value::list({});
  list.items.reserve(codes.size());
  for (const Code& one : codes) list.items.push_back(code(one));
  return list;
}

Value SolverTypes::pegs(const Feedback& answer) const {
  const std::vector<Value> counts{Value::integer(answer.exact), Value::integer(answer.misplaced)};
  return pegs_are_lists ? Value::list(counts) : Value::tuple(counts);
}

std::vector<Code> solver_codes(const Rules& rules) {
  constexpr std::size_t most = 1296;
  if (count_codes(rules, Role::secret) <= most) return list_codes(rules, Role::secret);
  std::set<Code> codes;
  for (Random random(0); codes.size() < most;) codes.insert(draw_secret(rules, random));
  return {codes.begin(), codes.end()};
}

FunctionResult check_with_solver_types(PythonSession& session,
                                       const std::function<FunctionResult(const SolverTypes&)>& check) {
  const Rules rules = session.rules(Preset::classic);
  const Value code = code_value(rules, Code::filled(rules.pegs, 1));
  const Value codes = session.result_of("all_solutions", {Value::integer(1), Value::integer(1)}).value_or(Value{});
  const SolverTypes own{
      .rules = rules,
      .codes_are_tuples = !codes.items.empty() && codes.items.front().kind == Value::Kind::tuple,
      .pegs_are_lists = session.result_of("get_pegs", {code, code}).value_or(Value{}).kind == Value::Kind::list};
  FunctionResult result = check(own);
  if (result.passes() || result.verdict == Verdict::timeout || (!own.codes_are_tuples && !own.pegs_are_lists)) {
    return result;
  }
  FunctionResult usual = check({rules});
  return usual.passes() ? usual : result;
}

}  // namespace mastermind::classroom
