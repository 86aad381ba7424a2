#include "mastermind/kernel/board.hpp"

#include <algorithm>
#include <utility>

#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind {

Board::Board(Rules rules, StopPoller poller)
    : rules_(std::move(rules)),
      kernels_(kernels_for(rules_)),
      placed_kernels_(kernels_for({.pegs = rules_.pegs, .feedback = FeedbackRule::placed})) {
  require_listable(rules_);
  const auto guesses = static_cast<std::size_t>(count_codes(rules_, Role::guess));
  colors_.reserve(guesses);
  pegs_.reserve(guesses * rules_.pegs);
  secrets_.reserve(static_cast<std::size_t>(count_codes(rules_, Role::secret)));
  Code guess = first_code(rules_, Role::guess);
  win_ = answer_id(score(rules_.feedback, guess, guess));

  for (CodeId id = 0; id < guesses; ++id, next_code(rules_, Role::guess, guess)) {
    poller.tick(10 + 3 * rules_.pegs);
    std::uint32_t colors = 0;
    std::array<std::uint8_t, max_colors> copies{};
    for (const Color color : guess) {
      colors |= std::uint32_t{1} << color;
      pegs_.push_back({color, copies[color]++});
    }
    colors_.push_back(colors);
    if (rules_.may_repeat(Role::secret) || !repeated_color(guess)) secrets_.push_back(id);
  }
}

const Kernels& Board::kernels(Candidates secrets) const {
  // If all the secrets have the same colours, only the well-placed count tells them apart, and the `placed` kernels
  // need far fewer counters. On boards with many pegs and few colours, nearly every set is like that.
  constexpr int least_width = 8;
  if (kernels_.width < least_width || placed_kernels_.width != kernels_.width || secrets.empty()) return kernels_;
  const std::uint64_t first = family(secrets.front());
  const bool alike = std::all_of(secrets.begin(), secrets.end(), [&](CodeId id) { return family(id) == first; });
  return alike ? placed_kernels_ : kernels_;
}

CodeId Board::id(const Code& code) const {
  // The ID is a mixed-radix number: without repeats, each peg chooses among the colours not yet used.
  const bool repeats = rules_.may_repeat(Role::guess);
  CodeId id = 0;
  for (int peg = 0; peg < rules_.pegs; ++peg) {
    const auto is_lower = [&](Color other) { return other < code[peg]; };
    const auto taken = repeats ? 0 : std::count_if(code.begin(), code.begin() + peg, is_lower);
    id = id * (rules_.colors() - (repeats ? 0 : peg)) + code[peg] - static_cast<CodeId>(taken);
  }
  return id;
}

AnswerId Board::answer_id(const Feedback& feedback) const {
  if (rules_.feedback != FeedbackRule::positions) return feedback.exact * (rules_.pegs + 1) + feedback.present();
  AnswerId answer = 0;
  for (int peg = 0; peg < rules_.pegs; ++peg) answer = 3 * answer + static_cast<AnswerId>(feedback.mark(peg));
  return answer;
}

Feedback Board::feedback(AnswerId answer) const {
  Feedback feedback;
  if (rules_.feedback == FeedbackRule::positions) {
    for (int peg = rules_.pegs - 1; peg >= 0; --peg, answer /= 3) feedback.add_mark(peg, static_cast<Mark>(answer % 3));
  } else {
    feedback.exact = static_cast<int>(answer) / (rules_.pegs + 1);
    feedback.misplaced = static_cast<int>(answer) % (rules_.pegs + 1) - feedback.exact;
  }
  return feedback;
}

}  // namespace mastermind
