#include "mastermind/search/openings.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

Cost least_by_size(const SearchContext& context, const Node& node) {
  if (context.options.objective == Objective::total) return context.bound_by_size(node).lower;
  return context.size_bound(node.branching).least_worst(node.secrets.size());
}

/// `splitter` must be loaded with the secrets of `root`.
Opening make_opening(SearchContext& context, Node& root, Splitter& splitter, CodeId guess_id) {
  const Board& board = context.board;
  const Code guess = board.code(guess_id);
  std::vector<Renaming> renamings{Renaming::identity()};
  if (context.options.uses(Pruning::mirrors)) {
    const std::vector<Renaming> others = root.symmetry().renamings_keeping(guess);
    renamings.insert(renamings.end(), others.begin(), others.end());
  }
  Partition partition;
  splitter.split(guess_id, partition);

  Opening opening{guess_id, 0, root.size(), {}, context.options.objective};
  std::set<Feedback> covered;
  for (const Part& part : partition.parts) {
    splitter.poller().tick(500 + 2 * part.secrets.size() + 100 * renamings.size());
    opening.estimate += context.estimates[part.secrets.size()];
    SubPosition position{{guess, board.feedback(part.answer)}, {part.secrets.begin(), part.secrets.end()}, {}};
    for (const Renaming& renaming : renamings) {
      const Feedback image = score(board.rules().feedback, renaming(board.code(part.secrets.front())), guess);
      if (covered.insert(image).second) position.images.push_back(renaming);
    }
    position.result.lower = least_by_size(context, root.child(guess_id, part.secrets));
    if (!position.images.empty()) opening.parts.push_back(std::move(position));
  }
  opening.parts.shrink_to_fit();
  std::stable_sort(opening.parts.begin(), opening.parts.end(), [&](const SubPosition& a, const SubPosition& b) {
    splitter.poller().tick(30);
    return a.secrets.size() > b.secrets.size();
  });
  return opening;
}

}  // namespace

void SearchResult::merge(SearchResult other) {
  const SearchResult& bounded = other.lower > lower ? other : *this;
  if (const Cost reached = std::min(total, other.total); reached < bounded.lower) {
    const Message clash = Message("search.bound_beaten").with("lower", bounded.lower).with("total", reached);
    if (bounded.work_file.empty()) throw std::logic_error(clash.in(Language::english));
    throw Error(Message("search.work_false").with("name", bounded.work_file).with("cause", clash));
  }
  width = std::max(width, other.width);
  unconfirmed = std::max(unconfirmed, other.unconfirmed);
  if (other.lower > lower) {
    lower = other.lower;
    proof = std::move(other.proof);
    work_file = std::move(other.work_file);
  }
  if (other.total < total) {
    total = other.total;
    plan = std::move(other.plan);
  }
}

Cost Opening::sum(Cost SearchResult::* member) const {
  if (is_played) return parts.front().result.*member;
  Cost all = secrets;
  Cost longest = 0;
  for (const SubPosition& part : parts) {
    all += part.copies() * part.result.*member;
    longest = std::max(longest, part.result.*member);
  }
  return std::min(objective == Objective::total ? all : 1 + longest, unsolvable);
}

StrategyNode Opening::strategy(const Board& board) const {
  if (is_played) return unfold_plan(board, parts[0].secrets, parts[0].result.plan, Renaming::identity());
  StrategyNode root{board.code(guess)};
  for (const SubPosition& part : parts) {
    for (const Renaming& renaming : part.images) {
      root.next.push_back({score(board.rules().feedback, renaming(board.code(part.secrets.front())), root.guess),
                           unfold_plan(board, part.secrets, part.result.plan, renaming)});
    }
  }
  sort_branches(root);
  return root;
}

std::vector<Opening> list_openings(SearchContext& context, Node& root, const std::optional<Code>& only,
                                   StopPoller poller) {
  Splitter splitter(context.board, poller);
  splitter.load(root.secrets);
  if (only) return {make_opening(context, root, splitter, context.board.id(*only))};
  std::vector<Opening> openings;
  for (const CodeId guess : context.guesses(root, poller).ids()) {
    if (!root.symmetry().is_lowest(guess)) continue;
    Opening opening = make_opening(context, root, splitter, guess);
    if (opening.parts.front().secrets.size() < root.secrets.size()) openings.push_back(std::move(opening));
  }
  std::stable_sort(openings.begin(), openings.end(),
                   [](const Opening& a, const Opening& b) { return a.estimate < b.estimate; });
  return openings;
}

Opening played_opening(const SearchContext& context, const Node& root, const Row& last) {
  const SubPosition position{
      last, {root.secrets.begin(), root.secrets.end()}, {Renaming::identity()}, {least_by_size(context, root)}};
  return {context.board.id(last.guess), 0, root.size(), {position}, context.options.objective, true};
}

}  // namespace mastermind
