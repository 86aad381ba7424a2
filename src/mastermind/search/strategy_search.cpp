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

// No constant here can affect a proof, which ends by solving outright every opening that could still lead. Those of
// `to_widen` and `search_narrower` can change the total that lookahead reaches.

/// The part of the room left by an opening's plans that is handed out as targets, if they are all set at once.
constexpr double room_handed_out = 0.8;

/// An opening stays in the running while it trails by no more than these guesses, plus a fraction of the total:
constexpr Cost tolerated_guesses = 10;
/// one in so many of its estimate, before any search,
constexpr Cost estimate_tolerance = 100;
/// and after that one in so many times the width, since a wider search has less left to gain.
constexpr Cost total_tolerance = 250;

/// Each search of an search_narrower is this many times wider than the last.
constexpr int widening_ratio = 4;

/// So that a stopped search has a bound to show, a proof first aims short of the best total, by fewer thousandths
/// each time. All those rounds together cost little beside the last, and leave it much in the cache.
constexpr Cost first_shortfall = 150;
constexpr Cost shortfall_step = 5;
/// Between rounds, lookahead widens until it has had one part in so many of the effort.
constexpr std::uint64_t effort_per_lookahead = 10;
/// A set this small is proven before anyone would stop it.
constexpr Cost fewest_worth_rounds = 2500;

/// For the progress bar: a proof grows about as this power of the set.
constexpr int proof_growth = 3;

/// What each open part of `opening` must total at least, for the whole to be no better than `incumbent`. The room
/// that its plans leave goes mostly to the large parts, whose proofs it shortens most. Either parts are searched
/// from the smallest up, or some room is held back for the plans that turn out not to be best.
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
      lookout_.pass(10 * opening.parts.size());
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
  // A total found by the way, without its plan, is left for a later target to fetch.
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
        lookout_.pass(10 * opening.parts.size());
        prove({&opening.parts[i], target_of(opening, i, goal, true)});
      }
    }
    // Against a clock, the strategy must improve too.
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
    // The first pass counts on the plans being nearly best. If they are not, the second solves every part outright.
    for (const bool outright : {false, true}) {
      for (std::size_t i = opening.parts.size(); i-- > 0 && opening.lower() < leader().total();) {
        lookout_.pass(10 * opening.parts.size() * openings_.size());
        prove({&opening.parts[i], outright ? unsolvable : target_of(opening, i, leader().total(), true)});
        if (work_.progress) work_.report(std::max(1 - work_left() / (all_work + 1), 0.0));
      }
    }
  }
}

}  // namespace mastermind
