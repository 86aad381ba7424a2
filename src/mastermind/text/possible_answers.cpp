#include <optional>

#include "mastermind/base/error.hpp"
#include "mastermind/text/read_feedback.hpp"

// Decides whether an answer is possible by reasoning, since most boards are too large to list. On small boards, the
// tests compare the result with every pair of codes.

namespace mastermind {
namespace {

/// Under `positions`, how many pegs are marked misplaced before the first that is marked 0.
int misplaced_before_first_zero(const Rules& rules, const Feedback& feedback) {
  int misplaced = 0;
  for (int peg = 0; peg < rules.pegs && feedback.mark(peg) != Mark::none; ++peg) {
    if (feedback.mark(peg) == Mark::misplaced) ++misplaced;
  }
  return misplaced;
}

/// Why an answer is impossible under `present-each`, where every copy of a colour in the guess counts. Empty if it is
/// possible.
std::optional<Message> why_impossible_when_copies_count(const Rules& rules, const Feedback& feedback) {
  if (feedback.present() == rules.pegs) return std::nullopt;
  if (!rules.may_repeat(Role::secret) && rules.colors() == rules.pegs) {
    return Message("possible.too_few_present").with("least", rules.pegs);
  }
  if (rules.colors() == 2 && feedback.misplaced > 0) return Message("possible.both_colors_present");
  return std::nullopt;
}

/// Why an answer is impossible under the rules that match each peg of the secret with one peg of the guess at most.
/// Empty if it is possible.
std::optional<Message> why_impossible_when_pegs_pair_off(const Rules& rules, const Feedback& feedback) {
  const bool whole_palette = !rules.may_repeat(Role::secret) && rules.colors() == rules.pegs;
  const int least_present =
      rules.may_repeat(Role::guess) ? static_cast<int>(whole_palette) : 2 * rules.pegs - rules.colors();
  if (feedback.present() < least_present) return Message("possible.too_few_present").with("least", least_present);
  if (rules.colors() == 2 && feedback.misplaced % 2 != 0) return Message("possible.odd_misplaced");
  if (whole_palette && feedback.exact == 0 && feedback.misplaced == 1) return Message("possible.one_color_guess");
  if (rules.feedback != FeedbackRule::positions) return std::nullopt;

  // Marks are given from left to right, so a 0 on a colour of the secret comes after the marked copies of that colour.
  int least_before = whole_palette && feedback.exact == 0 ? 1 : 0;
  if (rules.colors() == 2) least_before = feedback.misplaced / 2;
  if (misplaced_before_first_zero(rules, feedback) < least_before) return Message("possible.zero_too_early");
  return std::nullopt;
}

/// Why an answer is impossible under `placed`, which counts only the well-placed pegs. Empty if it is possible.
std::optional<Message> why_impossible_when_placed(const Rules& rules, const Feedback& feedback) {
  if (feedback.misplaced != 0) return Message("placed.no_misplaced");
  const bool both_have_every_color = !rules.may_repeat(Role::guess) && rules.colors() == rules.pegs;
  if (both_have_every_color && feedback.exact == rules.pegs - 1) return Message("placed.last_peg");
  return std::nullopt;
}

std::optional<Message> why_impossible(const Rules& rules, const Feedback& feedback) {
  if (feedback.exact < 0) return Message("answer.negative");
  if (feedback.misplaced < 0) return Message("possible.more_exact_than_present");
  if (feedback.present() > rules.pegs) {
    return Message("possible.too_many_pegs").with("given", feedback.present()).with("pegs", rules.pegs);
  }
  if (rules.feedback == FeedbackRule::placed) return why_impossible_when_placed(rules, feedback);
  const bool copies_count =
      rules.feedback == FeedbackRule::present_each && rules.may_repeat(Role::guess) && rules.pegs > 1;
  if (copies_count) return why_impossible_when_copies_count(rules, feedback);
  if (feedback.exact == rules.pegs - 1 && feedback.misplaced == 1) return Message("possible.last_peg");
  return why_impossible_when_pegs_pair_off(rules, feedback);
}

}  // namespace

void require_possible(const Rules& rules, const Feedback& feedback) {
  const std::optional<Message> reason = why_impossible(rules, feedback);
  if (!reason) return;
  const Message refusal = Message("possible.refusal").with("reason", *reason);
  const Feedback swapped{feedback.present(), -feedback.misplaced};
  const bool present_first = rules.feedback != FeedbackRule::pegs && rules.feedback != FeedbackRule::placed;
  if (feedback.misplaced >= 0 || !present_first || why_impossible(rules, swapped)) throw Error(refusal);
  throw Error(Message("possible.other_order")
                  .with("refusal", refusal)
                  .with("present", swapped.present())
                  .with("exact", swapped.exact));
}

}  // namespace mastermind
