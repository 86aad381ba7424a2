#include "mastermind/strategy/one_step.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "mastermind/base/parallel.hpp"
#include "mastermind/kernel/scanner.hpp"
#include "mastermind/strategy/family_queue.hpp"

namespace mastermind {

namespace {

/// Returns the cache size for guess lists: enough for about a dozen full lists. Five times as much saves only 10%.
std::size_t room_for_lists(const Board& board) {
  constexpr std::size_t bytes_per_guess = 200;
  return std::clamp(bytes_per_guess * board.guess_count(), std::size_t{32} << 20, std::size_t{256} << 20);
}

}  // namespace

/// An evaluated guess. Lower cost is better; ties go to a guess that can win, then to the lowest code.
struct OneStep::Choice {
  Cost cost = std::numeric_limits<Cost>::max() / 2;
  bool probe = true;  // true if the guess cannot win
  CodeId guess = 0;
  std::size_t largest_part = 0;

  friend bool operator<(const Choice& a, const Choice& b) {
    return std::tie(a.cost, a.probe, a.guess) < std::tie(b.cost, b.probe, b.guess);
  }
};

/// Finds the best guess for one position, a block at a time. Each thread has its own.
class OneStep::GuessEvaluator {
 public:
  GuessEvaluator(const Board& board, Strategy heuristic, const PartCosts& costs)
      : scanner_(board),
        heuristic_(heuristic),
        costs_(&costs),
        most_parts_(board.answer_range()),
        // Up to this many candidates, evaluating them all first takes only a small share of the time.
        most_tried_first_(std::max<std::size_t>(least_tried_first, std::lround(std::sqrt(board.guess_count() / 8)))) {}

  [[nodiscard]] const Choice& best() const { return best_; }

  /// Evaluates some candidates to get a guess to beat. Returns true if that guess is already known to be the best.
  bool start(Candidates candidates, bool consistent, const Work& work) {
    constexpr std::size_t samples = 4;
    scanner_.watch(&work);
    scanner_.load(candidates);
    size_ = candidates.size();
    best_ = {.guess = candidates.front()};
    if (size_ <= 2) return true;
    all_candidates_tried_ = size_ <= (consistent ? least_tried_first : most_tried_first_);
    blocks_to_skip_ = next_skip_ = 0;
    in_order_ = true;
    for (std::size_t i = 0; i < size_; i += all_candidates_tried_ ? 1 : size_ / samples) {
      evaluate(candidates[i], scanner_.splitter().sizes(candidates[i]));
      if (best_.largest_part == 1 && all_candidates_tried_) return true;
    }
    return consistent && all_candidates_tried_;
  }

  /// Evaluates one block of guesses. Returns whether a later block could still hold a better guess.
  bool scan(const GuessList& list, std::size_t block) {
    // Counting parts is faster than measuring them, and filters well enough when most parts must be single secrets.
    if (heuristic_ == Strategy::most_parts || 3 * size_ <= 5 * static_cast<std::size_t>(parts_needed_)) {
      scanner_.by_parts(list, block, parts_needed_, [&](CodeId guess, int parts, bool can_win) {
        if (best_.largest_part == 1 && all_candidates_tried_ && guess > best_.guess) return;
        if (heuristic_ == Strategy::most_parts) {
          consider({static_cast<Cost>(size_) - parts, !can_win, guess, size_ - parts + 1});
        } else {
          evaluate(guess, scanner_.splitter().sizes(guess));
        }
      });
    } else if (!evaluate_if_few(list, block)) {
      const auto visit = [&](CodeId guess, const PartSizes& parts) { evaluate(guess, parts); };
      if (heuristic_ == Strategy::knuth) {
        scanner_.by_cost(list, block, excesses_.over(limit_), limit_ + 1, 0, visit);
      } else {
        scanner_.by_cost(list, block, *costs_, best_.largest_part * 9 / 8, limit_, visit);
      }
    }
    return static_cast<std::size_t>(parts_needed_) <= size_ + (all_candidates_tried_ ? 0 : 1);
  }

  /// Finds the best guess by scanning the most promising families first. Call `start` before this.
  void scan(const ColorFamilies& families, const Position& position) {
    in_order_ = false;
    queue_.load(families, position.candidates, position.symmetry);
    if (heuristic_ == Strategy::knuth) {
      queue_.rank_by_largest_part(best_.cost);
    } else {
      queue_.rank_by_sum(*costs_, 0, best_.cost);
    }
    StopPoller& poller = scanner_.splitter().poller();
    while (const GuessList* block = queue_.next(limit_, last_tie_)) {
      poller.tick(50 * size_);
      scan(*block, 0);
    }
  }

 private:
  static constexpr std::size_t least_tried_first = 32;

  /// If few guesses of the block make enough parts, evaluates them one by one and returns true. After each failure in a
  /// row, it skips more blocks before trying again.
  bool evaluate_if_few(const GuessList& list, std::size_t block) {
    if (blocks_to_skip_-- > 0 || !scanner_.can_sift(list, block)) return false;
    const auto most = static_cast<std::size_t>(scanner_.answers());
    int at_least = parts_needed_;
    promising_.clear();
    scanner_.by_parts(list, block, at_least, [&](CodeId guess, int /*parts*/, bool /*can_win*/) {
      promising_.push_back(guess);
      if (promising_.size() > most) at_least = std::numeric_limits<int>::max();
    });
    const bool is_crowded = promising_.size() > most;
    blocks_to_skip_ = is_crowded ? next_skip_ : 0;
    next_skip_ = is_crowded ? next_skip_ + 1 : 0;
    if (is_crowded) return false;
    for (const CodeId guess : promising_) evaluate(guess, scanner_.splitter().sizes(guess));
    return true;
  }

