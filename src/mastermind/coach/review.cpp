#include "mastermind/coach/review.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/coach/evidence.hpp"
#include "mastermind/coach/quick_estimator.hpp"
#include "mastermind/kernel/splitter.hpp"
#include "mastermind/player/stored.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/count.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/search/position_search.hpp"

// The moves are judged from the last to the first. Each position gets one total, used both by the move into it and by
// the move out of it, so the figures add up even when they are estimates. That total is never above the total of the
// guess played, so no loss is negative.

namespace mastermind {
namespace {

constexpr std::uint64_t retry_budget = review_budget / 4;

/// The value of playing `guess` in a position: the guesses still to make, summed over the candidates.
struct GuessValue {
  CodeId guess = 0;
  Cost total = 0;
  bool exact = true;
};

/// One part of a guess whose value is already known, because the game went on into it.
struct SettledPart {
  AnswerId answer;
  GuessValue value;
};

/// The value of the move that was played, and that of the best move in the same position.
struct Judgement {
  GuessValue played;
  GuessValue best;
};

/// Maps each answer to that of the first part that is a renaming of its own part, and so has the same value. Except
/// under `positions`, every answer maps to itself.
std::map<AnswerId, AnswerId> mirror_models(const Board& board, const Position& position, CodeId guess_id,
                                           std::span<const Part> parts) {
  const Code guess = board.code(guess_id);
  const std::vector<Renaming> renamings = position.symmetry.renamings_keeping(guess);
  std::map<AnswerId, AnswerId> models;
  for (const auto& [answer, secrets] : parts) {
    if (!models.emplace(answer, answer).second) continue;
    for (const Renaming& renaming : renamings) {
      const Code image = renaming(board.code(secrets.front()));
      models.emplace(board.answer_id(score(board.rules().feedback, image, guess)), answer);
    }
  }
  return models;
}

class MoveEvaluator {
 public:
  /// `workload` is about how many codes will be assessed in all. It is used only to report progress.
  MoveEvaluator(const Board& board, bool consistent, const Work& work, std::uint64_t workload)
      : board_(board), work_(work), workload_(workload), search_(board, consistent, board.secrets().size()) {
    if (!consistent) stored_ = stored_strategy(board.rules());
  }

  [[nodiscard]] std::uint64_t spent() { return search_.spent(); }

  GuessValue of_position(const Position& position, std::uint64_t budget) {
    // A board no larger than the classic one is always quick to solve exactly, so it gets no budget. `placed` is the
    // exception, because its answers tell so little.
    const Rules& rules = board_.rules();
    const bool small = rules.pegs <= 4 && rules.colors() <= 6 && rules.feedback != FeedbackRule::placed;
    const Assessment best = search_.assess(position, small ? Meter::no_budget : budget, work_);
    if (work_.stop_requested()) throw Stopped();
    assessed_ = std::min<std::uint64_t>(assessed_ + position.candidates.size(), workload_);
    work_.report(static_cast<double>(assessed_) / static_cast<double>(workload_));
    return {best.guess, best.total, best.exact};
  }

  GuessValue of_guess(const Position& position, CodeId guess, std::uint64_t budget,
                      const std::optional<SettledPart>& settled = {}) {
    Splitter splitter(board_);
    Partition partition;
    splitter.load(position.candidates);
    splitter.split(guess, partition);
    // The smallest parts are searched first, so that the budget that they do not use goes to the larger ones.
    std::sort(partition.parts.begin(), partition.parts.end(), [](const Part& a, const Part& b) {
      return std::pair(a.secrets.size(), a.answer) < std::pair(b.secrets.size(), b.answer);
    });
    std::map<AnswerId, AnswerId> models = mirror_models(board_, position, guess, partition.parts);
    std::map<AnswerId, GuessValue> values;
    if (settled && models.contains(settled->answer)) values[models[settled->answer]] = settled->value;
    std::size_t waiting = position.candidates.size();
    for (const auto& [answer, secrets] : partition.parts) waiting -= models[answer] == answer ? 0 : secrets.size();
    const std::uint64_t end = spent() + budget;
    GuessValue sum{guess, std::ssize(position.candidates)};
    for (const auto& [answer, secrets] : partition.parts) {
      if (models[answer] == answer) {
        const std::uint64_t share = (end - std::min(end, spent())) * secrets.size() / waiting;
        waiting -= secrets.size();
        if (!values.contains(answer)) values[answer] = of_position(Position(position, guess, secrets), share);
      }
      sum.total += values[models[answer]].total;
      sum.exact = sum.exact && values[models[answer]].exact;
    }
    return sum;
  }

