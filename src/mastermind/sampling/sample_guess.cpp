#include "mastermind/sampling/sample_guess.hpp"

#include <algorithm>

#include "mastermind/base/error.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/sampling/hill_climber.hpp"

// The library reads no clock, so it cannot share out a move's time in advance. Sampling and climbing take ever longer
// turns instead, and there is a guess to play whenever the work stops.

namespace mastermind {
namespace {

constexpr Effort first_turn = 1'000'000;
constexpr std::size_t largest_sample = 16384;

/// The sample grows by a code for this much effort: a larger one judges guesses better, but leaves time for fewer.
constexpr Effort effort_per_sampled_code = 25'000;

/// Fewer codes than this, out of an unknown number, say little about a guess that is not one of them.
constexpr std::size_t fewest_to_climb = 64;

/// With every code listed, climbing ends after the effort of about this many guesses.
constexpr Effort guesses_for_a_list = 60'000;

/// A riddle leaves few codes, on a board that can be met in the middle: 16 digits, in a few seconds.
constexpr double most_riddle_solutions = 100;
constexpr double most_riddle_codes = 1e17;
constexpr Effort riddle_budget = 12 * sampling_budget;

/// The guesses that a part will still take, all its codes together, in quarters: one guess for a lone code, and else
/// about 1.25 a code plus a quarter for each bit.
std::vector<Cost> endgame_costs(std::size_t largest) {
  std::vector<Cost> costs = heuristic_costs(Strategy::entropy, std::max<std::size_t>(largest, 2));
  const Cost bit = costs[2] / 2;
  for (std::size_t size = 1; size <= largest; ++size)
    costs[size] += (size == 1 ? 4 : 5) * static_cast<Cost>(size) * bit;
  return costs;
}

/// `whole` if the sample holds most of the codes left; otherwise each of its parts stands for a larger one.
SampleCosts sample_scoring(const Rules& rules, Strategy strategy, std::size_t size, bool whole) {
  if (is_heuristic(strategy)) return {strategy, heuristic_costs(strategy, size), whole};
  if (whole) return {Strategy::entropy, endgame_costs(size), true};
  // With many pegs of few colours, the colours are known long before their places, whatever is played.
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

  /// Returns whether more turns would be wasted.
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

  /// Returns whether the rows were an unfinished riddle, of which every solution is now known.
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
    if (sample_.codes.empty()) return {guess_from_near_misses(), sample_};  // in this order: the first may find codes
    return {options_.strategy == Strategy::random ? sample_.codes.front() : *climber_.best(), sample_};
  }

 private:
  [[nodiscard]] std::size_t sample_size() const {
    // Marks take far longer to score.
    const Effort per_code = effort_per_sampled_code * (rules_.feedback == FeedbackRule::positions ? 8 : 1);
    return std::min(256 + static_cast<std::size_t>(spent_ / per_code), largest_sample);
  }

  /// Returns whether it has any code.
  bool draw_sample() {
    sample_ = search_.sample(sample_size());
    if (sample_.fit() == Fit::none) throw NoCodeFits();
    return !sample_.codes.empty();
  }

  bool climb(std::span<const Code> codes, bool whole, bool consistent, Meter meter) {
    SampleParts parts(rules_, codes, sample_scoring(rules_, options_.strategy, codes.size(), whole));
    return climber_.improve(parts, codes, consistent, meter);
  }

  /// Codes that almost fit resemble the secret, so a guess that splits them makes the next search easier.
  Code guess_from_near_misses() {
    if (options_.consistent) throw Stopped();
    const Work briefly;
    // The walk meets its first near misses when it has cooled, within a few turns.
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
