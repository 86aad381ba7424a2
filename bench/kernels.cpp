// Prints how many pairs of codes each kernel scores in a processor cycle, on 5 pegs and 8 colours.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>

#include "mastermind/kernel/scanner.hpp"
#include "mastermind/rules/presets.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/strategy/heuristic.hpp"

namespace mastermind {
namespace {

constexpr std::size_t timed_secrets = 256;
constexpr std::size_t timed_guesses = 4096;

double seconds_for(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Measures the length of a cycle. Virtual machines often hide their cycle counters, so it times a chain of dependent
/// additions, which take one cycle each.
double seconds_per_cycle() {
  constexpr int rounds = 10'000;
  constexpr int links = 16;
  const double seconds = seconds_for([] {
    std::uint64_t sum = 1;
    for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll 16
      for (int link = 0; link < links; ++link) {
        sum += sum;
        asm volatile("" : "+r"(sum));
      }
    }
  });
  return seconds / (rounds * links);
}

/// Returns the best rate of many runs. The processor's frequency is measured right after each, since wide vectors lower
/// it for a while.
double pairs_per_cycle(const std::function<void()>& score_all_pairs) {
  double seconds = 1;
  double cycle = 1;
  for (int run = 0; run < 40; ++run) {
    seconds = std::min(seconds, seconds_for(score_all_pairs));
    cycle = std::min(cycle, seconds_per_cycle());
  }
  return timed_secrets * timed_guesses * cycle / seconds;
}

std::vector<CodeId> spread_over(const Board& board, std::size_t count) {
  std::vector<CodeId> ids;
  for (std::size_t i = 0; i < count; ++i) ids.push_back(i * (board.guess_count() - 1) / count);
  return ids;
}

void time_kernels(const Rules& rules, const std::string& instruction_set) {
  const Board board(rules);
  const std::vector<CodeId> secrets = spread_over(board, timed_secrets);
  const GuessList list(board, spread_over(board, timed_guesses));
  const PartCosts costs(heuristic_costs(Strategy::entropy, timed_secrets));
  Scanner scanner(board);
  scanner.load(secrets);

  // No guess meets these thresholds, which resembles a real scan, where few do.
  const int most_parts = board.kernels().answers == 0 ? timed_secrets : board.kernels().answers + 1;
  const double parts = pairs_per_cycle([&] {
    for (std::size_t block = 0; block < list.blocks(); ++block)
      scanner.by_parts(list, block, most_parts, [](auto...) {});
  });
  const double sizes = pairs_per_cycle([&] {
    for (std::size_t block = 0; block < list.blocks(); ++block)
      scanner.by_cost(list, block, costs, 30, 0, [](auto...) {});
  });
  const double answers = pairs_per_cycle([&] {
    for (const CodeId guess : list.ids()) scanner.splitter().answers(guess);
  });
  std::printf("| %s | %s | %.2f | %.2f | %.2f |\n", std::string(name_of(rules.feedback)).c_str(),
              instruction_set.c_str(), parts, sizes, answers);
}

void time_plain_scorer(const Rules& rules) {
  const Board board(rules);
  const std::vector<CodeId> secrets = spread_over(board, timed_secrets);
  const double answers = pairs_per_cycle([&] {
    for (const CodeId id : spread_over(board, timed_guesses)) {
      const Code guess = board.code(id);
      for (const CodeId secret : secrets) score(rules.feedback, board.code(secret), guess);
    }
  });
  std::printf("| %s | plain scorer | | | %.2f |\n", std::string(name_of(rules.feedback)).c_str(), answers);
}

void time_every_kernel() {
  std::puts(
      "| rule | instruction set | counting parts | measuring parts | one guess |\n| --- | --- | --- | --- | --- |");
  const std::vector<std::string> names = instruction_sets();
  for (const Preset preset : {Preset::super, Preset::letters}) {
    for (std::size_t index = 0; index < names.size(); ++index) {
      use_instruction_set(index);
      time_kernels(make_rules(preset), names[index]);
    }
    time_plain_scorer(make_rules(preset));
  }
}

}  // namespace
}  // namespace mastermind

int main() { mastermind::time_every_kernel(); }
