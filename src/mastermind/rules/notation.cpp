#include "mastermind/rules/notation.hpp"

#include <algorithm>
#include <charconv>

namespace mastermind {
namespace {

/// The bytes of the first UTF-8 character of `text`.
std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  return text.substr(0, length);
}

std::optional<Feedback> marks_from_text(const Rules& rules, std::string_view text) {
  if (static_cast<int>(text.size()) != rules.pegs || text.find_first_not_of("012") != std::string_view::npos) {
    return std::nullopt;
  }
  Feedback feedback;
  for (int peg = 0; peg < rules.pegs; ++peg) feedback.add_mark(peg, static_cast<Mark>(text[peg] - '0'));
  return feedback;
}

}  // namespace

bool has_long_names(const Rules& rules) {
  return std::any_of(rules.palette.begin(), rules.palette.end(),
                     [](const std::string& name) { return first_character(name).size() < name.size(); });
}

std::string to_text(const Rules& rules, const Code& code) {
  const bool spaced = has_long_names(rules);
  std::string text;
  for (const Color color : code) {
    if (spaced && !text.empty()) text += ' ';
    text += rules.palette[color];
  }
  return text;
}

std::string to_text(const Rules& rules, const Feedback& feedback) {
  const auto pair = [](int first, int second) { return std::to_string(first) + ',' + std::to_string(second); };
  if (rules.feedback == FeedbackRule::placed) return std::to_string(feedback.exact);
  if (rules.feedback == FeedbackRule::pegs) return pair(feedback.exact, feedback.misplaced);
  if (rules.feedback != FeedbackRule::positions) return pair(feedback.present(), feedback.exact);
  std::string digits;
  for (int peg = 0; peg < rules.pegs; ++peg) digits += static_cast<char>('0' + static_cast<int>(feedback.mark(peg)));
  return digits;
}

std::string to_text(const Rules& rules, const Row& row) {
  return to_text(rules, row.guess) + '=' + to_text(rules, row.feedback);
}

std::optional<Code> code_from_text(const Rules& rules, std::string_view text) {
  const bool spaced = has_long_names(rules);
  Code code;
  while (code.size() < rules.pegs) {
    if (spaced && code.size() > 0 && text.starts_with(' ')) text.remove_prefix(1);
    const std::string_view name = spaced ? text.substr(0, text.find(' ')) : first_character(text);
    const auto found = std::find(rules.palette.begin(), rules.palette.end(), name);
    if (found == rules.palette.end()) return std::nullopt;
    code.push_back(static_cast<Color>(found - rules.palette.begin()));
    text.remove_prefix(name.size());
  }
  if (!text.empty()) return std::nullopt;
  return code;
}

std::optional<Feedback> feedback_from_text(const Rules& rules, std::string_view text) {
  if (rules.feedback == FeedbackRule::positions) return marks_from_text(rules, text);
  const auto number = [](std::string_view digits) {
    std::uint8_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return int{value};
  };
  const int first = number(text);
  const int second = number(text.substr(text.find(',') + 1));
  Feedback feedback{second, first - second};
  if (rules.feedback == FeedbackRule::pegs) feedback = {first, second};
  if (rules.feedback == FeedbackRule::placed) feedback = {first, 0};
  // Comparing the text with the canonical form of what was parsed refuses every other spelling.
  if (feedback.misplaced < 0 || feedback.present() > rules.pegs || to_text(rules, feedback) != text)
    return std::nullopt;
  return feedback;
}

std::optional<Row> row_from_text(const Rules& rules, std::string_view text) {
  const std::size_t equals = text.rfind('=');
  if (equals == std::string_view::npos) return std::nullopt;
  const std::optional<Code> guess = code_from_text(rules, text.substr(0, equals));
  const std::optional<Feedback> feedback = feedback_from_text(rules, text.substr(equals + 1));
  return guess && feedback ? std::optional<Row>({*guess, *feedback}) : std::nullopt;
}

}  // namespace mastermind
