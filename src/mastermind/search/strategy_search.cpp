#include "mastermind/search/strategy_search.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "mastermind/base/parallel.hpp"
#include "mastermind/search/proof_log.hpp"

namespace mastermind {
namespace {

// No constant here can affect a proof, which ends by solving exactly every opening that could still be best. Those used
// by `to_widen` and `search_narrower` can change the total that lookahead reaches.

/// When all targets are set at once, only this fraction of an opening's slack is shared among its parts (see
/// `target_of`).
constexpr double room_handed_out = 0.8;

/// Lookahead keeps an opening while it trails the best by at most this many guesses, plus one of the two margins below.
constexpr Cost tolerated_guesses = 10;
/// Before any search, the extra margin is the opening's estimate divided by this.
constexpr Cost estimate_tolerance = 100;
/// Once the openings have been searched, the extra margin is `best total / (total_tolerance * width)`. It shrinks as
/// the width grows, since wider searches have less to gain.
constexpr Cost total_tolerance = 250;

/// Each search of `search_narrower` is this many times wider than the one before.
constexpr int widening_ratio = 4;

/// A proof first aims below the best total by a shortfall, in thousandths, that shrinks each round. A stopped search
/// thus has a useful bound to report. All these rounds cost little compared with the last, and fill the cache for it.
constexpr Cost first_shortfall = 150;
constexpr Cost shortfall_step = 5;
/// Under a deadline, lookahead widens between rounds until it has had the total effort divided by this.
constexpr std::uint64_t effort_per_lookahead = 10;
/// A smaller set is proven before anyone would stop the search, so it skips the rounds of `raise_bounds`.
constexpr Cost fewest_worth_rounds = 2500;

/// The progress bar assumes that a proof's time grows as the set's size to this power.
constexpr int proof_growth = 3;

/// Returns the bound to prove for part `index`, so that together the parts show `opening` to be no better than
/// `incumbent`. The slack is how far the opening's plans exceed `incumbent`. It goes mostly to the large parts, whose
/// proofs it shortens most. With `smaller_are_done`, the smaller parts count at their proven bounds; otherwise some
/// slack is held back in case a plan turns out not to be optimal.
Cost target_of(const Opening& opening, std::size_t index, Cost incumbent, bool smaller_are_done) {
  const auto weight = [](const SubPosition& part) {
    return static_cast<double>(part.secrets.size()) * static_cast<double>(part.secrets.size());
  };
  if (opening.is_played) return incumbent;
  Cost room = opening.secrets - incumbent;
  double weights = 0;
  for (std::size_t i = 0; i < opening.parts.size(); ++i) {
    const SubPosition& part = opening.parts[i];
    const bool done = smaller_are_done && i > index;
    room += part.copies() * (done ? part.result.lower : part.result.total);
    if (!done) weights += weight(part) * static_cast<double>(part.copies());
  }
  const SubPosition& part = opening.parts[index];
  if (room <= 0 || opening.total() == unsolvable) return part.result.total;
  const double kept = smaller_are_done ? 1 : room_handed_out;
  return part.result.total - static_cast<Cost>(kept * static_cast<double>(room) * weight(part) / weights);
}

}  // namespace

StrategySearch::StrategySearch(const Board& board, const SearchStart& start, const SearchOptions& options, Work work)
    : OpeningSearch(board, start, options, std::move(work)), main_searcher_(context_) {
  main_searcher_.meter().watch(&work_);
  workers_.assign(thread_count(work_.threads), main_searcher_);
}

StrategySearch::StrategySearch(const Board& board, bool consistent, const std::optional<Code>& first,
                               const SearchOptions& options, Work work)
    : StrategySearch(board, {.position = Position(board), .first = first, .consistent = consistent}, options,
                     std::move(work)) {}

std::uint64_t StrategySearch::effort() {
  std::uint64_t spent = main_searcher_.meter().spent();
  for (Searcher& searcher : workers_) spent += searcher.meter().spent();
  return spent;
}

std::uint64_t StrategySearch::guesses_tried() const {
  std::uint64_t tried = main_searcher_.guesses_tried();
  for (const Searcher& searcher : workers_) tried += searcher.guesses_tried();
  return tried;
}

std::vector<SubPosition*> StrategySearch::to_widen(int width, const std::function<bool(const Opening&)>& wanted) {
  std::vector<Opening*> running;
  for (Opening& opening : openings_) {
    if (wanted(opening) && opening.lower() < unsolvable) running.push_back(&opening);
  }
  std::stable_sort(running.begin(), running.end(),
                   [](const Opening* a, const Opening* b) { return a->total() < b->total(); });
  std::vector<SubPosition*> positions;
  for (Opening* opening : running) {
    for (SubPosition& part : opening->parts) {
      if (part.result.width < width && !part.result.solved()) positions.push_back(&part);
    }
  }
  return positions;
}

std::vector<SubPosition*> StrategySearch::to_widen(int width) {
  // An opening drops out once it trails by more than a wider search is likely to make up.
  const Cost best = leader().total();
  return to_widen(width, [&](const Opening& opening) {
    if (best == unsolvable && width > 1) return true;
    if (width > 1) return opening.total() - best <= tolerated_guesses + best / (total_tolerance * width);
    return opening.estimate - openings_.front().estimate <=
           tolerated_guesses * estimate_unit + opening.estimate / estimate_tolerance;
  });
}

void StrategySearch::search_narrower(int width) {
  const int narrower = width / widening_ratio;
  if (narrower > 1) search_narrower(narrower);
  if (width > 1) widen_to(std::max(narrower, 1));
}

void StrategySearch::prepare_proof() {
  widen_to(1);
  widen(to_widen(1, [](const Opening& /*opening*/) { return true; }), 1);
  widen_to(default_width);
}

void StrategySearch::widen(std::span<SubPosition* const> positions, int width, bool last) {
  double secrets = 0;
  for (const SubPosition* position : positions) secrets += static_cast<double>(position->secrets.size());
  std::atomic<std::size_t> done = 0;
  parallel_for(work_.threads, positions.size(), [&](std::size_t item, int worker) {
    if (work_.stop_requested()) throw Stopped();
    SubPosition& position = *positions[item];
    Node node = node_of(position);
    if (workers_[worker].solve(node, width, position.result.total).lower < position.result.total) {
      adopt(position, plan_of(workers_[worker], context_.board, node, width));
    }
    position.result.width = width;
    finished_(position);
    if (last) work_.report(static_cast<double>(done += position.secrets.size()) / secrets);
  });
}

std::vector<StrategySearch::Target> StrategySearch::to_prove() {
  const Cost incumbent = leader().total();
  std::vector<Target> targets;
  for (Opening& opening : openings_) {
    for (std::size_t i = 0; i < opening.parts.size() && opening.lower() < incumbent; ++i) {
      poller_.tick(10 * opening.parts.size());
      const Cost below = target_of(opening, i, incumbent, false);
      if (opening.parts[i].result.lower < below) targets.push_back({&opening.parts[i], below});
    }
  }
  return targets;
}

void StrategySearch::prove(const Target& target) {
  SearchResult& result = target.position->result;
  const Cost below = std::min(target.below, result.total);
  if (result.lower >= below) return;
  Node node = node_of(*target.position);
  ProofLog log(context_, node);
  const Bound bound = main_searcher_.solve(node, exhaustive, below, workers_);
  result.merge({.lower = bound.lower, .proof = log.text()});
  // The search may find an exact total at or above the target. Its plan is then left for a later target to extract.
  if (bound.lower < below) {
    adopt(*target.position, plan_of(main_searcher_, context_.board, node, exhaustive));
    if (!result.solved()) throw std::logic_error("a plan does not reach the total that its search found");
  }
  finished_(*target.position);
}

void StrategySearch::raise_bounds() {
  int width = default_width;
  std::uint64_t lookahead_effort = effort();
  for (Cost shortfall = first_shortfall; shortfall > 0; shortfall -= shortfall_step) {
    const Cost goal = leader().total() - leader().total() * shortfall / 1000;
    for (Opening& opening : openings_) {
      for (std::size_t i = opening.parts.size(); i-- > 0 && opening.lower() < goal;) {
        poller_.tick(10 * opening.parts.size());
        prove({&opening.parts[i], target_of(opening, i, goal, true)});
      }
    }
    // Under a deadline the proof may not finish, so some effort also goes into improving the strategy.
    while (work_.has_deadline && width < widest_useful && lookahead_effort * effort_per_lookahead < effort()) {
      const std::uint64_t before = effort();
      width = wider_than(width);
      widen_to(width);
      lookahead_effort += effort() - before;
    }
  }
}

void StrategySearch::prove_all() {
  std::stable_sort(openings_.begin(), openings_.end(),
                   [](const Opening& a, const Opening& b) { return a.total() < b.total(); });
  if (root_.size() >= fewest_worth_rounds && leader().total() < unsolvable) raise_bounds();
  const auto work_left = [&] {
    double left = 0;
    for (const Target& target : to_prove()) left += std::pow(target.position->secrets.size(), proof_growth);
    return left;
  };
  const double all_work = work_left();
  for (Opening& opening : openings_) {
    // The first pass assumes that the plans are nearly optimal. If they are not, the second solves every part exactly.
    for (const bool outright : {false, true}) {
      for (std::size_t i = opening.parts.size(); i-- > 0 && opening.lower() < leader().total();) {
        poller_.tick(10 * opening.parts.size() * openings_.size());
        prove({&opening.parts[i], outright ? unsolvable : target_of(opening, i, leader().total(), true)});
        if (work_.progress) work_.report(std::max(1 - work_left() / (all_work + 1), 0.0));
      }
    }
  }
}

}  // namespace mastermind
