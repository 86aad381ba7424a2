#include "mastermind/game/typing.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/base/unless_refused.hpp"
#include "mastermind/game/assistant.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/read_board.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_feedback.hpp"

namespace mastermind::typing {
namespace {

template <typename Read>
auto read_line(const Line& line, const Read& read) {
  if (trim(line.text).empty()) return read(line.entered + line.text);
  auto alone = read(line.text);
  if (line.entered.empty() || alone.state == State::whole || read(line.entered).state != State::begun) return alone;
  auto joined = read(line.entered + line.text);
  return joined.state == State::wrong ? alone : joined;
}

template <typename Check>
std::optional<Message> refusal_of(const Check& check) {
  try {
    check();
    return std::nullopt;
  } catch (const Error& error) {
    return error.message();
  }
}

/// The holes of a row that typed pegs will go into.
struct TargetHoles {
  Holes row;
  std::vector<int> holes{};  // the holes' indices, in the order in which they are filled
  int needed = 0;            // how many pegs must be typed to leave no hole empty
};

TargetHoles target_holes(const Holes& row, int cursor) {
  const int pegs = static_cast<int>(row.size());
  const bool is_full = std::count(row.begin(), row.end(), std::nullopt) == 0;
  TargetHoles target{row, {cursor}};
  for (int hole = cursor + 1; hole < (is_full ? pegs : cursor + pegs); ++hole) {
    if (is_full || !row[hole % pegs]) target.holes.push_back(hole % pegs);
  }
  target.needed = is_full ? 1 : static_cast<int>(target.holes.size());
  return target;
}

/// Reads a text as a code of exactly `count` pegs. Returns nothing if it is not one.
std::optional<std::vector<Color>> counted_pegs(Rules rules, const std::string& text, int count) {
  rules.pegs = count;
  const std::optional<Code> code = unless_refused([&] { return read_suspect(rules, text); });
  return code ? std::optional(std::vector<Color>(code->begin(), code->end())) : std::nullopt;
}

std::optional<std::vector<Color>> pegs_to_finish(const Rules& rules, const std::string& text,
                                                 const TargetHoles& target) {
  auto pegs = counted_pegs(rules, text, rules.pegs);
  for (int count = target.needed; !pegs && count <= std::ssize(target.holes); ++count) {
    pegs = counted_pegs(rules, text, count);
  }
  return pegs;
}

void show_pegs(CodeReading& reading, const std::vector<Color>& pegs, TargetHoles target) {
  if (pegs.size() > target.holes.size()) target = target_holes(Holes(target.row.size()), 0);
  const std::size_t shown = std::min(pegs.size(), target.holes.size());
  for (std::size_t peg = 0; peg < shown; ++peg) {
    target.row[target.holes[peg]] = pegs[peg];
    reading.last = pegs[peg];
  }
  reading.cursor = shown < target.holes.size() ? target.holes[shown] : target.holes.back() + 1;
  reading.row = std::move(target.row);
}

CodeReading read_code_text(const Rules& rules, Role role, const std::string& text, const TargetHoles& target) {
  const auto refusal_for = [&](const std::string& code) {
    return refusal_of([&] {
      return role == Role::secret ? read_hidden_secret(rules, code) : mastermind::read_code(rules, code, role);
    });
  };
  CodeReading reading{{text}};
  if (const auto pegs = pegs_to_finish(rules, text, target)) {
    show_pegs(reading, *pegs, target);
    Code code;
    for (const std::optional<Color>& color : reading.row) code.push_back(color.value_or(0));
    reading.state = State::whole;
    reading.refusal = refusal_for(to_text(rules, code));
    return reading;
  }
  const PartialCode begun = read_partial_code(rules, text);
  const int given = static_cast<int>(begun.pegs.size());
  show_pegs(reading, begun.pegs, target);
  if (begun.is_readable && given < rules.pegs) reading.state = State::begun;
  reading.refusal = refusal_for(text);
  if (target.needed == std::ssize(target.holes) && target.needed < rules.pegs && given > 0 && given < rules.pegs &&
      counted_pegs(rules, text, given)) {
    reading.refusal =
        Message("typing.wrong_length").with("pegs", rules.pegs).with("free", target.needed).with("given", given);
  }
  return reading;
}

/// Reads a text that holds only digits and separators, and returns nothing for any other. Each digit is a number of its
/// own, unless `may_be_long` allows numbers of several digits.
std::optional<std::vector<int>> typed_numbers(std::string_view text, bool may_be_long) {
  constexpr int most = 999;
  std::vector<int> numbers;
  bool continues_number = false;
  for (const char32_t character : fold(shifted_digits(text).value_or(std::string(text)))) {
    const bool is_digit = character >= U'0' && character <= U'9';
    if (!is_digit && !is_folded_separator(character)) return std::nullopt;
    if (is_digit && !continues_number) numbers.push_back(0);
    if (is_digit) numbers.back() = std::min(numbers.back() * 10 + static_cast<int>(character - U'0'), most);
    continues_number = is_digit && may_be_long;
  }
  return numbers;
}

std::vector<int> values_of(const Rules& rules, const Feedback& feedback) {
  return typed_numbers(to_text(rules, feedback), rules.feedback != FeedbackRule::positions)
      .value_or(std::vector<int>{});
}

AnswerReading read_answer_text(const Rules& rules, const std::string& text, const AnswerOptions& options) {
  AnswerReading reading{{text}};
  reading.refusal = refusal_of([&] {
    const Feedback feedback = read_feedback(rules, text, options.language);
    const bool must_swap = options.swapped && !is_bare_answer(rules, text, options.language);
    reading.values =
        values_of(rules, must_swap ? in_entry_order({.rules = rules, .swapped = true}, feedback) : feedback);
    reading.state = State::whole;
    if (options.possible) require_possible(rules, feedback);
  });
  if (reading.state == State::whole) return reading;
  const bool has_marks = rules.feedback == FeedbackRule::positions;
  const auto numbers = typed_numbers(text, !has_marks && rules.pegs > 9);
  const auto fits = [&](int number) { return number <= (has_marks ? static_cast<int>(Mark::exact) : rules.pegs); };
  if (numbers && numbers->size() < values_of(rules, {}).size() && std::all_of(numbers->begin(), numbers->end(), fits)) {
    reading.values = *numbers;
    reading.state = State::begun;
  }
  return reading;
}

}  // namespace

CodeReading read_code(const Rules& rules, Role role, const Line& line, const Holes& row, int cursor) {
  const bool uses_row = std::ssize(row) == rules.pegs && cursor >= 0 && cursor < rules.pegs;
  const TargetHoles target = uses_row ? target_holes(row, cursor) : target_holes(Holes(rules.pegs), 0);
  return read_line(line, [&](const std::string& text) { return read_code_text(rules, role, text, target); });
}

AnswerReading read_answer(const Rules& rules, const Line& line, const AnswerOptions& options) {
  return read_line(line, [&](const std::string& text) { return read_answer_text(rules, text, options); });
}

}  // namespace mastermind::typing