  /// Evaluates `guess` as the move that follows `rows`, and finds the best move in its place.
  Judgement of_move(const Position& position, std::span<const Row> rows, CodeId guess, const SettledPart& reached,
                    std::uint64_t budget) {
    const std::uint64_t third = budget / 3;
    GuessValue played = of_guess(position, guess, third, reached);
    const GuessValue best = best_against(played, position, rows, 2 * third);
    // An exact search of the position overrides estimates of its parts.
    if (best.guess == played.guess) played.total = best.total;
    return {played, best};
  }

 private:
  /// Returns the best guess after `rows`, which is `played` unless another beats it. `budget` is twice what `played`
  /// was given.
  GuessValue best_against(const GuessValue& played, const Position& position, std::span<const Row> rows,
                          std::uint64_t budget) {
    const StrategyNode* stored = stored_ ? follow(stored_->root, rows) : nullptr;
    GuessValue best =
        stored != nullptr ? GuessValue{board_.id(stored->guess), 0, false} : of_position(position, budget / 2);
    if (!best.exact) {
      // Evaluate the rival the same way as `played`, or a deeper search could make it look like a better guess.
      best = best.guess == played.guess ? played : of_guess(position, best.guess, budget / 2);
      best.exact = best.exact && stored != nullptr && stored_->proven;
    }
    return played.total <= best.total ? GuessValue{played.guess, played.total, best.exact} : best;
  }

  const Board& board_;
  const Work& work_;
  std::uint64_t workload_;
  std::uint64_t assessed_ = 0;
  PositionSearch search_;
  std::optional<StoredStrategy> stored_;
};

/// Judges a move without searching. `next` is the total of the position that the move reached, and may come from a
/// search. The two guesses are compared without it, or that search would bias the comparison towards one of them.
Judgement judge_quickly(QuickEstimator& estimator, const Position& position, CodeId guess, const ReviewedMove& move,
                        Cost next) {
  const QuickEstimator::Verdict verdict = estimator.evaluate(position.candidates, guess);
  const auto size = static_cast<Cost>(move.before);
  const Cost reached = next == 0 ? 0 : estimator.total(move.after);
  const Cost least = 2 * size - 1;
  const Cost played = std::max({verdict.total - reached + next, size + next, least});
  const Cost best = std::max(played - verdict.gain, least);
  return {{guess, played, false}, {best < played ? verdict.best : guess, best, false}};
}

void require_game(const Rules& rules, bool consistent, std::span<const Row> rows) {
  require_reviewable(rules);
  if (rows.empty()) throw Error(Message("review.no_rows"));
  for (std::size_t row = 1; row <= rows.size(); ++row) {
    const auto& [guess, feedback] = rows[row - 1];
    if (!is_legal(rules, guess, Role::guess)) throw Error(Message("player.illegal_guess").with("row", row));
    if (rules.is_win(feedback) && row < rows.size()) throw Error(Message("review.after_win").with("row", row));
  }
  if (const int row = consistent ? first_probe(rules, rows) : 0; row > 0) {
    throw Error(Message("review.not_consistent").with("row", row));
  }
}

/// Appends an entry with its counts to `moves` for each row, and returns the positions that the game went through. A
/// guess that reveals nothing adds no position.
std::vector<Position> trace_game(const Board& board, std::span<const Row> rows, std::vector<ReviewedMove>& moves,
                                 StopPoller poller) {
  std::vector<Position> positions{Position(board)};
  for (const Row& row : rows) {
    const Position& before = positions.back();
    poller.tick(2 * before.candidates.size());
    const std::vector<CodeId> left = filter(board, before.candidates, row);
    if (left.empty()) throw NoCodeFits();
    const CodeId guess = board.id(row.guess);
    moves.push_back({.row = row,
                     .before = before.candidates.size(),
                     .after = left.size(),
                     .can_win = std::binary_search(before.candidates.begin(), before.candidates.end(), guess)});
    if (left.size() < before.candidates.size() || moves.back().can_win) {
      positions.push_back(Position(before, guess, left));
    }
  }
  return positions;
}

double per_code(Cost total, std::uint64_t codes) { return static_cast<double>(total) / static_cast<double>(codes); }

}  // namespace

double Review::loss() const {
  double sum = 0;
  for (const ReviewedMove& move : moves) sum += move.loss;
  return sum;
}

double Review::luck() const {
  double sum = 0;
  for (const ReviewedMove& move : moves) sum += move.luck;
  return sum;
}

bool Review::exact() const {
  return std::all_of(moves.begin(), moves.end(), [](const ReviewedMove& move) { return move.exact; });
}

int Review::worst_move() const {
  const auto worst = std::max_element(moves.begin(), moves.end(),
                                      [](const ReviewedMove& a, const ReviewedMove& b) { return a.loss < b.loss; });
  return worst->loss > 0 ? static_cast<int>(worst - moves.begin()) + 1 : 0;
}

bool is_reviewable(const Rules& rules) { return count_codes(rules, Role::guess) <= max_reviewed_codes; }

void require_reviewable(const Rules& rules) {
  if (!is_reviewable(rules)) throw Error(Message("review.too_large").with("limit", max_reviewed_codes));
}

int first_probe(const Rules& rules, std::span<const Row> rows) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (!could_be_secret(rules, rows[row].guess, rows.first(row))) return static_cast<int>(row) + 1;
  }
  return 0;
}

