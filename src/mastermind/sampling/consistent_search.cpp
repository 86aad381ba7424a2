#include "mastermind/sampling/consistent_search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/sampling/annealer.hpp"
#include "mastermind/sampling/backtracker.hpp"
#include "mastermind/sampling/counter.hpp"
#include "mastermind/sampling/meet_in_the_middle.hpp"

namespace mastermind {
namespace {

/// The effort that backtracking spends on each code in the best case, when the codes that fit are dense.
constexpr double effort_per_listed_code = 150;

/// The least effort given to the annealer, so that its estimate settles and its walk no longer depends on its start.
constexpr Effort settling_effort = 20'000'000;
constexpr std::size_t smallest_pool = 4096;

std::span<const Row> with_legal_guesses(const Rules& rules, std::span<const Row> rows) {
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (!is_legal(rules, rows[index].guess, Role::guess)) {
      throw Error(Message("player.illegal_guess").with("row", index + 1));
    }
  }
  return rows;
}

/// Calls `take(effort)` with growing amounts until the search is complete, a stop is requested or `goes_on(spent)` is
/// false. Returns the effort spent.
template <typename Condition, typename Turn>
Effort take_turns(const ConsistentSearch& search, const Work& work, const Condition& goes_on, const Turn& take) {
  Effort spent = 0;
  while (!search.complete() && !work.stop_requested() && goes_on(spent)) {
    const Effort turn = 100'000 + spent / 8;
    take(turn);
    spent += turn;
  }
  return spent;
}

template <typename Enough>
Effort search_until(ConsistentSearch& search, const Work& work, Effort budget, const Enough& enough) {
  const auto goes_on = [&](Effort spent) { return (work.has_deadline || spent < budget) && !enough(spent); };
  return take_turns(search, work, goes_on, [&](Effort turn) { search.advance(turn, work); });
}

/// Backtracker starts by choosing how many pegs each colour has. Rows under `placed` say nothing about that, so they
/// get MeetInTheMiddle instead.
std::unique_ptr<Enumerator> enumerator_for(const Rules& rules, const Constraints& constraints, std::size_t capacity,
                                           std::uint64_t seed) {
  if (rules.feedback == FeedbackRule::placed && constraints.copies.empty()) {
    return std::make_unique<MeetInTheMiddle>(constraints, capacity, seed);
  }
  return std::make_unique<Backtracker>(constraints, capacity, seed);
}

Sample with_effort(Sample sample, Effort effort) {
  sample.effort = effort;
  return sample;
}

}  // namespace

struct ConsistentSearch::State {
  Rules rules;
  std::vector<Row> rows;
  Constraints constraints;
  std::unique_ptr<Enumerator> enumerator;
  Annealer annealer;
  std::uint64_t seed;
  bool wants_codes;
  bool has_assumption;
  std::optional<double> counted{};  ///< The true count, if it is known without enumerating the codes.
  Effort spent = 0;

  State(Rules board, std::span<const Row> given, std::size_t capacity, Random random,
        const std::optional<Assumption>& assumed)
      : rules(std::move(board)),
        rows(given.begin(), given.end()),
        constraints(rules, rows, assumed),
        enumerator(enumerator_for(rules, constraints, capacity, random.next())),
        annealer(constraints, capacity, random.next()),
        seed(random.next()),
        wants_codes(capacity > 0),
        has_assumption(assumed.has_value()) {
    if (has_assumption) return;
    if (rows.empty()) counted = count_codes(rules, Role::secret);
    if (plainly_contradictory(rules, rows)) counted = 0;
  }

  [[nodiscard]] double codes_seen() const {
    return static_cast<double>(std::max<std::uint64_t>(annealer.codes().size(), enumerator->count()));
  }

  [[nodiscard]] double rough_count() const {
    if (counted) return *counted;
    return std::clamp(std::round(annealer.estimate()), codes_seen(), count_codes(rules, Role::secret));
  }

  /// Even if the annealer's descents agree, its estimate is rejected when far more codes than that have been seen.
  [[nodiscard]] bool walk_is_settled() const {
    return annealer.is_settled() && codes_seen() <= 1.5 * annealer.estimate();
  }
};

ConsistentSearch::ConsistentSearch(const Rules& rules, std::span<const Row> rows, std::size_t capacity,
                                   std::uint64_t seed, const std::optional<Assumption>& assumed)
    : state_(std::make_unique<State>(rules, with_legal_guesses(rules, rows), capacity, Random(seed), assumed)) {}

