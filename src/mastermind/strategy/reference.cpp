#include "mastermind/strategy/reference.hpp"

#include <limits>
#include <map>
#include <utility>
#include <vector>

#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/strategy/heuristic.hpp"

namespace mastermind {
namespace {

Cost reference_cost(const Rules& rules, std::span<const Code> candidates, Strategy heuristic,
                    std::span<const Cost> costs, const Code& guess) {
  std::map<Feedback, std::size_t> parts;
  for (const Code& secret : candidates) ++parts[score(rules.feedback, secret, guess)];
  Cost cost = 0;
  for (const auto& [answer, size] : parts) cost = combine(heuristic, cost, costs[size]);
  return cost;
}

}  // namespace

Code reference_guess(const Rules& rules, std::span<const Code> candidates, Strategy heuristic, bool consistent) {
  const std::vector<Cost> costs = heuristic_costs(heuristic, candidates.size());
  Code best;
  Cost least = std::numeric_limits<Cost>::max();
  const auto evaluate = [&](std::span<const Code> guesses) {
    for (const Code& guess : guesses) {
      const Cost cost = reference_cost(rules, candidates, heuristic, costs, guess);
      if (cost >= least) continue;
      least = cost;
      best = guess;
    }
  };
  evaluate(candidates);
  if (!consistent && candidates.size() > 2) evaluate(list_codes(rules, Role::guess));
  return best;
}

}  // namespace mastermind
