#include "classroom/game/verdicts.hpp"

#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind::classroom {
namespace {

Message answer_in_words(const Rules& rules, const Code& secret, const Code& guess) {
  const Feedback answer = score(rules.feedback, secret, guess);
  if (rules.feedback == FeedbackRule::positions) return Message::text(to_text(rules, answer));
  return Message("dialogue.counts").with("present", answer.present()).with("placed", answer.exact);
}

}  // namespace

Message wanted_answer(const Rules& rules, const Code& secret, const Code& guess) {
  return Message("dialogue.wanted.answer").with("answer", answer_in_words(rules, secret, guess));
}

FunctionResult played_fault(std::optional<Mistake> mistake, Credit credit, std::vector<Exchange> transcript,
                            const Message& wanted) {
  Counterexample example{.arguments = {}, .wanted = wanted};
  for (const Exchange& exchange : transcript) {
    if (exchange.typed) example.arguments.push_back(Value::string(*exchange.typed));
    example.got = Value::string(exchange.printed);
  }
  return {.verdict = Verdict::fail,
          .counterexample = example,
          .mistake = mistake,
          .credit = credit,
          .transcript = std::move(transcript)};
}

FunctionResult played_crash(const Problem& problem, Credit credit, std::vector<Exchange> transcript) {
  return {.verdict = problem.is_timeout() ? Verdict::timeout : Verdict::error,
          .problem = problem,
          .credit = credit,
          .transcript = std::move(transcript)};
}

FunctionResult played_unsure(const Message& reason, std::vector<Exchange> transcript) {
  return {.verdict = Verdict::unsure, .credit = Credit::unsure, .hints = {reason}, .transcript = std::move(transcript)};
}

FunctionResult result_of_bad_reply(const Rules& rules, const AnswerReader& reader, std::vector<Exchange> transcript) {
  const BadReply& bad = *reader.bad_reply();
  const Reply& reply = reader.replies()[bad.index];
  const Message answer = answer_in_words(rules, reply.secret, reply.guess);
  if (!bad.mistake)
    return played_unsure(Message("dialogue.unsure.signs").with("answer", answer), std::move(transcript));
  FunctionResult result =
      played_fault(bad.mistake, bad.mistake == Mistake::no_answer ? Credit::started : Credit::playable,
                   std::move(transcript), wanted_answer(rules, reply.secret, reply.guess));
  if (bad.twin) {
    const Code& other = reader.replies()[*bad.twin].secret;
    result.hints.push_back(Message("dialogue.twin")
                               .with("secret", to_text(rules, other))
                               .with("answer", answer_in_words(rules, other, reply.guess)));
  }
  return result;
}

}  // namespace mastermind::classroom
