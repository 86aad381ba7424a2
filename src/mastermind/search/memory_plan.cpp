#include "mastermind/search/memory_plan.hpp"

#include <algorithm>
#include <cmath>

#include "mastermind/kernel/guess_list.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/search/openings.hpp"

namespace mastermind {
namespace {

// These are estimates, which bench/memory.py compares with what the program takes.

constexpr double megabyte = 1 << 20;
/// A search may take this much beside its caches, however little memory it is allowed.
constexpr double least_beside_caches = 64 * megabyte;
constexpr double program_bytes = 10 * megabyte;
constexpr std::size_t allocation_bytes = 32;  // the least that a vector with anything in it takes

/// What lasts as long as the search: the codes, every guess laid out, and the secrets again for each opening.
double list_bytes(const Rules& rules, const SearchOptions& options, bool has_one_opening, double secrets) {
  const double guesses = count_codes(rules, Role::guess);
  const double all_openings = options.uses(Pruning::symmetry) ? count_openings(rules) : guesses;
  const double openings = has_one_opening ? 1 : all_openings;
  // Only marks make enough parts to matter. A peg has three, but with few colours some seldom go together.
  const double marks = std::min(2.7, 1.45 + rules.colors() / 3.0);
  const double parts = rules.feedback == FeedbackRule::positions ? std::min(secrets, std::pow(marks, rules.pegs)) : 0;
  const std::size_t per_part = sizeof(SubPosition) + sizeof(Renaming) + 3 * allocation_bytes;
  const std::size_t on_board = rules.pegs * sizeof(Peg) + 2 * sizeof(CodeId);
  return program_bytes + guesses * static_cast<double>(on_board + GuessList::bytes_per_guess(rules)) +
         secrets * static_cast<double>(3 * sizeof(CodeId) + sizeof(Cost)) +
         openings * (secrets * sizeof(CodeId) + parts * static_cast<double>(per_part));
}

/// What a thread works in: a set laid out for two splitters, its least totals, and its parts at each depth.
double thread_bytes(const Rules& rules, double secrets) {
  const std::size_t in_splitter = rules.pegs + rules.colors() + sizeof(AnswerId);
  // A guess rules out about one colour for each peg, so with many colours the sets shrink slowly.
  const double copies = 2 + static_cast<double>(rules.colors()) / rules.pegs;
  return 4 * megabyte + secrets * (static_cast<double>(2 * in_splitter + 2 * sizeof(Cost)) + copies * sizeof(CodeId));
}

}  // namespace

MemoryPlan plan_memory(const Rules& rules, const SearchOptions& options, bool has_one_opening, std::size_t secrets,
                       int threads) {
  const auto allowed = static_cast<double>(options.memory);
  const auto size = static_cast<double>(secrets);
  const double lists = list_bytes(rules, options, has_one_opening, size);
  const double thread = thread_bytes(rules, size);
  const double room = allowed + std::max(allowed, least_beside_caches) - lists;
  // The strategy is unfolded once the threads and the caches are gone.
  if (const double least = std::max(thread, size * 1.5 * sizeof(StrategyBranch)); least > room) {
    const double needed = std::min(lists + least - least_beside_caches, (lists + least) / 2);
    const auto megabytes = [](double bytes) { return Message::decimal(std::ceil(bytes / megabyte), 0); };
    throw TooLittleMemory(
        Message("search.too_little_memory").with("needed", megabytes(needed)).with("allowed", megabytes(allowed)));
  }
  // More threads may take half of the caches' share.
  const double workers = std::clamp<double>(std::floor((room - allowed / 2) / thread), 1, threads);
  return {static_cast<std::size_t>(std::min(allowed, room - workers * thread)), static_cast<int>(workers)};
}

}  // namespace mastermind
