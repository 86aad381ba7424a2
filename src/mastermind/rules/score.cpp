#include "mastermind/rules/score.hpp"

#include <algorithm>

namespace mastermind {

Feedback score(FeedbackRule rule, const Code& secret, const Code& guess) {
  // Under `present-each` a peg of the secret is never used up, so it matches every copy of its colour in the guess.
  const bool uses_up = rule != FeedbackRule::present_each;
  std::array<std::uint8_t, max_colors> available{};
  Feedback feedback;
  for (int peg = 0; peg < guess.size(); ++peg) {
    const bool exact = guess[peg] == secret[peg];
    if (exact) feedback.add_mark(peg, Mark::exact);
    if (!exact || !uses_up) ++available[secret[peg]];
  }
  for (int peg = 0; peg < guess.size() && rule != FeedbackRule::placed; ++peg) {
    if (guess[peg] == secret[peg] || available[guess[peg]] == 0) continue;
    feedback.add_mark(peg, Mark::misplaced);
    if (uses_up) --available[guess[peg]];
  }
  if (rule != FeedbackRule::positions) feedback.marks = 0;
  return feedback;
}

bool is_consistent(FeedbackRule rule, const Code& secret, std::span<const Row> rows) {
  return std::all_of(rows.begin(), rows.end(),
                     [&](const Row& row) { return score(rule, secret, row.guess) == row.feedback; });
}

}  // namespace mastermind
