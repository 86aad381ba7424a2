#include "fuzzing.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/read_feedback.hpp"

/// The input holds the rules, a language, and then an answer.
void mastermind::fuzz(std::string_view input) {
  const Rules rules = take_rules(input);
  const auto language = static_cast<Language>(take_choice(input, 2));
  const Feedback feedback = read_feedback(rules, input, language);
  const std::string words = describe(rules, feedback).in(language);
  require_possible(rules, feedback);
  expect(feedback_from_text(rules, to_text(rules, feedback)) == feedback);
  if (rules.feedback == FeedbackRule::positions) return;
  expect_no_refusal([&] { expect(read_feedback(rules, words, language) == feedback); });
}
