#include "mastermind/search/searcher.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "mastermind/base/parallel.hpp"
#include "mastermind/search/renamed_set.hpp"
#include "mastermind/search/shortlist.hpp"

namespace mastermind {
namespace {

// These constants affect the speed of a proof, never its total. Those of `is_easy` can change what lookahead finds.

/// Sets up to this size are not cached, because solving them is faster than looking them up.
constexpr std::size_t most_uncached = 3;
constexpr std::size_t fewest_secrets_for_threads = 100;
/// If beta exceeds a set's lower bound by at most its size divided by this, few guesses can beat beta, so they are
/// listed at once.
constexpr Cost secrets_per_tight_guess = 8;
constexpr Cost effort_per_guess_tried = 500;
constexpr Cost effort_per_secret_split = 30;
constexpr Cost most_secrets_per_easy_part = 2;
/// An easy set must also be this many times smaller than the square of its branching factor.
constexpr Cost easy_room = 9;
/// Sets up to this size are solved by their size alone, so only the secrets beyond it earn a share of the slack.
constexpr Cost largest_trivial_set = 2;

/// Returns whether a set splits so well that its bound is nearly tight. Trying every guess then costs no more than
/// trying a few.
bool is_easy(Cost size, Cost branching) {
  return size <= most_secrets_per_easy_part * branching && easy_room * size <= branching * branching;
}

Bound at_least(Cost lower, Bound known = {}) {
  known.lower = static_cast<std::int32_t>(std::clamp<Cost>(lower, known.lower, unsolvable));
  return known;
}

Bound reached(Cost total, CodeId guess) {
  return {.lower = static_cast<std::int32_t>(total), .guess = guess, .exact = true};
}

}  // namespace

Bound Searcher::solve(Node& node, int width, Cost beta, std::span<Searcher> workers) {
  width_ = width;
  return search(node, look_up(node, context_->bound_by_size(node)), std::min(beta, unsolvable), 0, workers);
}

Cost Searcher::solve_guess(Node& node, CodeId guess, int width, Cost beta) {
  width_ = width;
  frame_for(node, 0);
  return try_guess(node, guess, std::min(beta, unsolvable), 0, {});
}

Searcher::Frame& Searcher::frame_for(const Node& node, std::size_t depth) {
  if (frames_.size() == depth) frames_.push_back({Splitter(context_->board)});
  frames_[depth].splitter.watch(meter().work());
  frames_[depth].splitter.load(node.secrets);
  return frames_[depth];
}

Bound Searcher::look_up(const Node& node, const Bound& otherwise) {
  Bound bound;
  if (node.secrets.size() <= most_uncached || !context_->look_up(node, width_, bound)) return otherwise;
  return at_least(otherwise.lower, bound);
}

/// Raises `known` with GuessPicker::evaluate, unless the set was already evaluated, or a narrow search would not use
/// the result.
Bound Searcher::evaluate_once(Node& node, const Bound& known) {
  if (known.exact || known.branching != 0) return known;
  if (width_ != exhaustive && !is_easy(node.size(), context_->answers + 1)) return known;
  RenamedSet renamed(*context_, node, is_long_proof());
  const std::optional<Bound> shared = renamed.look_up();
  const Bound bound = at_least(known.lower, shared ? *shared : picker_.evaluate(node, width_ == exhaustive));
  if (!shared) renamed.store(bound.lower, bound.branching);
  if (node.secrets.size() > most_uncached || node.log) context_->store(node, width_, bound, false);
  return bound;
}

/// Returns the exact total if it is below `beta`, and otherwise a lower bound of at least `beta`. `known` is the bound
/// so far.
Bound Searcher::search(Node& node, Bound known, Cost beta, std::size_t depth, std::span<Searcher> workers) {
  if (known.lower < beta) known = evaluate_once(node, known);
  if (known.exact || known.lower >= beta) return known;
  RenamedSet renamed(*context_, node, is_long_proof());
  if (const std::optional<Bound> shared = renamed.look_up()) known = at_least(shared->lower, known);
  if (known.lower < beta) {
    known = try_guesses(node, known, beta, depth,
                        node.secrets.size() < fewest_secrets_for_threads ? workers.first(0) : workers);
    renamed.store(known.lower, node.branching);
  }
  context_->store(node, width_, known, true);
  return known;
}

/// The move loop of `search`, run when no bound has cut the node off. Of equally good guesses, it keeps the first
/// tried.
Bound Searcher::try_guesses(Node& node, const Bound& known, Cost beta, std::size_t depth, std::span<Searcher> workers) {
  if (known.branching != 0) node.branching = known.branching;
  if (is_long_proof() && Shortlist::suits(*context_)) node.shortlist = std::make_shared<Shortlist>();
  Frame& frame = frame_for(node, depth);
  Bound best = at_least(beta, known);
  const auto attempt = [&](CodeId guess) {
    const Cost total = try_guess(node, guess, best.lower, depth, workers);
    if (total < best.lower) best = reached(total, guess);
  };
  frame.moves.clear();
  if (width_ != exhaustive && !is_easy(node.size(), known.branching)) {
    picker_.list_best(node, width_, frame.moves);
  } else if (is_long_proof() && secrets_per_tight_guess * (beta - known.lower) <= node.size()) {
    picker_.list_below(node, beta, frame.moves);
  } else {
    // Trying one good guess first lowers the bound to beat, which leaves far fewer guesses to list.
    const CodeId first_move = picker_.first_move(node, known);
    attempt(first_move);
    if (best.lower > known.lower) picker_.list_below(node, best.lower, frame.moves);
    std::erase_if(frame.moves, [&](const ScoredMove& move) { return move.guess == first_move; });
  }
  if (workers.size() > 1) return try_in_parallel(node, frame.moves, best, workers);
  for (const ScoredMove& move : frame.moves) {
    if (best.lower == known.lower) break;
    if (move.lower < best.lower) attempt(move.guess);
  }
  return best;
}

/// Tries the moves on several threads, and returns the same guess as trying them in order would.
Bound Searcher::try_in_parallel(Node& node, std::span<const ScoredMove> moves, Bound best,
                                std::span<Searcher> workers) const {
  node.symmetry();  // a node fills itself on demand, so fill it now and give each thread a copy
  std::vector<Node> nodes(workers.size(), node);
  for (Node& copy : nodes) copy.shortlist = node.shortlist ? std::make_shared<Shortlist>() : nullptr;
  std::mutex mutex;
  std::size_t best_index = 0;
  const auto to_beat = [&](std::size_t index) { return best.lower + (index < best_index ? 1 : 0); };
  parallel_for(static_cast<int>(workers.size()), moves.size(), [&](std::size_t index, int worker) {
    std::unique_lock lock(mutex);
    const Cost beta = to_beat(index);
    if (moves[index].lower >= beta) return;
    lock.unlock();
    const Cost total = workers[worker].solve_guess(nodes[worker], moves[index].guess, width_, beta);
    lock.lock();
    if (total >= std::min<Cost>(beta, to_beat(index))) return;
    best = reached(total, moves[index].guess);
    best_index = index;
  });
  return best;
}

/// Splits the node into `frame.children`, and returns a lower bound on the total of `guess`. It applies the cheapest
/// bounds first, and stops as soon as the sum reaches `beta`.
Cost Searcher::bound_parts(Node& node, CodeId guess, Cost beta, Frame& frame) {
  ++guesses_tried_;
  meter().spend(effort_per_guess_tried + effort_per_secret_split * node.size());
  frame.splitter.split(guess, frame.partition);
  frame.children.clear();
  Cost total = node.size();
  for (const Part& part : frame.partition.parts) {
    if (part.secrets.size() == node.secrets.size()) return unsolvable;  // the guess tells nothing
    const Bound bound = context_->bound_by_size(node.child(guess, part.secrets));
    total += bound.lower;
    if (!bound.exact) frame.children.push_back({part.secrets, bound});
  }
  std::sort(frame.children.begin(), frame.children.end(), [](const Child& a, const Child& b) {
    return a.secrets.size() != b.secrets.size() ? a.secrets.size() > b.secrets.size() : a.secrets[0] < b.secrets[0];
  });
  const auto raise_each = [&](const auto& better_bound) {
    for (Child& child : frame.children) {
      if (total >= beta) return;
      if (child.bound.exact) continue;
      Node part = node.child(guess, child.secrets);
      const Bound bound = better_bound(part, child.bound);
      total += bound.lower - child.bound.lower;
      child.bound = bound;
    }
  };
  if (node.shortlist) {  // with a shortlist, evaluating one part costs less than looking them all up first
    raise_each([&](Node& part, const Bound& known) { return evaluate_once(part, look_up(part, known)); });
  } else {
    raise_each([&](Node& part, const Bound& known) { return look_up(part, known); });
    raise_each([&](Node& part, const Bound& known) { return evaluate_once(part, known); });
  }
  return total;
}

/// Returns the total of playing `guess` if it is below `beta`, and otherwise a lower bound of at least `beta`.
///
/// This implements Pruning::shared_slack. A bound gets much costlier to prove as it nears the true total. So instead of
/// solving the parts one by one, the loop repeatedly asks each to prove its share of the gap to `beta`. Only proven
/// bounds are added up.
Cost Searcher::try_guess(Node& node, CodeId guess, Cost beta, std::size_t depth, std::span<Searcher> workers) {
  Frame& frame = frames_[depth];
  Cost total = bound_parts(node, guess, beta, frame);
  const bool share = width_ == exhaustive && context_->options.uses(Pruning::shared_slack);
  const auto weight = [](const Child& child) {
    return std::max<Cost>(1, static_cast<Cost>(child.secrets.size()) - largest_trivial_set);
  };
  while (total < beta) {
    std::erase_if(frame.children, [](const Child& child) { return child.bound.exact; });
    if (frame.children.empty()) break;
    Cost weights = 0;
    for (const Child& child : frame.children) weights += weight(child);
    for (Child& child : frame.children) {
      const Cost missing = beta - total;
      if (missing <= 0) break;
      const Cost asked =
          share && weights > 0 ? std::min<Cost>(missing, (missing * weight(child) + weights - 1) / weights) : missing;
      weights -= weight(child);
      Node part = node.child(guess, child.secrets);
      const Bound bound =
          search(part, child.bound, beta < unsolvable ? child.bound.lower + asked : unsolvable, depth + 1, workers);
      total += bound.lower - child.bound.lower;
      child.bound = bound;
    }
  }
  return total;
}

}  // namespace mastermind
