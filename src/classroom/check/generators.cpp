#include <algorithm>
#include <cmath>
#include <set>

#include "classroom/check/cases.hpp"
#include "classroom/check/checks.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

// With this many draws, a fair generator fails one of the tests below less than once in 10^50 checks.
constexpr std::size_t draw_count = 1000;
constexpr double least_share_of_variety = 0.7;

/// The secret that a result stands for, if it is a legal one. Letters may come as a string or as a list.
std::optional<Code> secret_drawn(const Rules& rules, const Value& got) {
  if (rules.feedback == FeedbackRule::positions && got.kind == Value::Kind::string) {
    return code_from_text(rules, got.text);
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

/// How many different secrets a fair generator gives in this many draws.
double usual_variety(const Rules& rules, std::size_t draws) {
  const double possible = count_codes(rules, Role::secret);
  return possible * (1 - std::pow(1 - (1 / possible), draws));
}

/// What is wrong with a series of legal secrets taken together, such as a colour that never appears.
std::optional<DrawDefect> defect_of(const Rules& rules, const std::vector<Code>& codes) {
  const std::size_t different = std::set<Code>(codes.begin(), codes.end()).size();
  const double usual = usual_variety(rules, draw_count);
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
    const std::vector<Value>& items = failure->got.items;
    const bool is_list_of_strings = !items.empty() && items.front().kind == Value::Kind::string;
    if (result.mistake == Mistake::wrong_type && is_list_of_strings && arguments.empty()) result.mistake.reset();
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

/// Whether a text names as many of the game's symbols as a code has, give or take one, in capitals or not.
bool looks_like_code(const Rules& rules, const std::string& text) {
  const std::u32string folded = fold(text);
  int symbols = 0;
  for (const std::string& color : rules.palette) {
    const std::u32string name = fold(color);
    for (auto at = folded.find(name); at < folded.size(); at = folded.find(name, at + 1)) ++symbols;
  }
  return std::abs(symbols - rules.pegs) <= 1;
}

/// The credit of a generator that has failed. It is close if it returns or prints many different things that look like
/// codes, even though some of its calls raise an exception, as they do with an index that is one too high.
Credit drawing_credit(PythonSession& session, std::string_view name, const Call& arguments, const Rules& rules) {
  constexpr std::size_t draws = 200;
  constexpr std::size_t hopeless_after = 20;
  constexpr double least_share = 0.2;
  if (!session.check_options().wants_cause || session.has_timed_out(name)) return Credit::none;
  const double enough = std::max(2.0, least_share * usual_variety(rules, draws));
  std::set<std::string> drawn;
  const auto wants_more = [&] { return static_cast<double>(drawn.size()) < enough; };
  const auto record = [&](std::size_t /*index*/, const Value& got) {
    if (const std::string text = python_text(got); looks_like_code(rules, text)) drawn.insert(text);
    return wants_more();
  };
  const std::vector<TestCase> calls(draws, {arguments});
  for (std::size_t done = 0; done < draws && wants_more() && (done < hopeless_after || !drawn.empty());) {
    const auto failure =
        session.first_failure(name, std::span(calls).subspan(done), record, {.may_modify = true, .reads_output = true});
    if (!failure || (failure->problem && failure->problem->kind != Problem::Kind::exception)) break;
    done += failure->index + 1;
  }
  return wants_more() ? Credit::none : Credit::close;
}

Call sample_arguments(const Rules& rules) {
  Value palette = Value::list({});
  for (const std::string& color : rules.palette) palette.items.push_back(Value::string(color));
  return {palette, Value::integer(rules.pegs)};
}

}  // namespace

FunctionResult check_code_aleatoire(PythonSession& session, std::string_view name) {
  const Rules rules = session.rules(Preset::letters);
  const Message wanted = Message("grade.wanted.letters").with("pegs", rules.pegs);
  FunctionResult result =
      check_draws(session, name, {}, rules, wanted.with("palette", describe_palette(rules.palette)));
  if (!result.passes()) result.credit = drawing_credit(session, name, {}, rules);
  return result;
}

FunctionResult check_creer_combinaison_solution(PythonSession& session, std::string_view name) {
  // The last board has other colours than the game, to catch a function that reads a global list and not its argument.
  std::vector<Rules> boards{session.rules(Preset::colors)};
  for (const auto& [pegs, colors] : {std::pair{5, 6}, {6, 6}, {3, 8}}) {
    boards.push_back(make_rules(Preset::colors, {.pegs = pegs, .colors = colors}));
  }
  for (const Rules& rules : boards) {
    const Call arguments = sample_arguments(rules);
    const Message wanted = Message("grade.wanted.sample").with("pegs", rules.pegs);
    FunctionResult result = check_draws(session, name, arguments, rules, wanted);
    if (result.passes()) continue;
    if (result.problem && result.problem->kind == Problem::Kind::exception &&
        secret_drawn(rules, session.result_of(name, {arguments[1], arguments[0]}).value_or(Value{}))) {
      result.mistake = Mistake::arguments_swapped;
      result.credit = Credit::other_form;
    } else {
      result.credit = drawing_credit(session, name, sample_arguments(boards.front()), boards.front());
    }
    return result;
  }
  return {};
}

}  // namespace mastermind::classroom