  void evaluate(CodeId guess, const PartSizes& parts) {
    const Cost cost = heuristic_ == Strategy::knuth ? parts.largest() : costs_->sum(parts.sizes);
    if (cost <= best_.cost) consider({cost, !parts.can_win, guess, parts.largest()});
  }

  void consider(const Choice& choice) {
    if (!(choice < best_)) return;
    best_ = choice;
    // Ties go to a guess that can win, then to the lowest code. So a later guess of equal cost still matters if some
    // candidates are untried, or if the best so far cannot win and the scan is out of order.
    const bool lower_may_tie = best_.probe && !in_order_;
    limit_ = best_.cost - (all_candidates_tried_ && !lower_may_tie ? 1 : 0);
    last_tie_ = all_candidates_tried_ && lower_may_tie ? best_.guess : std::numeric_limits<CodeId>::max();
    if (heuristic_ == Strategy::most_parts) {
      parts_needed_ = static_cast<int>(static_cast<Cost>(size_) - best_.cost) + (lower_may_tie ? 0 : 1);
    } else {
      parts_needed_ = fewest_parts_within(limit_);
    }
  }

  /// Returns the fewest parts that a guess needs to cost at most `limit`, assuming an even split. If no guess can, the
  /// result is more than any guess makes.
  [[nodiscard]] int fewest_parts_within(Cost limit) const {
    std::size_t parts = std::min(size_, most_parts_);
    for (; parts > 0; --parts) {
      const std::size_t small = size_ / parts;
      const auto larger = static_cast<Cost>(size_ % parts);
      const Cost step = larger == 0 ? 0 : (*costs_)[small + 1] - (*costs_)[small];
      const Cost cost = heuristic_ == Strategy::knuth ? (*costs_)[small] + step
                                                      : (*costs_)[small] * static_cast<Cost>(parts) + step * larger;
      if (cost > limit) break;
    }
    return static_cast<int>(parts) + 1;
  }

  Scanner scanner_;
  FamilyQueue queue_;
  Strategy heuristic_;
  const PartCosts* costs_;
  std::size_t most_parts_;
  std::size_t most_tried_first_;
  ExcessCosts excesses_;
  std::vector<CodeId> promising_;
  std::int64_t blocks_to_skip_ = 0;  // how many more blocks `evaluate_if_few` declines without looking
  std::int64_t next_skip_ = 0;
  std::size_t size_ = 0;
  bool all_candidates_tried_ = false;
  bool in_order_ = true;
  Choice best_;
  Cost limit_ = 0;        // the most that a better guess can cost
  CodeId last_tie_ = 0;   // the highest guess that could be better while costing exactly `limit_`
  int parts_needed_ = 0;  // the fewest parts that a better guess can make, plus 1 if it can win
};

OneStep::OneStep(const Board& board, Strategy heuristic, bool consistent, int workers, StopPoller poller)
    : lists_(board, consistent, room_for_lists(board)),
      costs_(heuristic_costs(heuristic, board.secrets().size(), poller)),
      evaluators_(workers, GuessEvaluator(board, heuristic, costs_)) {}

OneStep::~OneStep() = default;

CodeId OneStep::choose(const Position& position, const Work& work, int worker) {
  const Candidates candidates = position.candidates;
  GuessEvaluator& evaluator = evaluators_[worker];
  if (evaluator.start(candidates, lists_.consistent(), work)) return evaluator.best().guess;
  if (const ColorFamilies* families = lists_.families_for(candidates, position.symmetry, work)) {
    evaluator.scan(*families, position);
  } else {
    const auto list = lists_.for_position(candidates, position.symmetry, work);
    const std::size_t blocks_between_checks = 1 + 10'000 / candidates.size();
    for (std::size_t block = 0; block < list->blocks() && evaluator.scan(*list, block); ++block) {
      if (block % blocks_between_checks == 0 && work.stop_requested()) throw Stopped();
    }
  }
  return evaluator.best().guess;
}

CodeId OneStep::choose_together(const Position& position, const Work& work) {
  const Candidates candidates = position.candidates;
  constexpr std::size_t fewest_worth_threads = 100;
  if (candidates.size() < fewest_worth_threads) return choose(position, work, 0);
  for (GuessEvaluator& evaluator : evaluators_) evaluator.start(candidates, lists_.consistent(), work);
  const auto list = lists_.for_position(candidates, position.symmetry, work);
  parallel_for(static_cast<int>(evaluators_.size()), list->blocks(), [&](std::size_t block, int worker) {
    if (work.stop_requested()) throw Stopped();
    evaluators_[worker].scan(*list, block);
    work.report(static_cast<double>(block) / static_cast<double>(list->blocks()));
  });
  Choice best;
  for (const GuessEvaluator& evaluator : evaluators_) best = std::min(best, evaluator.best());
  return best.guess;
}

}  // namespace mastermind
