#include "mastermind/coach/outlook.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "mastermind/coach/evidence.hpp"
#include "mastermind/kernel/splitter.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/search/position_search.hpp"
#include "mastermind/strategy/guess_lists.hpp"

namespace mastermind {
namespace {

constexpr std::size_t most_runners_up = 4;
constexpr std::size_t most_pairs_scored = 100'000'000;
constexpr std::size_t most_sampled_pairs = 200'000;  // lower, because samples are scored with the slow plain scorer
constexpr std::size_t most_guesses_evaluated = 40'000;
constexpr std::size_t most_guesses_sampled = 100;
constexpr std::size_t most_guesses_searched = 12;

Outlook outlook_from(const Code& guess, bool can_win, PartSizes parts) {
  Outlook outlook{guess, can_win};
  double codes = 0;
  for (const double size : parts.sizes) {
    if (size == 0) continue;
    ++outlook.answers;
    codes += size;
    outlook.average += size * size;
    outlook.worst = std::max(outlook.worst, size);
    if (size > 1) outlook.bits -= size * std::log2(size);
  }
  outlook.average = (outlook.average - static_cast<double>(parts.can_win)) / codes;
  // Rounded, so that equal splits tie exactly.
  outlook.bits = std::round((outlook.bits / codes + std::log2(codes)) * 1e9) / 1e9;
  if (parts.can_win && codes == 1) outlook.worst = 0;
  return outlook;
}

auto outlook_rank(Strategy strategy, const Outlook& outlook) {
  double measure = outlook.average;
  if (strategy == Strategy::knuth) measure = outlook.worst;
  if (strategy == Strategy::most_parts) measure = -outlook.answers;
  if (strategy == Strategy::entropy) measure = -outlook.bits;
  return std::tuple(!outlook.guesses, outlook.guesses.value_or(0), measure, !outlook.can_win, outlook.average,
                    outlook.guess);
}

void sort_outlooks(Strategy strategy, std::vector<Outlook>& outlooks) {
  std::sort(outlooks.begin(), outlooks.end(),
            [&](const Outlook& a, const Outlook& b) { return outlook_rank(strategy, a) < outlook_rank(strategy, b); });
}

/// Keeps the best few guesses that can win, and the best few that cannot. `outlooks` must be sorted, best first.
std::vector<Outlook> shortlist_of(const Outlook& chosen, const std::vector<Outlook>& outlooks, std::size_t codes) {
  const auto figures = [](const Outlook& of) { return std::tie(of.can_win, of.answers, of.average, of.worst); };
  std::vector<Outlook> kept;
  std::array<std::size_t, 2> places{most_runners_up, most_guesses_searched};
  for (const Outlook& outlook : outlooks) {
    const auto mirrors = [&](const Outlook& other) { return figures(other) == figures(outlook); };
    std::size_t& room = places.at(static_cast<std::size_t>(outlook.can_win));
    if (room == 0 || outlook.guess == chosen.guess || outlook.answers < 2) continue;
    // A guess with the same figures as another is dropped, unless it can win and few codes are left.
    const bool is_new = !mirrors(chosen) && std::none_of(kept.begin(), kept.end(), mirrors);
    if (!is_new && (!outlook.can_win || codes > most_guesses_searched)) continue;
    kept.push_back(outlook);
    --room;
  }
  return kept;
}

Comparison comparison_of(const Outlook& chosen, std::vector<Outlook> others) {
  Comparison comparison{chosen};
  const auto winner = std::find_if(others.begin(), others.end(), [](const Outlook& other) { return other.can_win; });
  if (!chosen.can_win && winner != others.end()) comparison.rival = *winner;
  others.resize(std::min(others.size(), most_runners_up));
  if (comparison.rival && std::none_of(others.begin(), others.end(), [](const Outlook& o) { return o.can_win; })) {
    others.back() = *comparison.rival;
  }
  comparison.runners_up = std::move(others);
  return comparison;
}

/// Returns all the distinct guesses if evaluating them is quick, and otherwise a random selection.
std::vector<CodeId> guesses_to_evaluate(const Board& board, const Position& position, bool consistent, Depth depth,
                                        const Work& work) {
  const std::vector<CodeId>& codes = position.candidates;
  const std::size_t pairs = most_pairs_scored / (depth == Depth::full ? 1 : 4);
  const std::size_t room = std::clamp<std::size_t>(pairs / codes.size(), 8, most_guesses_evaluated);
  if (board.guess_count() <= 8 * most_guesses_evaluated) {
    const auto list = GuessLists(board, consistent).for_position(codes, position.symmetry, work);
    if (list->ids().size() <= room) return {list->ids().begin(), list->ids().end()};
  }
  Random random(0);
  std::vector<CodeId> drawn;
  for (std::size_t i = 0; i < room; ++i) {
    const bool any = !consistent && i % 2 == 1;
    drawn.push_back(any ? static_cast<CodeId>(random.below(board.guess_count())) : codes[random.below(codes.size())]);
  }
  std::sort(drawn.begin(), drawn.end());
  drawn.erase(std::unique(drawn.begin(), drawn.end()), drawn.end());
  return drawn;
}

/// Fills in Outlook::guesses for each outlook in turn, until a search fails to finish within the budget.
void search_outlooks(const Board& board, const Position& position, bool consistent, const Work& work, Depth depth,
                     const std::vector<Outlook*>& outlooks) {
  const std::uint64_t comparison_budget =
      depth == Depth::full ? 6 * PositionSearch::move_budget : PositionSearch::move_budget / 4;
  PositionSearch search(board, consistent, position.candidates.size());
  Splitter splitter(board);
  splitter.load(position.candidates);
  Partition partition;
  for (Outlook* outlook : outlooks) {
    const CodeId guess = board.id(outlook->guess);
    splitter.split(guess, partition);
    double total = 0;
    for (const Part& part : partition.parts) {
      if (search.spent() >= comparison_budget) return;
      const Assessment best = search.assess({position, guess, part.secrets}, comparison_budget - search.spent(), work);
      if (!best.exact) return;
      total += static_cast<double>(best.total);
    }
    outlook->guesses = 1 + total / static_cast<double>(position.candidates.size());
  }
}

}  // namespace

Comparison compare_guesses(const Board& board, const Position& position, const Move& move, const PlayerOptions& options,
                           const Work& work, Depth depth) {
  Splitter splitter(board);
  splitter.load(position.candidates);
  const auto evaluate = [&](CodeId guess) {
    const PartSizes parts = splitter.sizes(guess);
    return outlook_from(board.code(guess), parts.can_win, parts);
  };
  Outlook chosen = evaluate(board.id(move.guess));
  if (position.candidates.size() == 1 && chosen.can_win) return {chosen};
  std::vector<Outlook> others;
  try {
    splitter.watch(&work);
    for (const CodeId guess : guesses_to_evaluate(board, position, options.consistent, depth, work)) {
      others.push_back(evaluate(guess));
    }
  } catch (const Stopped&) {
    // The guesses evaluated so far are the lowest ones, which are poor, so they must not be shown as runners-up.
    return {chosen};
  }
  sort_outlooks(options.strategy, others);
  others = shortlist_of(chosen, others, position.candidates.size());

  if (move.proven) {
    std::vector<Outlook*> searched{&chosen};
    for (Outlook& other : others) searched.push_back(&other);
    try {
      search_outlooks(board, position, options.consistent, work, depth, searched);
    } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): the other figures are valid without `guesses`
    }
    sort_outlooks(options.strategy, others);
  }
  return comparison_of(chosen, std::move(others));
}

