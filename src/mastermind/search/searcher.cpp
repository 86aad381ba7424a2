#include "mastermind/search/searcher.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "mastermind/base/parallel.hpp"
#include "mastermind/search/renamed_set.hpp"
#include "mastermind/search/shortlist.hpp"

namespace mastermind {
namespace {

// These change the time that a proof takes, never its total. `is_easy` also widens lookahead, and so can change that.

/// Settling a set this small is quicker than looking it up.
constexpr std::size_t most_uncached = 3;
constexpr std::size_t fewest_secrets_for_threads = 100;
/// A limit within one guess for so many secrets of a set's bound already leaves few guesses to list.
constexpr Cost secrets_per_tight_guess = 8;
constexpr Cost effort_per_guess_tried = 500;
constexpr Cost effort_per_secret_split = 30;
constexpr Cost most_secrets_per_easy_part = 2;
/// An easy set is also this many times smaller than what two such guesses could tell apart.
constexpr Cost easy_room = 9;
/// Sets up to this size are settled by their size alone, so only the secrets past it earn a share of the slack.
constexpr Cost largest_trivial_set = 2;

/// Whether a set splits so well that trying every guess costs no more than trying a few: its bound is nearly tight.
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

/// Surveys a set, unless that has been done or would be wasted.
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

/// Keeps the promise of `solve`, starting from what is `known`.
Bound Searcher::search(Node& node, Bound known, Cost beta, std::size_t depth, std::span<Searcher> workers) {
  if (known.lower < beta) known = evaluate_once(node, known);
  if (known.exact || known.lower >= beta) return known;
  RenamedSet renamed(*context_, node, is_long_proof());
  if (const std::optional<Bound> shared = renamed.look_up()) known = at_least(shared->lower, known);
  if (known.lower < beta) {
    known = try_guesses(node, known, beta, depth, node.secrets.size() < fewest_secrets_for_threads ? workers.first(0) : workers);
    renamed.store(known.lower, node.branching);
  }
  context_->store(node, width_, known, true);
  return known;
}

/// The same promise, where no bound has kept it. Of equal guesses, the first tried is kept.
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
    // A good total first leaves far fewer guesses to list.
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

/// Tries the guesses on several threads, and ends with the one that trying them in order would keep.
Bound Searcher::try_in_parallel(Node& node, std::span<const ScoredMove> moves, Bound best,
                             std::span<Searcher> workers) const {
  node.symmetry();  // a node fills itself on demand, so each thread gets a filled copy of its own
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

/// Fills `frame.children`, and adds up their bounds from the cheapest kind to the dearest, until `beta` is reached.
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
  if (node.shortlist) {  // one evaluate then costs less than looking all the parts up
    raise_each([&](Node& part, const Bound& known) { return evaluate_once(part, look_up(part, known)); });
  } else {
    raise_each([&](Node& part, const Bound& known) { return look_up(part, known); });
    raise_each([&](Node& part, const Bound& known) { return evaluate_once(part, known); });
  }
  return total;
}

/// Returns the total of playing `guess` if it is below `beta`, or else a lower bound of at least `beta`.
///
/// Pruning::shared_slack. Proving a bound gets far dearer as it nears the truth, so rather than solve the parts one
/// by one, each is asked for its share of what is missing, again and again. Only what they prove is added up.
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
