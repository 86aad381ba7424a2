#include "mastermind/coach/evil.hpp"

#include <algorithm>
#include <map>

#include "mastermind/kernel/splitter.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/sampling/consistent_search.hpp"
#include "mastermind/search/position_search.hpp"

namespace mastermind {
namespace {

/// The effort allowed for searching each part. It is small enough that a handful of parts cause no noticeable delay.
constexpr std::uint64_t evil_budget = 3 * PositionSearch::move_budget;
constexpr std::size_t most_evil_rivals = 6;
/// A limit on codes times guesses. Beyond it, one scan of all guesses exceeds the budget, so no proof could finish.
constexpr std::uint64_t most_evil_pairs = 10'000'000;

/// Returns the answer whose part needs the most guesses on average; ties go to the earlier part. `parts` must be
/// sorted, largest first.
AnswerId hardest_answer(const Board& board, const Position& position, CodeId guess, std::span<const Part> parts,
                        bool consistent, const Work& work) {
  const std::size_t largest = parts.front().secrets.size();
  const auto is_rival = [&](const Part& part) { return 2 * part.secrets.size() >= largest; };
  AnswerId hardest = parts.front().answer;
  if (parts.size() == 1 || !is_rival(parts[1]) || largest * board.guess_count() > most_evil_pairs) return hardest;

  PositionSearch search(board, consistent, largest);
  double most_guesses = 0;
  for (const Part& part : parts.first(std::min(parts.size(), most_evil_rivals))) {
    if (!is_rival(part)) break;
    const Assessment found = search.assess(Position(position, guess, part.secrets), evil_budget, work);
    if (!work.has_deadline && work.stop_requested()) throw Stopped();  // a search cut short would change the answer
    if (!found.exact) break;
    const double guesses = static_cast<double>(found.total) / static_cast<double>(part.secrets.size());
    if (guesses > most_guesses) hardest = part.answer;
    most_guesses = std::max(most_guesses, guesses);
  }
  return hardest;
}

}  // namespace

Feedback evil_answer(const Board& board, const Position& position, const Code& guess, bool consistent,
                     const Work& work) {
  Splitter splitter(board, work);
  Partition partition;
  splitter.load(position.candidates);
  splitter.split(board.id(guess), partition);
  if (partition.parts.empty()) return board.feedback(board.win());
  std::sort(partition.parts.begin(), partition.parts.end(), [&](const Part& a, const Part& b) {
    splitter.poller().tick(10);
    return a.secrets.size() != b.secrets.size() ? a.secrets.size() > b.secrets.size() : a.answer < b.answer;
  });
  try {
    return board.feedback(hardest_answer(board, position, board.id(guess), partition.parts, consistent, work));
  } catch (const Stopped&) {
    if (!work.has_deadline) throw;
    return board.feedback(partition.parts.front().answer);
  }
}

std::optional<Feedback> evil_answer_by_sample(const Rules& rules, std::span<const Row> rows, const Code& guess) {
  constexpr std::size_t sample_size = 500;
  const Sample sample = sample_consistent(rules, rows, sample_size, {}, sampling_budget / 50);
  std::map<Feedback, int> counts;
  for (const Code& secret : sample.codes) {
    if (secret != guess) ++counts[score(rules.feedback, secret, guess)];
  }
  if (counts.empty()) {
    return sample.is_whole() && !sample.codes.empty() ? std::optional(score(rules.feedback, guess, guess))
                                                      : std::nullopt;
  }
  const auto is_rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
  return std::max_element(counts.begin(), counts.end(), is_rarer)->first;
}

}  // namespace mastermind
