#include "mastermind/search/worst_case_search.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "mastermind/base/parallel.hpp"
#include "mastermind/search/proof_log.hpp"

namespace mastermind {
namespace {

// These constants affect the speed of a proof, never its result.

/// The widths at which narrow searches try to shorten the best strategy by one guess, before any proof.
constexpr std::array widths_to_gain_a_guess{1, 4};
/// The widths tried at each limit before the exhaustive search, which is slow to refute guesses that nearly work.
constexpr std::array widths_before_a_proof{16, 64};
/// With fewer guesses left, a set is decided too quickly to be worth several threads, or several parts of a
/// certificate.
constexpr int fewest_guesses_for_threads = 4;

/// For `opening` to win within `limit`, each of its parts must take fewer guesses than the value returned.
Cost too_many_for_a_part(const Opening& opening, Cost limit) { return opening.is_played ? limit + 1 : limit; }

/// Returns the largest part of `opening` that has no plan short enough for `limit`. Returns nothing if the opening
/// already meets the limit, or is proven unable to.
std::optional<OpeningSearch::Target> next_target(Opening& opening, Cost limit) {
  if (opening.lower() > limit) return std::nullopt;
  const Cost below = too_many_for_a_part(opening, limit);
  for (SubPosition& part : opening.parts) {
    if (part.result.total >= below) return OpeningSearch::Target{&part, below};
  }
  return std::nullopt;
}

}  // namespace

WorstCaseSearch::WorstCaseSearch(const Board& board, const SearchStart& start, const SearchOptions& options, Work work)
    : OpeningSearch(board, start, options, std::move(work)) {
  if (options.uses(Pruning::families) && !start.consistent && ColorFamilies::suit(board.rules())) {
    families_.emplace(board, work_);
  }
  workers_.assign(thread_count(work_.threads), DepthLimitedSearcher(context_, families_ ? &*families_ : nullptr));
  current_item_.resize(workers_.size());
  worker_works_.resize(workers_.size());
  for (std::size_t worker = 0; worker < workers_.size(); ++worker) {
    worker_works_[worker].stop = [this, worker] {
      return first_found_ < current_item_[worker] || work_.stop_requested();
    };
    workers_[worker].meter().watch(&worker_works_[worker]);
  }
}

Node WorstCaseSearch::node_within(const SubPosition& position, Cost guesses) {
  Node node = node_of(position);
  node.guesses_left = Node::binding_limit(guesses, node.secrets);
  return node;
}

std::optional<std::size_t> WorstCaseSearch::find_first(std::size_t items,
                                                       const std::function<bool(std::size_t, int)>& test) {
  std::mutex mutex;
  first_found_ = items;
  parallel_for(work_.threads, items, [&](std::size_t item, int worker) {
    current_item_[worker] = item;
    try {
      if (first_found_ < item || !test(item, worker)) return;
    } catch (const Stopped&) {
      if (first_found_ < item) return;
      throw;
    }
    const std::lock_guard lock(mutex);
    first_found_ = std::min<std::size_t>(first_found_, item);
  });
  std::fill(current_item_.begin(), current_item_.end(), 0);
  return first_found_ < items ? std::optional<std::size_t>(first_found_) : std::nullopt;
}

/// Searches the parts of `opening` at this width, and returns whether it now wins every game within `limit`.
bool WorstCaseSearch::reach(Opening& opening, Cost limit, int width) {
  if (opening.lower() > limit) return false;
  const Cost below = too_many_for_a_part(opening, limit);
  std::vector<std::optional<Plan>> plans(opening.parts.size());
  const std::optional<std::size_t> failure = find_first(opening.parts.size(), [&](std::size_t index, int worker) {
    if (opening.parts[index].result.total < below) return false;
    Node node = node_within(opening.parts[index], below - 1);
    const std::optional<CodeId> guess = workers_[worker].solve(node, width);
    if (guess) plans[index] = workers_[worker].plan(node, *guess, width);
    return !guess;
  });
  // Plans after the first failure are dropped, because which of them exist depends on the timing of the threads.
  for (std::size_t index = 0; index < failure.value_or(plans.size()); ++index) {
    if (!plans[index]) continue;
    SubPosition& part = opening.parts[index];
    adopt(part, std::move(*plans[index]));
    part.result.width = std::max(part.result.width, width);
    finished_(part);
  }
  return opening.total() <= limit;
}

bool WorstCaseSearch::reach(Cost limit, int width) {
  return std::any_of(openings_.begin(), openings_.end(),
                     [&](Opening& opening) { return reach(opening, limit, width); });
}

void WorstCaseSearch::prepare_proof() {
  // Limits are tried upwards: one that is too low fails at once, whereas each that is too high costs a whole strategy.
  for (Cost limit = lower_bound(); limit < leader().total(); ++limit) reach(openings_.front(), limit, 1);
  for (const int width : widths_to_gain_a_guess) {
    for (bool gains = true; gains;) gains = reach(leader().total() - 1, width);
  }
}

std::vector<OpeningSearch::Target> WorstCaseSearch::to_prove() {
  std::vector<Target> targets;
  for (Opening& opening : openings_) {
    if (const auto target = next_target(opening, leader().total() - 1)) targets.push_back(*target);
  }
  return targets;
}

/// Returns a guess that wins in time, with the guesses divided among threads. If there is none, `why_not` receives a
/// part of the certificate for each refuted guess.
std::optional<CodeId> WorstCaseSearch::decide_in_parallel(Node& node, std::string& why_not) {
  const std::vector<CodeId> guesses = workers_.front().feasible_guesses(node, exhaustive);
  node.symmetry();
  std::vector<Node> nodes(workers_.size(), node);
  std::vector<std::string> refutations(guesses.size());
  std::atomic<std::size_t> done = 0;
  const std::optional<std::size_t> winner = find_first(guesses.size(), [&](std::size_t index, int worker) {
    const bool wins = workers_[worker].wins_with(nodes[worker], guesses[index], exhaustive, &refutations[index]);
    work_.report(share_done_ + share_ * static_cast<double>(++done) / static_cast<double>(guesses.size()));
    return wins;
  });
  if (winner) return guesses[*winner];
  for (std::string& refutation : refutations) why_not += std::exchange(refutation, {});
  const ProofLog log(context_, node);
  context_.store(node, exhaustive, {unsolvable}, true);
  why_not += log.text();
  return std::nullopt;
}

void WorstCaseSearch::prove(const Target& target) {
  SearchResult& result = target.position->result;
  const Cost below = std::min(target.below, result.total);
  if (result.lower >= below) return;
  current_item_.front() = 0;  // an exception may have left `find_first` before it reset this
  Node node = node_within(*target.position, below - 1);
  std::optional<CodeId> guess;
  std::string why_not;
  if (node.guesses_left >= fewest_guesses_for_threads && node.guesses_left != unlimited) {
    guess = decide_in_parallel(node, why_not);
  } else {
    const ProofLog log(context_, node);
    guess = workers_.front().solve(node, exhaustive);
    why_not = log.text();
  }
  if (guess) {
    adopt(*target.position, workers_.front().plan(node, *guess, exhaustive));
    if (result.total >= below) throw std::logic_error("a plan does not keep to the limit that its search met");
  } else {
    result.merge({.lower = below, .proof = std::move(why_not)});
  }
  finished_(*target.position);
}

void WorstCaseSearch::prove_all() {
  share_ = 1 / static_cast<double>(openings_.size());
  for (Cost limit = lower_bound(); limit < leader().total(); ++limit) {
    const auto reaches = [&](int width) { return reach(openings_.front(), limit, width); };
    if (std::any_of(widths_before_a_proof.begin(), widths_before_a_proof.end(), reaches)) return;
    share_done_ = 0;
    for (Opening& opening : openings_) {
      while (const std::optional<Target> target = next_target(opening, limit)) prove(*target);
      if (opening.total() <= limit) return;
      share_done_ += share_;
    }
  }
}

}  // namespace mastermind
