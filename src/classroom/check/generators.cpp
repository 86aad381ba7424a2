#include <algorithm>
#include <cmath>
#include <set>

#include "classroom/check/cases.hpp"
#include "classroom/check/checks.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/describe.hpp"

namespace mastermind::classroom {
namespace {

// With this many draws, a fair generator fails one of the tests below less than once in 10^50 checks.
constexpr std::size_t draw_count = 1000;
constexpr double least_share_of_variety = 0.7;

/// The secret that a result stands for, if it is a legal one.
std::optional<Code> secret_drawn(const Rules& rules, const Value& got) {
  if (rules.feedback == FeedbackRule::positions) {
    return got.kind == Value::Kind::string ? code_from_text(rules, got.text) : std::nullopt;
  }
  if (got.items.size() != static_cast<std::size_t>(rules.pegs)) return std::nullopt;
  Code code;
  for (const Value& item : got.items) {
    const auto color = std::find(rules.palette.begin(), rules.palette.end(), item.text);
    if (item.kind != Value::Kind::string || color == rules.palette.end()) return std::nullopt;
    code.push_back(static_cast<Color>(color - rules.palette.begin()));
  }
  return is_legal(rules, code, Role::secret) ? std::optional(code) : std::nullopt;
}

struct DrawDefect {
  Message wanted;
  Message seen;
};

std::optional<DrawDefect> color_never_drawn(const Rules& rules, const std::vector<Code>& codes) {
  for (int color = 0; color < rules.colors(); ++color) {
    std::set<int> places;
    for (int peg = 0; peg < rules.pegs; ++peg) places.insert(peg);
    for (const Code& code : codes) std::erase_if(places, [&](int peg) { return code[peg] == color; });
    if (places.empty()) continue;
    const Message seen(std::ssize(places) == rules.pegs ? "grade.seen.never" : "grade.seen.never_there");
    return DrawDefect{Message("grade.wanted.every_color"),
                      seen.with("color", rules.palette[color]).with("place", *places.begin() + 1)};
  }
  return std::nullopt;
}

/// What is wrong with a series of legal secrets taken together, such as a colour that never appears.
std::optional<DrawDefect> defect_of(const Rules& rules, const std::vector<Code>& codes) {
  const std::size_t different = std::set<Code>(codes.begin(), codes.end()).size();
  const double possible = count_codes(rules, Role::secret);
  const double usual = possible * (1 - std::pow(1 - (1 / possible), draw_count));
  DrawDefect few{Message("grade.wanted.variety").with("usual", std::lround(usual)),
                 Message("grade.seen.variety").with("different", different)};
  if (different == 1) return few;
  if (auto defect = color_never_drawn(rules, codes)) return defect;
  const auto has_repeat = [](const Code& code) { return repeated_color(code).has_value(); };
  if (rules.may_repeat(Role::secret) && std::none_of(codes.begin(), codes.end(), has_repeat)) {
    return DrawDefect{Message("grade.wanted.repeats"), Message("grade.seen.no_repeats")};
  }
  return static_cast<double>(different) < least_share_of_variety * usual ? std::optional(few) : std::nullopt;
}

/// Repeats a call many times, and checks that it gives legal secrets with enough variety.
FunctionResult check_draws(PythonSession& session, std::string_view name, const Call& arguments, const Rules& rules,
                           const Message& wanted) {
  const TestCase call{arguments, code_value(rules, first_code(rules, Role::secret))};
  std::vector<Code> codes;
  const auto record = [&](std::size_t /*index*/, const Value& got) {
    const std::optional<Code> code = secret_drawn(rules, got);
    if (code) codes.push_back(*code);
    return code.has_value();
  };
  if (const auto failure = session.first_failure(name, std::vector<TestCase>(draw_count, call), record)) {
    FunctionResult result = result_of_failure(call, *failure);
    result.counterexample->wanted = wanted;
    return result;
  }
  const std::optional<DrawDefect> defect = defect_of(rules, codes);
  if (!defect) return {};
  const Counterexample first_draw{.arguments = arguments,
                                  .got = code_value(rules, codes.front()),
                                  .wanted = defect->wanted,
                                  .seen = defect->seen.with("draws", draw_count)};
  return {.verdict = Verdict::fail, .counterexample = first_draw};
}

}  // namespace

FunctionResult check_code_aleatoire(PythonSession& session, std::string_view name) {
  const Rules rules = session.rules(Preset::letters);
  const Message wanted = Message("grade.wanted.letters").with("pegs", rules.pegs);
  return check_draws(session, name, {}, rules, wanted.with("palette", describe_palette(rules.palette)));
}

FunctionResult check_creer_combinaison_solution(PythonSession& session, std::string_view name) {
  // The last board has other colours than the game, to catch a function that reads a global list and not its argument.
  std::vector<Rules> boards{session.rules(Preset::colors)};
  for (const auto& [pegs, colors] : {std::pair{5, 6}, {6, 6}, {3, 8}}) {
    boards.push_back(make_rules(Preset::colors, {.pegs = pegs, .colors = colors}));
  }
  for (const Rules& rules : boards) {
    const int pegs = rules.pegs;
    Value palette = Value::list({});
    for (const std::string& color : rules.palette) palette.items.push_back(Value::string(color));
    const Message wanted = Message("grade.wanted.sample").with("pegs", pegs);
    FunctionResult result = check_draws(session, name, {palette, Value::integer(pegs)}, rules, wanted);
    if (result.passes()) continue;
    if (result.problem && result.problem->kind == Problem::Kind::exception &&
        secret_drawn(rules, session.result_of(name, {Value::integer(pegs), palette}).value_or(Value{}))) {
      result.mistake = Mistake::arguments_swapped;
      result.credit = Credit::other_form;
    }
    return result;
  }
  return {};
}

}  // namespace mastermind::classroom