Comparison compare_guesses(const Rules& rules, std::span<const Row> rows, std::span<const Code> sample,
                           double remaining, const Code& guess, Strategy strategy, const Work& work) {
  const double scale = remaining / static_cast<double>(sample.size());
  const auto evaluate = [&](const Code& tried) {
    std::map<Feedback, std::uint32_t> tally;
    for (const Code& secret : sample) {
      // A guess drawn from the sample is skipped as a secret, or it would be credited with one answer too many.
      if (scale == 1 || secret != tried) ++tally[score(rules.feedback, secret, tried)];
    }
    std::vector<std::uint32_t> sizes;
    for (const auto& [answer, size] : tally) sizes.push_back(size);
    if (sizes.empty()) sizes.push_back(1);
    const bool can_win = could_be_secret(rules, tried, rows);
    Outlook outlook = outlook_from(tried, can_win, {sizes, can_win && scale == 1});
    outlook.average *= scale;
    outlook.worst *= scale;
    return outlook;
  };
  const Outlook chosen = evaluate(guess);
  std::vector<Outlook> others;
  const std::size_t room = std::min({sample.size(), most_guesses_sampled, most_sampled_pairs / sample.size() + 1});
  for (const Code& code : sample.first(room)) {
    others.push_back(evaluate(code));
    if (others.size() >= most_runners_up && work.stop_requested()) break;
  }
  sort_outlooks(strategy, others);
  return comparison_of(chosen, shortlist_of(chosen, others, sample.size()));
}

}  // namespace mastermind
