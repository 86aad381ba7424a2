#include "mastermind/player/player.hpp"

#include <optional>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/base/parallel.hpp"
#include "mastermind/player/stored.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/sampling/sample_guess.hpp"
#include "mastermind/search/position_search.hpp"
#include "mastermind/strategy/one_step.hpp"
#include "mastermind/tree/verify.hpp"

namespace mastermind {
namespace {

/// Above this many codes, `best` and `random` play from samples. A board of 6 pegs and 8 colours is just below it.
constexpr double most_codes_searched = 300'000;

void require_playable(const Rules& rules, Strategy strategy) {
  if (is_listable(rules) || works_on_samples(strategy)) return;
  throw Error(Message("player.needs_every_code").with("strategy", name_of(strategy)).with("limit", max_listed_codes));
}

}  // namespace

bool plays_by_sample(const Rules& rules, Strategy strategy) {
  const bool quick = strategy == Strategy::best || strategy == Strategy::random;
  return quick ? count_codes(rules, Role::guess) > most_codes_searched : !is_listable(rules);
}

class Player::State {
 public:
  State(const Rules& rules, const PlayerOptions& options) : rules_(rules), options_(options) {
    require_playable(rules, options.strategy);
    if (options.consistent && options.tree) require_consistent(*options.tree);
    if (plays_by_sample(rules, options.strategy)) return;
    if (options.strategy == Strategy::best && !options.consistent) stored_ = stored_strategy(rules);
  }

  void reseed(std::uint64_t seed) { options_.seed = seed; }
  void solve_riddles() { solves_riddles_ = true; }

  Move move(std::span<const Row> rows, const Work& work) {
    const StrategyNode* in_file = options_.tree ? follow_game(*options_.tree, rows) : nullptr;
    Move move = plays_by_sample(rules_, options_.strategy) ? move_by_sample(rows, in_file, work)
                                                           : move_in_time(rows, in_file, work);
    if (options_.tree) move.substitute = in_file == nullptr;
    return move;
  }

 private:
  Move move_in_time(std::span<const Row> rows, const StrategyNode* in_file, const Work& work) {
    std::optional<Position> position;
    try {
      if (!board_) board_.emplace(rules_, work);
      position = position_after(*board_, rows, work);
      if (const std::optional<Move> move = move_by_list(rows, *position, in_file, work)) return *move;
    } catch (const Stopped&) {
      if (!work.has_deadline) throw;
    }
    // Evaluating every guess would take too long, so fall back on a sample, which gives a guess at once.
    Move move = position ? move_among(position->candidates, rows, work) : move_by_sample(rows, in_file, work);
    // Sampling is a normal method for `best` and `random`, so their move does not count as a substitute.
    move.substitute = options_.strategy != Strategy::best && options_.strategy != Strategy::random;
    return move;
  }

  [[nodiscard]] Move move_among(Candidates candidates, std::span<const Row> rows, const Work& work) const {
    Move move{board_->code(candidates.front()), static_cast<double>(candidates.size())};
    try {
      move.guess = move_by_sample(rows, nullptr, work).guess;
    } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): sampling found no code, so the lowest candidate stands
    }
    return move;
  }

  /// Chooses a move from the list of candidates. Returns nothing if that would be too slow for `best`.
  std::optional<Move> move_by_list(std::span<const Row> rows, const Position& position, const StrategyNode* in_file,
                                   const Work& work) {
    if (position.candidates.empty()) throw NoCodeFits();
    const auto remaining = static_cast<double>(position.candidates.size());
    if (in_file != nullptr) return Move{in_file->guess, remaining};
    if (const StrategyNode* node = stored_ ? follow(stored_->root, rows) : nullptr) {
      return Move{node->guess, remaining, stored_->proven};
    }
    if (!is_search(options_.strategy)) return Move{board_->code(step(position, work)), remaining};
    if (options_.strategy == Strategy::best && is_slow_to_assess(*board_, options_.consistent, position, work)) {
      return std::nullopt;
    }
    const Assessment best = search(position, work);
    const bool falls_short = !best.exact && (options_.strategy == Strategy::optimal ||
                                             (options_.strategy == Strategy::lookahead && best.width == 0));
    return Move{
        .guess = board_->code(best.guess), .remaining = remaining, .proven = best.exact, .substitute = falls_short};
  }

  /// Returns a seed that differs for each move, and is independent of the secret drawn from the same game seed.
  [[nodiscard]] std::uint64_t move_seed(std::size_t guesses_made) const {
    return Random(~options_.seed).next() + guesses_made;
  }

  Move move_by_sample(std::span<const Row> rows, const StrategyNode* in_file, const Work& work) const {
    if (in_file != nullptr) {
      const Sample sample = sample_consistent(rules_, rows, 0, work);
      if (sample.fit() == Fit::none) throw NoCodeFits();
      return {.guess = in_file->guess, .remaining = sample.count, .estimated = !sample.exact};
    }
    const SampleOptions options{.strategy = works_on_samples(options_.strategy) ? options_.strategy : Strategy::best,
                                .consistent = options_.consistent || options_.strategy == Strategy::first,
                                .seed = move_seed(rows.size()),
                                .solves_riddles = solves_riddles_};
    auto [guess, sample] = guess_by_sample(rules_, rows, options, work);
    return {.guess = guess, .remaining = sample.count, .estimated = !sample.exact, .sample = std::move(sample.codes)};
  }

  CodeId step(const Position& position, const Work& work) {
    if (options_.strategy == Strategy::first) return position.candidates.front();
    if (options_.strategy == Strategy::random) {
      Random random(move_seed(position.guesses_made));
      return position.candidates[random.below(position.candidates.size())];
    }
    if (!heuristic_ || heuristic_threads_ != work.threads) {
      heuristic_threads_ = work.threads;
      heuristic_.emplace(*board_, options_.strategy, options_.consistent, thread_count(work.threads), work);
    }
    return heuristic_->choose_together(position, work);
  }

  [[nodiscard]] Assessment search(const Position& position, const Work& work) const {
    // Each move gets a new search: results cached by an old one would stretch the budget, and so change the move.
    PositionSearch afresh(*board_, options_.consistent, position.candidates.size(), work);
    const bool budgeted = options_.strategy == Strategy::best && !work.has_deadline;
    const bool narrow = options_.strategy == Strategy::lookahead && !work.has_deadline;
    return afresh.assess(position, budgeted ? PositionSearch::move_budget : Meter::no_budget, work,
                         narrow ? default_width : exhaustive);
  }

  Rules rules_;
  PlayerOptions options_;
  std::optional<Board> board_;  ///< Built by the first move that needs it.
  std::optional<StoredStrategy> stored_;
  std::optional<OneStep> heuristic_;
  int heuristic_threads_ = 0;
  bool solves_riddles_ = false;
};

Player::Player(const Rules& rules, const PlayerOptions& options) : state_(std::make_unique<State>(rules, options)) {}

Player::Player(Player&&) noexcept = default;
Player& Player::operator=(Player&&) noexcept = default;
Player::~Player() = default;

Move Player::move(std::span<const Row> rows, const Work& work) { return state_->move(rows, work); }

void Player::reseed(std::uint64_t seed) { state_->reseed(seed); }

void Player::solve_riddles() { state_->solve_riddles(); }

std::uint64_t count_consistent(const Rules& rules, std::span<const Row> rows) {
  require_listable(rules);
  ConsistentSearch search(rules, rows, 0);
  while (!search.complete()) search.list(sampling_budget, {});
  return static_cast<std::uint64_t>(search.sample(0).count);
}

}  // namespace mastermind
