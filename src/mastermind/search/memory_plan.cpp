#include "mastermind/search/memory_plan.hpp"

#include <algorithm>
#include <cmath>

#include "mastermind/kernel/guess_list.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/search/openings.hpp"

namespace mastermind {
namespace {

// The figures in this file are estimates. bench/memory.py compares them with what the program really uses.

constexpr double megabyte = 1 << 20;
/// A search may always use this much on top of its caches, however low its memory limit is.
constexpr double least_beside_caches = 64 * megabyte;
constexpr double program_bytes = 10 * megabyte;
constexpr std::size_t allocation_bytes = 32;  // the smallest heap block that a non-empty vector takes

/// Estimates the memory held for the whole search: the codes, the planes of every guess, and a copy of the secrets for
/// each opening.
double list_bytes(const Rules& rules, const SearchOptions& options, bool has_one_opening, double secrets) {
  const double guesses = count_codes(rules, Role::guess);
  const double all_openings = options.uses(Pruning::symmetry) ? count_openings(rules) : guesses;
  const double openings = has_one_opening ? 1 : all_openings;
  // Only `positions` makes enough parts to matter. A peg has three marks, but with few colours many patterns never
  // occur.
  const double marks = std::min(2.7, 1.45 + rules.colors() / 3.0);
  const double parts = rules.feedback == FeedbackRule::positions ? std::min(secrets, std::pow(marks, rules.pegs)) : 0;
  const std::size_t per_part = sizeof(SubPosition) + sizeof(Renaming) + 3 * allocation_bytes;
  const std::size_t on_board = rules.pegs * sizeof(Peg) + 2 * sizeof(CodeId);
  return program_bytes + guesses * static_cast<double>(on_board + GuessList::bytes_per_guess(rules)) +
         secrets * static_cast<double>(3 * sizeof(CodeId) + sizeof(Cost)) +
         openings * (secrets * sizeof(CodeId) + parts * static_cast<double>(per_part));
}

/// Estimates one thread's memory: a set laid out for two splitters, a table of least totals, and the parts at each
/// depth.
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
  // The strategy tree is built after the threads' buffers and the caches are freed, so only the larger need counts.
  if (const double least = std::max(thread, size * 1.5 * sizeof(StrategyBranch)); least > room) {
    const double needed = std::min(lists + least - least_beside_caches, (lists + least) / 2);
    const auto megabytes = [](double bytes) { return Message::decimal(std::ceil(bytes / megabyte), 0); };
    throw TooLittleMemory(
        Message("search.too_little_memory").with("needed", megabytes(needed)).with("allowed", megabytes(allowed)));
  }
  // Extra threads may take up to half of the memory meant for the caches.
  const double workers = std::clamp<double>(std::floor((room - allowed / 2) / thread), 1, threads);
  return {static_cast<std::size_t>(std::min(allowed, room - workers * thread)), static_cast<int>(workers)};
}

}  // namespace mastermind
