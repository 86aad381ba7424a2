#include <algorithm>
#include <atomic>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/base/parallel.hpp"
#include "mastermind/puzzle/puzzle.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"

namespace mastermind {
namespace {

bool has_same_clues(const Puzzle& a, const Puzzle& b) {
  return std::is_permutation(a.clues.begin(), a.clues.end(), b.clues.begin(), b.clues.end());
}

/// Makes the puzzle of each seed, in parallel. Progress is reported out of `count`, of which `made` are already done.
/// If a deadline passes, it returns the puzzles before the first unfinished one.
std::vector<Puzzle> make_batch(const Rules& rules, Level level, const std::vector<std::uint64_t>& seeds,
                               std::size_t made, int count, const Work& work) {
  std::vector<Puzzle> batch(seeds.size());
  std::atomic<std::size_t> done = made;
  try {
    parallel_for(work.threads, batch.size(), [&](std::size_t item, int /*worker*/) {
      batch[item] = make_puzzle(rules, level, seeds[item], {.stop = work.stop});
      work.report(static_cast<double>(++done) / count);
    });
  } catch (const Stopped&) {
    const auto unfinished = std::find_if(batch.begin(), batch.end(), [](const Puzzle& it) { return it.clues.empty(); });
    batch.erase(unfinished, batch.end());
    if (!work.has_deadline || made + batch.size() == 0) throw;
  }
  return batch;
}

}  // namespace

std::vector<Puzzle> make_puzzles(const Rules& rules, Level level, std::uint64_t seed, int count, const Work& work) {
  if (count < 1 || count > max_puzzles) {
    throw Error(Message("puzzle.count_range").with("given", count).with("limit", max_puzzles));
  }
  if (count == 1) return {make_puzzle(rules, level, seed, work)};

  // Later seeds are drawn rather than counted up, so that the series of seeds 1 and 2 do not overlap.
  Random random(seed);
  constexpr int max_repeats = 300;  // after this many duplicates in a row, the board has no new puzzle left
  const double secrets = count_codes(rules, Role::secret);
  int repeats = 0;
  std::vector<Puzzle> puzzles;
  work.report(0);
  for (bool stopped = false; std::ssize(puzzles) < count && repeats < max_repeats && !stopped;) {
    std::vector<std::uint64_t> seeds(count - puzzles.size());
    for (std::uint64_t& each : seeds) each = std::exchange(seed, random.below(short_seed_limit));
    const std::vector<Puzzle> batch = make_batch(rules, level, seeds, puzzles.size(), count, work);
    stopped = batch.size() < seeds.size();
    for (const Puzzle& puzzle : batch) {
      // A puzzle must also have a new solution, for as long as those are easy to find.
      const bool wants_new_code = repeats < max_repeats / 10 && static_cast<double>(puzzles.size()) < secrets;
      const auto is_same = [&](const Puzzle& other) {
        return wants_new_code ? puzzle.solution == other.solution : has_same_clues(puzzle, other);
      };
      repeats = std::any_of(puzzles.begin(), puzzles.end(), is_same) ? repeats + 1 : 0;
      if (repeats == max_repeats) break;
      if (repeats == 0) puzzles.push_back(puzzle);
    }
  }
  return puzzles;
}

}  // namespace mastermind