ConsistentSearch::~ConsistentSearch() = default;

void ConsistentSearch::advance(Effort effort, const Work& work) {
  state_->spent += effort;
  const bool few = state_->rough_count() * effort_per_listed_code <= static_cast<double>(state_->spent);
  if (few) list(effort / 2, work);
  if (!complete()) state_->annealer.advance({few ? effort / 2 : effort, work});
}

void ConsistentSearch::list(Effort effort, const Work& work) {
  if (!state_->wants_codes) effort -= count(effort / 2, work);
  if (!complete()) state_->enumerator->advance({effort, work});
}

Effort ConsistentSearch::count(Effort budget, const Work& work) {
  if (state_->counted || state_->has_assumption || complete()) return 0;
  const Counted<double> codes = count_exactly(state_->rules, state_->rows, work, budget);
  state_->counted = codes.value;
  return codes.effort;
}

bool ConsistentSearch::complete() const {
  return state_->enumerator->finished() || (state_->counted && (*state_->counted == 0 || !state_->wants_codes));
}

Sample ConsistentSearch::sample(std::size_t wanted) const {
  const State& state = *state_;
  // An unfinished enumeration is biased towards low codes, so the annealer's codes are preferred until it ends.
  const bool listed = complete() || state.annealer.codes().empty();
  std::vector<Code> codes = listed ? state.enumerator->codes() : state.annealer.codes();
  Random random(state.seed);
  wanted = std::min(wanted, codes.size());
  for (std::size_t i = 0; i < wanted; ++i) std::swap(codes[i], codes[i + random.below(codes.size() - i)]);
  codes.resize(wanted);
  if (state.enumerator->finished()) return {std::move(codes), static_cast<double>(state.enumerator->count()), true};
  const double rough = state.rough_count();
  const bool settled = state.walk_is_settled();
  return {.codes = std::move(codes),
          .count = state.counted || settled ? rough : 0,
          .exact = state.counted && rough < 0x1p53,
          .rough = rough,
          .representative = settled};
}

const std::vector<Code>& ConsistentSearch::near_misses() const { return state_->annealer.near_misses(); }

Sample find_consistent(const Rules& rules, std::span<const Row> rows, const Work& work, Effort budget,
                       const std::optional<Assumption>& assumed) {
  ConsistentSearch search(rules, rows, 1, 0, assumed);
  const auto has_code = [&](Effort /*spent*/) { return !search.sample(1).codes.empty(); };
  const Effort spent = search_until(search, work, budget, has_code);
  Sample sample = with_effort(search.sample(1), spent);
  sample.count = sample.rough;
  return sample;
}

double counting_effort(double estimate) { return estimate * effort_per_listed_code; }

Sample sample_consistent(const Rules& rules, std::span<const Row> rows, std::size_t wanted, const Work& work,
                         Effort budget) {
  ConsistentSearch search(rules, rows, std::max(wanted, smallest_pool));
  // The counter runs briefly first, which is enough for simple rows. If it does not finish, a short enumeration
  // follows, which is enough when there are many rows, and then the counter gets half of the budget.
  Effort spent = search.count(budget / 64, work);
  if (search.sample(0).count == 0) {
    const auto is_brief = [&](Effort listing) { return listing < budget / 16; };
    spent += take_turns(search, work, is_brief, [&](Effort turn) { search.list(turn, work); });
    spent += search.count(budget / 2, work);
  }
  if (wanted == 0 && search.sample(0).count > 0) return with_effort(search.sample(0), spent);

  const auto settled = [&](Effort walked) {
    if (walked < settling_effort) return false;
    const Sample sample = search.sample(wanted);
    return sample.representative && sample.codes.size() == wanted;
  };
  spent += search_until(search, work, budget - spent, settled);

  // If it is affordable, enumeration makes the count exact and finds the codes that the annealer missed.
  const Effort left = budget - spent;
  const Sample walked = search.sample(wanted);
  const bool can_improve = !walked.exact || walked.count <= static_cast<double>(2 * wanted);
  if (can_improve && counting_effort(walked.rough) < static_cast<double>(left)) {
    const auto goes_on = [&](Effort listing) { return listing < left; };
    spent += take_turns(search, work, goes_on, [&](Effort turn) { search.list(turn, work); });
  }
  return with_effort(search.sample(wanted), spent);
}

}  // namespace mastermind
