#include "mastermind/search/depth_limited_searcher.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

#include "mastermind/search/proof_log.hpp"

namespace mastermind {
namespace {

// No constant here can affect a proof.

/// A set with at most this many secrets per answer is usually won by its best candidate, which saves a scan.
constexpr std::size_t most_secrets_per_answer_for_a_candidate = 3;
/// Families are tried only on a set that would fill at least this many parts to capacity. On smaller sets they prune
/// little.
constexpr Cost fewest_full_parts_for_families = 8;
/// Testing a family takes about as long as evaluating this many guesses.
constexpr std::size_t guesses_per_family_tested = 8;
/// A level frees its spare memory above this size. Each limit tried puts the largest set on a different level, so they
/// would otherwise all grow that large.
constexpr std::size_t most_secrets_kept = 1 << 16;

/// Returns a score for move ordering, the sum of the cubed sizes, which is lower when the largest parts are small.
Cost rank_for_limit(const PartSizes& parts) {
  double cubes = 0;
  for (const double size : parts.sizes) cubes += size * size * size;
  return static_cast<Cost>(std::min(2 * cubes, 1e18)) - (parts.can_win ? 1 : 0);
}

}  // namespace

/// Returns the largest part that a guess may leave and still win in time. It is below the set's size, since a guess
/// that leaves the whole set is useless.
Cost DepthLimitedSearcher::part_capacity(const Node& node) const {
  const bool binds = node.guesses_left != unlimited;
  return std::min(binds ? context_->size_bound(node.branching).capacity(node.guesses_left - 1) : unsolvable,
                  node.size() - 1);
}

/// Loads the scanner, and returns a list that includes, up to symmetry, every guess whose parts are within `capacity`.
const GuessList& DepthLimitedSearcher::load(Node& node, Cost capacity) {
  scanner_.watch(meter().work());
  scanner_.load(node.secrets);
  const GuessList& distinct = context_->guesses(node, StopPoller(meter().work()));
  if (families_ == nullptr || node.size() < fewest_full_parts_for_families * capacity ||
      distinct.ids().size() < guesses_per_family_tested * families_->count()) {
    return distinct;
  }
  queue_.load(*families_, node.secrets, node.symmetry());
  queue_.rank_by_largest_part(capacity);
  const GuessList* by_family = queue_.all(distinct.ids().size());
  return by_family ? *by_family : distinct;
}

/// Returns a splitter loaded with the node's set. Loading costs more than splitting, so each level keeps its last set.
Splitter& DepthLimitedSearcher::splitter_for(const Node& node) {
  Level& level = levels_.try_emplace(node.guesses_left, Level{Splitter(context_->board)}).first->second;
  if (!std::equal(node.secrets.begin(), node.secrets.end(), level.secrets.begin(), level.secrets.end())) {
    level.secrets.assign(node.secrets.begin(), node.secrets.end());
    if (level.secrets.capacity() > most_secrets_kept) level.secrets.shrink_to_fit();
    level.splitter.load(level.secrets);
  }
  level.splitter.watch(meter().work());
  return level.splitter;
}

Partition DepthLimitedSearcher::split(const Node& node, CodeId guess) {
  meter().spend(500 + 30 * node.size());
  Partition partition;
  splitter_for(node).split(guess, partition);
  return partition;
}

std::optional<CodeId> DepthLimitedSearcher::best_candidate(const Node& node) {
  meter().spend(5 * node.size() * node.size());
  Splitter& splitter = splitter_for(node);
  const Cost capacity = part_capacity(node);
  Cost best_rank = std::numeric_limits<Cost>::max();
  std::optional<CodeId> best;
  for (const CodeId guess : node.secrets) {
    const PartSizes parts = splitter.sizes(guess);
    if (parts.sizes.size() == node.secrets.size()) return guess;
    if (parts.largest() > capacity || rank_for_limit(parts) >= best_rank) continue;
    best_rank = rank_for_limit(parts);
    best = guess;
  }
  return best;
}

/// Returns the lowest guess that tells all the secrets apart, if any. It counts parts, which is twice as fast as
/// measuring them.
std::optional<CodeId> DepthLimitedSearcher::perfect_split(Node& node) {
  const GuessList& list = load(node, 1);
  const bool is_in_order = &list == node.guesses.get();
  const auto size = static_cast<int>(node.size());
  std::optional<CodeId> found;
  for (std::size_t block = 0; block < list.blocks() && !(found && is_in_order); ++block) {
    meter().spend(effort_to_measure_block(node.secrets.size(), context_->answers) / 4);
    scanner_.by_parts(list, block, size, [&](CodeId guess, int parts, bool /*can_win*/) {
      if (parts == size) found = std::min(guess, found.value_or(guess));
    });
  }
  return found;
}

std::vector<CodeId> DepthLimitedSearcher::feasible_guesses(Node& node, int width) {
  std::vector<ScoredMove> moves;
  if (width == 1) {
    picker_.list_best(node, width, moves);  // much faster when most guesses are within the capacity
  } else {
    const Cost capacity = part_capacity(node);
    const GuessList& list = load(node, capacity);
    const PartCosts& costs = excesses_.over(capacity);
    for (std::size_t block = 0; block < list.blocks(); ++block) {
      meter().spend(effort_to_measure_block(node.secrets.size(), context_->answers));
      scanner_.by_cost(list, block, costs, capacity + 1, 0, [&](CodeId guess, const PartSizes& parts) {
        if (parts.largest() > capacity || !node.symmetry().is_lowest(guess)) return;
        moves.push_back({rank_for_limit(parts), guess, 0});
      });
    }
    std::sort(moves.begin(), moves.end());
  }
  std::vector<CodeId> guesses;
  for (const ScoredMove& move : moves) guesses.push_back(move.guess);
  guesses.erase(std::unique(guesses.begin(), guesses.end()), guesses.end());
  if (width != exhaustive && std::ssize(guesses) > width) guesses.resize(width);
  return guesses;
}

std::optional<CodeId> DepthLimitedSearcher::solve(Node& node, int width) {
  Bound bound = context_->bound_by_size(node);
  if (bound.exact || bound.lower == unsolvable || context_->look_up(node, width, bound)) {
    return bound.exact ? std::optional(bound.guess) : std::nullopt;
  }
  std::optional<CodeId> found;
  if (node.secrets.size() <= most_secrets_per_answer_for_a_candidate * context_->answers) found = best_candidate(node);
  if (found && wins_with(node, *found, width)) return found;
  if (found = width > 1 ? solve(node, 1) : std::nullopt; found) return found;

  std::vector<CodeId> guesses;
  if (node.guesses_left == 2) {
    found = perfect_split(node);
  } else {
    guesses = feasible_guesses(node, width);
    const auto wins = [&](CodeId guess) { return wins_with(node, guess, width); };
    const auto winner = std::find_if(guesses.begin(), guesses.end(), wins);
    found = winner == guesses.end() ? std::nullopt : std::optional(*winner);
  }
  context_->store(node, width, found ? Bound{.guess = *found, .exact = true} : Bound{unsolvable}, !guesses.empty());
  return found;
}

bool DepthLimitedSearcher::wins_with(Node& node, CodeId guess, int width, std::string* why_not) {
  Partition partition = split(node, guess);
  // The largest part is the likeliest to refute the guess.
  std::stable_sort(partition.parts.begin(), partition.parts.end(),
                   [](const Part& a, const Part& b) { return a.secrets.size() > b.secrets.size(); });
  for (const Part& part : partition.parts) {
    Node child = node.child(guess, part.secrets);
    if (child.guesses_left == unlimited) break;
    std::optional<ProofLog> log;
    if (why_not) log.emplace(*context_, child);
    if (solve(child, width)) continue;
    if (why_not) *why_not = log->text();
    return false;
  }
  return true;
}

void DepthLimitedSearcher::add_to_plan(Node& node, CodeId guess, int width, Plan& plan) {
  if (node.size() < 3) return;
  plan.push_back(guess);
  const Partition partition = split(node, guess);
  for (const Part& part : partition.parts) {
    Node child = node.child(guess, part.secrets);
    const std::optional<CodeId> next = solve(child, width);
    if (!next) throw std::logic_error("a set that the search had won cannot be won again");
    add_to_plan(child, *next, width, plan);
  }
}

Plan DepthLimitedSearcher::plan(Node& node, CodeId guess, int width) {
  Plan plan;
  add_to_plan(node, guess, width, plan);
  return plan;
}

}  // namespace mastermind
