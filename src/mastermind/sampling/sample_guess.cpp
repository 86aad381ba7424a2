#include "mastermind/sampling/sample_guess.hpp"

#include <algorithm>

#include "mastermind/base/error.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/sampling/hill_climber.hpp"

// The library reads no clock, so it cannot divide up a move's time in advance. Instead, sampling and hill climbing
// alternate in ever longer turns, so that a guess is ready whenever a stop comes.

namespace mastermind {
namespace {

constexpr Effort first_turn = 1'000'000;
constexpr std::size_t largest_sample = 16384;

/// The sample grows by one code for this much effort. A larger sample rates guesses better, but leaves time for fewer.
constexpr Effort effort_per_sampled_code = 25'000;

/// A partial sample smaller than this is too noisy for hill climbing, so only its own codes are tried as guesses.
constexpr std::size_t fewest_to_climb = 64;

/// Once every code is listed, hill climbing stops after about the effort of evaluating this many guesses.
constexpr Effort guesses_for_a_list = 60'000;

/// A "riddle" is a `placed` position with few solutions, on a board small enough to meet in the middle. One of 16
/// digits takes a few seconds.
constexpr double most_riddle_solutions = 100;
constexpr double most_riddle_codes = 1e17;
constexpr Effort riddle_budget = 12 * sampling_budget;

/// Estimates the total guesses that a part of each size still needs: 1 for a single code, and otherwise about `size *
/// (1.25 + log2(size) / 4)`. The unit is a quarter of a guess, in the fixed point of the entropy costs.
std::vector<Cost> endgame_costs(std::size_t largest) {
  std::vector<Cost> costs = heuristic_costs(Strategy::entropy, std::max<std::size_t>(largest, 2));
  const Cost bit = costs[2] / 2;
  for (std::size_t size = 1; size <= largest; ++size)
    costs[size] += (size == 1 ? 4 : 5) * static_cast<Cost>(size) * bit;
  return costs;
}

/// Chooses the costs for a sample. `whole` means that it holds most of the codes left; otherwise each of its parts
/// stands for a larger one.
SampleCosts sample_scoring(const Rules& rules, Strategy strategy, std::size_t size, bool whole) {
  if (is_heuristic(strategy)) return {strategy, heuristic_costs(strategy, size), whole};
  if (whole) return {Strategy::entropy, endgame_costs(size), true};
  // With many pegs and few colours, any play reveals the colours long before their places, so places matter more.
  const bool places_first = rules.feedback != FeedbackRule::placed && rules.pegs > 2 * rules.colors();
  return {Strategy::entropy, heuristic_costs(Strategy::entropy, size), false, places_first};
}

class SampleGuesser {
 public:
  SampleGuesser(const Rules& rules, std::span<const Row> rows, const SampleOptions& options)
      : rules_(rules),
        options_(options),
        search_(rules, rows, largest_sample, options.strategy == Strategy::random ? options.seed : 0),
        climber_(rules, rows) {}

  /// Samples, then climbs, for one turn. Returns true if more turns would not improve the guess.
  bool take_turn(const Work& work) {
    const Effort turn = first_turn + spent_ / 8;
    if (!search_.complete()) {
      search_.advance(turn, work);
      spent_ += turn;
      listed_at_ = spent_;
    }
    if (work.stop_requested() && !search_.complete() && !sample_.codes.empty()) return true;
    if (!draw_sample()) return false;
    if (options_.strategy == Strategy::random) {
      return search_.complete() || sample_.codes.size() >= fewest_to_climb;
    }
    const bool whole = static_cast<double>(sample_.codes.size()) * 1.5 >= sample_.rough;
    const bool trusted = whole || sample_.codes.size() >= fewest_to_climb;
    const Effort climbing = trusted ? turn : turn / 8;
    const bool unbeatable = climb(sample_.codes, whole, options_.consistent || !trusted, {climbing, work});
    spent_ += climbing;
    const Effort enough = guesses_for_a_list * (100 + static_cast<Effort>(sample_.codes.size()));
    return search_.complete() && ((whole && unbeatable) || spent_ - listed_at_ >= enough);
  }

  /// If the rows are a riddle whose search is unfinished, spends `riddle_budget` on it. Returns true if that finished
  /// it.
  bool solve_riddle(const Work& work) {
    const bool is_riddle = rules_.feedback == FeedbackRule::placed && rules_.may_repeat(Role::secret) &&
                           count_codes(rules_, Role::secret) <= most_riddle_codes &&
                           sample_.rough <= most_riddle_solutions;
    if (!is_riddle || search_.complete()) return false;
    search_.list(riddle_budget, work);
    return search_.complete();
  }

  [[nodiscard]] Effort spent() const { return spent_; }

  SampledGuess result() {
    // The guess must be evaluated first, as it may refill `sample_`.
    if (sample_.codes.empty()) return {guess_from_near_misses(), sample_};
    return {options_.strategy == Strategy::random ? sample_.codes.front() : *climber_.best(), sample_};
  }

 private:
  [[nodiscard]] std::size_t sample_size() const {
    // Scoring under `positions` is far slower, so the sample grows more slowly.
    const Effort per_code = effort_per_sampled_code * (rules_.feedback == FeedbackRule::positions ? 8 : 1);
    return std::min(256 + static_cast<std::size_t>(spent_ / per_code), largest_sample);
  }

  /// Refreshes `sample_`, and returns whether it has any code. Throws NoCodeFits if none can exist.
  bool draw_sample() {
    sample_ = search_.sample(sample_size());
    if (sample_.fit() == Fit::none) throw NoCodeFits();
    return !sample_.codes.empty();
  }

  bool climb(std::span<const Code> codes, bool whole, bool consistent, Meter meter) {
    SampleParts parts(rules_, codes, sample_scoring(rules_, options_.strategy, codes.size(), whole));
    return climber_.improve(parts, codes, consistent, meter);
  }

  /// Chooses a guess when no code that fits has been found. Codes that almost fit resemble the secret, so a guess that
  /// splits them makes the next search easier.
  Code guess_from_near_misses() {
    if (options_.consistent) throw Stopped();
    const Work briefly;
    // The annealer records near misses once it has cooled, which takes only a few turns.
    while (search_.near_misses().empty()) {
      search_.advance(first_turn, briefly);
      if (draw_sample()) return sample_.codes.front();
    }
    climb(search_.near_misses(), false, false, {2 * first_turn, briefly});
    if (!climber_.best()) throw Stopped();
    return *climber_.best();
  }

  const Rules& rules_;
  SampleOptions options_;
  ConsistentSearch search_;
  HillClimber climber_;
  Sample sample_;
  Effort spent_ = 0;
  Effort listed_at_ = 0;
};

}  // namespace

SampledGuess guess_by_sample(const Rules& rules, std::span<const Row> rows, const SampleOptions& options,
                             const Work& work) {
  SampleGuesser guesser(rules, rows, options);
  bool settled = guesser.take_turn({});
  while (!settled && !work.stop_requested() && (work.has_deadline || guesser.spent() < options.budget)) {
    settled = guesser.take_turn(work);
  }
  if (options.solves_riddles && guesser.solve_riddle(work)) guesser.take_turn({});
  return guesser.result();
}

}  // namespace mastermind
