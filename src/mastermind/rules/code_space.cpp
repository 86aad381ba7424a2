#include "mastermind/rules/code_space.hpp"

#include <algorithm>
#include <cmath>

#include "mastermind/base/error.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

/// The lowest colour, from `color` up, that `peg` may take given the pegs before it. The result may be past the end of
/// the palette.
Color lowest_allowed(const Code& code, int peg, Color color, bool may_repeat) {
  while (!may_repeat && std::count(code.begin(), code.begin() + peg, color) != 0) ++color;
  return color;
}

void fill_lowest(Code& code, int from_peg, bool may_repeat) {
  for (int peg = from_peg; peg < code.size(); ++peg) code[peg] = lowest_allowed(code, peg, 0, may_repeat);
}

Message describe_count(double count) {
  if (count < 1e15) return Message::decimal(count, 0);
  const double exponent = std::floor(std::log10(count));
  return Message("number.scientific")
      .with("mantissa", Message::decimal(count / std::pow(10, exponent), 1))
      .with("exponent", static_cast<int>(exponent));
}

}  // namespace

double count_codes(const Rules& rules, Role role) {
  double count = 1;
  for (int peg = 0; peg < rules.pegs; ++peg) count *= rules.colors() - (rules.may_repeat(role) ? 0 : peg);
  return count;
}

bool is_listable(const Rules& rules) { return count_codes(rules, Role::guess) <= max_listed_codes; }

void require_listable(const Rules& rules) {
  if (is_listable(rules)) return;
  throw Error(Message("rules.too_many_codes")
                  .with("codes", describe_count(count_codes(rules, Role::guess)))
                  .with("limit", max_listed_codes));
}

Code first_code(const Rules& rules, Role role) {
  Code code = Code::filled(rules.pegs, 0);
  fill_lowest(code, 0, rules.may_repeat(role));
  return code;
}

bool next_code(const Rules& rules, Role role, Code& code) {
  for (int peg = rules.pegs - 1; peg >= 0; --peg) {
    const Color color = lowest_allowed(code, peg, code[peg] + 1, rules.may_repeat(role));
    if (color >= rules.colors()) continue;
    code[peg] = color;
    fill_lowest(code, peg + 1, rules.may_repeat(role));
    return true;
  }
  return false;
}

std::vector<Code> list_codes(const Rules& rules, Role role) {
  require_listable(rules);
  std::vector<Code> codes;
  codes.reserve(static_cast<std::size_t>(count_codes(rules, role)));
  Code code = first_code(rules, role);
  for (bool more = true; more; more = next_code(rules, role, code)) codes.push_back(code);
  return codes;
}

std::vector<Code> list_consistent(const Rules& rules, std::span<const Row> rows) {
  require_listable(rules);
  std::vector<Code> codes;
  Code code = first_code(rules, Role::secret);
  for (bool more = true; more; more = next_code(rules, Role::secret, code)) {
    if (is_consistent(rules.feedback, code, rows)) codes.push_back(code);
  }
  return codes;
}

}  // namespace mastermind