Review review_game(const Rules& rules, bool consistent, std::span<const Row> rows, const Work& work,
                   std::uint64_t budget) {
  require_game(rules, consistent, rows);
  work.report(0);
  const Board board(rules);
  Review review{rules, consistent};
  std::vector<Position> positions = trace_game(board, rows, review.moves, work);
  // Each position is assessed three times: whole, split by the move, and split by the best move.
  std::uint64_t workload = 0;
  for (const Position& position : positions) workload += 3 * position.candidates.size();
  MoveEvaluator evaluator(board, consistent, work, workload);
  std::optional<QuickEstimator> rough;  // created when the deadline passes, and used from then on
  const auto judged = [&](const auto& by_search, const auto& roughly) {
    try {
      if (!rough) return by_search();
    } catch (const Stopped&) {
      if (!work.has_deadline) throw;
      rough.emplace(board, consistent);
    }
    return roughly(*rough);
  };
  if (consistent) budget /= 2;  // each position then builds its own guess list, and the meter does not count that work
  // Each position gets one share of the remaining budget, and the opening three. Late positions use little of theirs.
  const auto share = [&] {
    const std::uint64_t left = budget - std::min(budget, evaluator.spent());
    return positions.size() == 1 ? left : left / (positions.size() + 2);
  };

  GuessValue next;
  if (!review.won()) {
    const std::vector<CodeId>& left = positions.back().candidates;
    next = judged([&] { return evaluator.of_position(positions.back(), share()); },
                  [&](QuickEstimator& estimator) {
                    return GuessValue{estimator.evaluate(left, left.front()).best, estimator.total(left.size()), false};
                  });
  }
  review.still_expected = per_code(next.total, review.moves.back().after);
  for (std::size_t i = rows.size(); i-- > 0;) {
    ReviewedMove& move = review.moves[i];
    const CodeId guess = board.id(move.row.guess);
    Judgement judgement{{guess, next.total + static_cast<Cost>(move.before), next.exact}, next};
    if (move.after < move.before || move.can_win) {
      positions.pop_back();
      const SettledPart reached{board.answer_id(move.row.feedback), next};
      judgement = judged([&] { return evaluator.of_move(positions.back(), rows.first(i), guess, reached, share()); },
                         [&](QuickEstimator& estimator) {
                           return judge_quickly(estimator, positions.back(), guess, move, next.total);
                         });
    }
    const auto& [played, best] = judgement;
    move.best = board.code(best.guess);
    move.expected = per_code(best.total, move.before);
    move.loss = per_code(played.total - best.total, move.before);
    move.luck = per_code(played.total - static_cast<Cost>(move.before), move.before) - per_code(next.total, move.after);
    move.exact = played.exact && best.exact;
    next = best;
  }
  work.report(1);
  return review;
}

double retry_move(const Review& review, int move, const Code& guess, const Work& work) {
  if (move < 1 || move > std::ssize(review.moves)) throw Error(Message("review.no_such_move").with("move", move));
  if (!is_legal(review.rules, guess, Role::guess)) throw Error(Message("game.illegal_guess"));
  const ReviewedMove& original = review.moves[move - 1];
  if (guess == original.best) return 0;
  if (guess == original.row.guess) return original.loss;
  std::vector<Row> rows;
  rows.reserve(move);
  for (int i = 0; i < move - 1; ++i) rows.push_back(review.moves[i].row);
  if (review.consistent && !could_be_secret(review.rules, guess, rows)) throw Error(Message("review.retry_cannot_win"));

  const Board board(review.rules);
  const GuessValue tried = MoveEvaluator(board, review.consistent, work, original.before)
                               .of_guess(position_after(board, rows), board.id(guess), retry_budget);
  return std::max(0.0, per_code(tried.total, original.before) - original.expected);
}

}  // namespace mastermind
