#include "mastermind/search/guess_picker.hpp"

#include <algorithm>
#include <limits>

#include "mastermind/search/shortlist.hpp"

namespace mastermind {
namespace {

// No constant here can affect a proof. The efforts decide when a budget runs out, which leaves a search unfinished but
// never wrong. The others choose between sound bounds, or tune the kernels' filter.

constexpr std::uint64_t effort_per_guess_laid_out = 50;
constexpr std::uint64_t effort_per_move = 150;
constexpr std::uint64_t effort_per_lone_guess = 50;
constexpr std::uint64_t effort_per_lone_score = 5;

/// Models a kernel's effort on one block as (secrets + overhead) × (answers + overhead) × halves / 2.
struct BlockEffort {
  std::size_t added_secrets;
  std::uint32_t added_answers;
  std::uint64_t halves;

  [[nodiscard]] std::uint64_t operator()(std::size_t secrets, std::uint32_t answers) const {
    // Beyond this, guesses are scored one at a time, so the number of answers no longer affects the effort.
    constexpr std::uint32_t most_answers = 4000;
    return (secrets + added_secrets) * (std::min(answers, most_answers) + added_answers) * halves / 2;
  }
};
constexpr BlockEffort counting_parts{.added_secrets = 3, .added_answers = 25, .halves = 1};
constexpr BlockEffort measuring_parts{.added_secrets = 25, .added_answers = 15, .halves = 3};

/// A set of up to this size is usually solved by guessing one of its candidates.
constexpr std::size_t most_usually_settled = 6;
/// A shortlist is scanned only if this many of the highest branching factors suffice. Beyond that, the list that
/// symmetry leaves is shorter.
constexpr int shortlisted_branchings = 4;
constexpr std::size_t most_secrets_per_sparse_part = 2;
/// The largest part of a good guess holds about the number of secrets divided by this.
constexpr std::size_t secrets_per_largest_part = 3;
/// A guess that competes with the best so far has a largest part at most an eighth larger.
constexpr std::size_t rival_margin = 8;
/// `list_best` first evaluates about this many candidates for each move that it must return.
constexpr std::size_t seeds_per_move = 4;

/// Returns whether good guesses leave such small parts that counting the parts tells as much as measuring them.
bool is_sparse(const Node& node) { return node.secrets.size() <= most_secrets_per_sparse_part * node.branching; }

std::size_t usual_reach(const Node& node) { return node.secrets.size() / secrets_per_largest_part; }

/// Returns a lower bound on the total of a guess with this branching factor. It follows from the fact that a part of m
/// secrets totals at least 2m - 1, and the win 0.
std::int32_t total_by_branching(const Node& node, int branching) {
  return static_cast<std::int32_t>(3 * node.size() - branching);
}

/// Implements Pruning::most_parts. The bound of `total_by_branching` is exact when no part has more than two secrets.
Bound bound_by_parts(const Node& node, CodeId guess, int parts, bool can_win) {
  const int branching = parts + (can_win ? 1 : 0);
  const bool pairs_at_most = parts == node.size() || (parts + 1 == node.size() && node.guesses_left >= 3);
  return {total_by_branching(node, branching), guess, static_cast<std::uint32_t>(branching), pairs_at_most};
}

}  // namespace

std::uint64_t effort_to_measure_block(std::size_t secrets, std::uint32_t answers) {
  return measuring_parts(secrets, answers);
}

void GuessPicker::load(const Node& node) {
  scanner_.watch(meter_.work());
  scanner_.load(node.secrets);
}

const GuessList& GuessPicker::guesses(Node& node) {
  const std::uint64_t before = context_->lists.guesses_laid_out();
  const GuessList& list = context_->guesses(node, StopPoller(meter_.work()));
  meter_.spend(effort_per_guess_laid_out * (context_->lists.guesses_laid_out() - before));
  return list;
}

/// Returns the effort of counting the parts that one block of guesses makes of this node.
std::uint64_t GuessPicker::effort_to_count(const Node& node) const {
  return counting_parts(node.secrets.size(), context_->answers);
}

std::uint64_t GuessPicker::effort_to_measure(const Node& node) const {
  return measuring_parts(node.secrets.size(), context_->answers);
}

/// Calls `scan(list, block)` on enough blocks to cover every guess that costs at most `limit`, up to symmetry. The cost
/// of a guess is the sum over its parts except the win. `scan` may lower `limit` as it goes.
template <typename Scan>
void GuessPicker::scan_within(Node& node, const PartCosts& costs, const Cost& limit, const Scan& scan) {
  const bool by_family = context_->options.uses(Pruning::families) && !context_->options.has_budget;
  const ColorFamilies* families =
      by_family ? context_->lists.families_for(node.secrets, node.symmetry(), StopPoller(meter_.work())) : nullptr;
  if (families) {
    queue_.load(*families, node.secrets, node.symmetry());
    queue_.rank_by_sum(costs, costs[1], limit);
    while (const GuessList* block = queue_.next(limit)) scan(*block, 0);
  } else {
    const GuessList& list = guesses(node);
    for (std::size_t block = 0; block < list.blocks(); ++block) scan(list, block);
  }
}

const PartCosts& GuessPicker::least_totals(const Node& node) {
  auto found = least_totals_.find(node.branching);
  if (found == least_totals_.end() || found->second.largest() < node.secrets.size()) {
    const SizeBound least = context_->size_bound(node.branching);
    // The table is oversized, so that it seldom has to be rebuilt.
    const std::size_t sizes = 2 * node.secrets.size() + 1;
    StopPoller poller(meter_.work());
    std::vector<Cost> totals{0};
    totals.reserve(sizes);
    while (totals.size() < sizes) {
      poller.tick(20);
      totals.push_back(context_->options.uses(Pruning::part_sizes) ? least(totals.size()) : 1);
    }
    found = least_totals_.insert_or_assign(node.branching, PartCosts(std::move(totals))).first;
  }
  return found->second;
}

ScoredMove GuessPicker::score_move(const Node& node, const PartCosts& least, CodeId guess,
                                   const PartSizes& parts) const {
  const PartCosts& estimates = context_->estimates;
  Cost score = parts.can_win ? -estimates[1] : 0;
  Cost lower = node.size() - (parts.can_win ? 1 : 0);
  std::size_t most = 0;
  for (const std::uint32_t size : parts.sizes) {
    score += estimates[size];
    lower += least[size];
    most = std::max<std::size_t>(most, size);
  }
  const bool useless = most == node.secrets.size();
  const bool too_slow = node.guesses_left != unlimited &&
                        static_cast<Cost>(most) > context_->size_bound(node.branching).capacity(node.guesses_left - 1);
  return {score, guess, static_cast<std::int32_t>(useless || too_slow ? unsolvable : lower)};
}

/// Implements Pruning::small_sets. The least possible total is 2n - 1, reached only by a candidate that tells all the
/// others apart. Failing that, a candidate that leaves a single pair totals 2n. Returns nothing if neither exists.
std::optional<Bound> GuessPicker::solve_small_set(const Node& node) {
  const std::size_t size = node.secrets.size();
  std::optional<Bound> one_pair;
  for (const CodeId guess : node.secrets) {
    meter_.spend(effort_per_lone_guess + effort_per_lone_score * size);
    const std::size_t parts = scanner_.splitter().parts(guess);
    if (parts + 1 < size || (parts < size && (one_pair || node.guesses_left < 3))) continue;
    const Bound bound{.lower = total_by_branching(node, static_cast<int>(parts) + 1), .guess = guess, .exact = true};
    if (parts == size) return bound;
    one_pair = bound;
  }
  return one_pair;
}

/// Returns the shortlist of the node's parent, or null if there is none or it is not ready.
Shortlist* GuessPicker::shortlist_for(const Node& node) {
  Shortlist* shortlist = node.parent ? node.parent->shortlist.get() : nullptr;
  if (!shortlist) return nullptr;
  const bool is_ready = shortlist->prepare(*context_, *node.parent, node, scanner_);
  load(node);
  return is_ready ? shortlist : nullptr;
}

/// Bounds a set by its branching factor. The bound's guess is the lowest one that reaches that factor.
Bound GuessPicker::most_parts(Node& node) {
  const GuessList& list = guesses(node);
  const int size = static_cast<int>(node.size());
  // With small_sets, the candidates have already been tried and none tells all the others apart, so the ceiling is
  // lower.
  const int ceiling =
      std::min(static_cast<int>(node.branching), size + (context_->options.uses(Pruning::small_sets) ? 0 : 1));
  Bound bound;
  int at_least = 1;
  for (std::size_t block = 0; block < list.blocks() && at_least <= ceiling; ++block) {
    meter_.spend(effort_to_count(node));
    scanner_.by_parts(list, block, at_least, [&](CodeId guess, int parts, bool can_win) {
      bound = bound_by_parts(node, guess, parts, can_win);
      at_least = static_cast<int>(bound.branching) + 1;
    });
  }
  return bound;
}

/// Computes the same bound as `most_parts(node)`, but scans only the top of the parent's shortlist.
Bound GuessPicker::most_parts(const Node& node, Shortlist& shortlist) {
  Bound bound;
  int branching = 0;
  for (std::size_t index = 0; const Shortlist::Block* block = shortlist.block(index, branching); ++index) {
    if (block->branching == branching && block->guesses.ids().front() > bound.guess) break;
    meter_.spend(effort_to_count(node));
    scanner_.by_parts(block->guesses, 0, branching, [&](CodeId guess, int parts, bool can_win) {
      if (parts + (can_win ? 1 : 0) == branching && guess > bound.guess) return;
      bound = bound_by_parts(node, guess, parts, can_win);
      branching = static_cast<int>(bound.branching);
    });
  }
  return bound;
}

/// Implements Pruning::part_sizes: returns the lowest total that SizeBound allows for any guess. The guess of
/// `by_parts` gives the first value to beat.
Cost GuessPicker::least_by_sizes(Node& node, const Bound& by_parts, Shortlist* shortlist) {
  const PartCosts& least = least_totals(node);
  Cost lowest = score_move(node, least, by_parts.guess, scanner_.splitter().sizes(by_parts.guess)).lower;
  Cost limit = lowest - node.size();
  Cost to_improve = limit - 1;
  const auto scan = [&](const GuessList& list, std::size_t block) {
    meter_.spend(effort_to_measure(node));
    scanner_.by_cost(list, block, least, usual_reach(node), limit, [&](CodeId other, const PartSizes& parts) {
      if (node.size() + least.sum(parts.sizes) - (parts.can_win ? 1 : 0) >= lowest) return;
      lowest = std::min<Cost>(lowest, score_move(node, least, other, parts).lower);
      limit = lowest - node.size();
      to_improve = limit - 1;
    });
  };
  // By `total_by_branching`, a guess needs at least this branching factor to beat `lowest`.
  const auto branching_needed = [&] { return static_cast<int>(3 * node.size() - lowest + 1); };
  if (shortlist && branching_needed() + shortlisted_branchings > static_cast<int>(by_parts.branching)) {
    for (std::size_t index = 0; lowest > by_parts.lower; ++index) {
      const Shortlist::Block* block = shortlist->block(index, branching_needed());
      if (!block) break;
      scan(block->guesses, 0);
    }
  } else {
    scan_within(node, least, to_improve, scan);
  }
  return lowest;
}

Bound GuessPicker::evaluate(Node& node, bool by_sizes) {
  const SearchOptions& options = context_->options;
  load(node);
  Shortlist* shortlist = node.secrets.size() > most_usually_settled ? shortlist_for(node) : nullptr;
  // With a shortlist, counting parts first is the faster way to learn that no candidate solves the set.
  Bound bound =
      shortlist ? most_parts(node, *shortlist) : Bound{.guess = node.secrets.front(), .branching = node.branching};
  if (options.uses(Pruning::small_sets) && node.secrets.size() <= bound.branching) {
    if (const std::optional<Bound> settled = solve_small_set(node)) return *settled;
  }
  if (!options.uses(Pruning::most_parts)) return bound;
  if (!shortlist) bound = most_parts(node);
  node.branching = bound.branching;
  if (by_sizes && !bound.exact && !is_sparse(node)) {
    bound.lower = static_cast<std::int32_t>(std::max<Cost>(bound.lower, least_by_sizes(node, bound, shortlist)));
  }
  return bound;
}

CodeId GuessPicker::first_move(Node& node, const Bound& evaluated) {
  if (is_sparse(node)) return evaluated.guess;
  list_best(node, 1, best_);
  return best_.empty() ? evaluated.guess : best_.front().guess;
}

void GuessPicker::list_below(Node& node, Cost beta, std::vector<ScoredMove>& moves) {
  const Symmetry& symmetry = node.symmetry();
  load(node);
  moves.clear();
  const auto offer = [&](const ScoredMove& offered) {
    // Which such guesses pass the filter depends on the machine, so they must cost no effort.
    if (offered.lower >= beta) return;
    meter_.spend(effort_per_move);
    if (symmetry.is_lowest(offered.guess)) moves.push_back(offered);
  };
  if (is_sparse(node) && context_->options.uses(Pruning::part_sizes)) {
    const GuessList& list = guesses(node);
    const int at_least = static_cast<int>(std::max<Cost>(3 * node.size() - beta + 1, 2));
    for (std::size_t block = 0; block < list.blocks(); ++block) {
      meter_.spend(effort_to_count(node));
      scanner_.by_parts(list, block, at_least, [&](CodeId guess, int parts, bool can_win) {
        const std::int32_t lower = total_by_branching(node, parts + (can_win ? 1 : 0));
        offer({lower, guess, lower});
      });
    }
  } else {
    const PartCosts& least = least_totals(node);
    scan_within(node, least, beta - node.size() - 1, [&](const GuessList& list, std::size_t block) {
      meter_.spend(effort_to_measure(node));
      scanner_.by_cost(list, block, least, usual_reach(node), beta - node.size(),
                       [&](CodeId guess, const PartSizes& parts) { offer(score_move(node, least, guess, parts)); });
    });
  }
  std::sort(moves.begin(), moves.end());
  const auto same = [](const ScoredMove& a, const ScoredMove& b) { return a.guess == b.guess; };
  moves.erase(std::unique(moves.begin(), moves.end(), same), moves.end());
}

void GuessPicker::list_best(Node& node, std::size_t width, std::vector<ScoredMove>& moves) {
  const PartCosts& estimates = context_->estimates;
  const PartCosts& least = least_totals(node);
  load(node);
  moves.clear();
  Cost worst = std::numeric_limits<Cost>::max() / 2;  // the highest score that can still enter the list
  Cost limit = worst;
  std::size_t reach = usual_reach(node);
  const auto offer = [&](CodeId guess, const PartSizes& parts) {
    if (estimates.sum(parts.sizes) - (parts.can_win ? estimates[1] : 0) > worst) return;
    const ScoredMove offered = score_move(node, least, guess, parts);
    if (offered.lower >= unsolvable) return;
    const auto place = std::lower_bound(moves.begin(), moves.end(), ScoredMove{offered.score, 0, 0});
    if (place != moves.end() && place->score == offered.score) {
      *place = std::min(*place, offered);
      return;
    }
    if (place == moves.begin()) reach = parts.largest() * (rival_margin + 1) / rival_margin;
    moves.insert(place, offered);
    if (moves.size() > width) moves.pop_back();
    if (moves.size() == width) limit = (worst = moves.back().score) + estimates[1];
  };
  // The lowest guesses are poor and would leave the filter too loose, so a few candidates are offered first.
  for (std::size_t i = 0; i < node.secrets.size(); i += 1 + node.secrets.size() / (seeds_per_move * width)) {
    offer(node.secrets[i], scanner_.splitter().sizes(node.secrets[i]));
  }
  scan_within(node, estimates, worst, [&](const GuessList& list, std::size_t block) {
    meter_.spend(effort_to_measure(node));
    scanner_.by_cost(list, block, estimates, reach, limit, offer);
  });
}

}  // namespace mastermind
