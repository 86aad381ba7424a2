#include "mastermind/sampling/hill_climber.hpp"

#include <algorithm>
#include <limits>

namespace mastermind {
namespace {

/// If the sample is larger than this, its codes are not all tried as guesses: hill climbing uses the time better.
constexpr std::size_t most_codes_evaluated = 256;

}  // namespace

HillClimber::HillClimber(const Rules& rules, std::span<const Row> rows) : rules_(rules), rows_(rows) {
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const auto add = [&](int what) { changes_.push_back({static_cast<Color>(peg), static_cast<Color>(what)}); };
    for (int color = 0; color < rules.colors(); ++color) add(color);
    for (int other = 0; other < peg; ++other) add(max_colors + other);
  }
}

Code HillClimber::neighbor(Code guess, std::span<const Color, 2> change) const {
  Color& peg = guess[change[0]];
  if (change[1] >= max_colors) {
    std::swap(peg, guess[change[1] - max_colors]);
    return guess;
  }
  if (!rules_.may_repeat(Role::guess)) std::replace(guess.begin(), guess.end(), change[1], peg);
  peg = change[1];
  return guess;
}

Code HillClimber::legal_guess_near(Code code) {
  if (rules_.may_repeat(Role::guess)) return code;
  for (Color* peg = code.begin(); peg != code.end(); ++peg) {
    while (std::find(code.begin(), peg, *peg) != peg) *peg = static_cast<Color>(random_.below(rules_.colors()));
  }
  return code;
}

Cost HillClimber::evaluate(SampleParts& parts, const Code& guess, Meter& meter) {
  parts.set_guess(guess);
  const Cost cost = parts.cost();
  meter.count(parts.take_effort());
  const auto repeats_it = [&](const Row& row) { return row.guess == guess && !rules_.is_win(row.feedback); };
  if (cost < best_cost_ && std::none_of(rows_.begin(), rows_.end(), repeats_it)) {
    best_ = guess;
    best_cost_ = cost;
  }
  return cost;
}

void HillClimber::climb(SampleParts& parts, Code guess, Meter& meter) {
  for (std::size_t i = 1; i < changes_.size(); ++i) std::swap(changes_[i], changes_[random_.below(i + 1)]);
  Cost cost = evaluate(parts, guess, meter);
  for (std::size_t next = 0, without_gain = 0; without_gain < changes_.size() && meter.lasts();
       ++next, ++without_gain) {
    const Code other = neighbor(guess, changes_[next % changes_.size()]);
    if (other == guess) continue;
    const Cost other_cost = evaluate(parts, other, meter);
    if (other_cost > cost) continue;
    if (other_cost < cost) without_gain = 0;
    guess = other;
    cost = other_cost;
  }
}

bool HillClimber::improve(SampleParts& parts, std::span<const Code> codes, bool consistent, Meter meter) {
  const Cost lowest = parts.lowest_cost();
  const auto goes_on = [&] { return best_cost_ > lowest && meter.lasts(); };
  best_cost_ = std::numeric_limits<Cost>::max();
  if (best_) evaluate(parts, Code(*best_), meter);

  std::size_t evaluated = 0;
  const std::size_t to_evaluate = consistent || codes.size() <= most_codes_evaluated ? codes.size() : 1;
  while (evaluated < to_evaluate && (!best_ || goes_on())) evaluate(parts, legal_guess_near(codes[evaluated++]), meter);
  if (consistent) return evaluated == codes.size() || best_cost_ == lowest;

  if (best_) climb(parts, *best_, meter);
  while (goes_on()) climb(parts, legal_guess_near(codes[random_.below(codes.size())]), meter);
  return best_cost_ == lowest;
}

}  // namespace mastermind
