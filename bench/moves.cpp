// Times single moves on 5 pegs and 8 colours, and prints the slowest as JSON for compare.py.
//
//     bench_moves FEEDBACK STRATEGY THREADS

#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>
#include <stdexcept>
#include <tuple>

#include "mastermind/player/player.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/presets.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

using Rows = std::vector<Row>;

class MoveTimer {
 public:
  MoveTimer(FeedbackRule feedback, Strategy strategy, int threads)
      : rules_(make_rules(Preset::super, {.feedback = feedback})), strategy_(strategy), work_{.threads = threads} {}

  void play_seeded_game(std::uint64_t seed) {
    Random random(seed);
    const Code secret = draw_secret(rules_, random);
    for (Rows rows; rows.empty() || rows.back().guess != secret;) {
      if (rows.size() == 20) throw std::runtime_error("no win after " + spelt(rows));
      const Code guess = timed_move(rows);
      rows.push_back({guess, score(rules_.feedback, secret, guess)});
    }
  }

  /// Times games in which the computer takes over from a person, after each of these guesses and the answers that leave
  /// the most codes.
  void take_over(std::span<const std::string_view> guesses, const Rows& rows = {}) {
    if (guesses.empty()) return;
    const Code guess = code_from_text(rules_, guesses.front()).value();
    for (const Feedback& answer : likeliest_answers(rows, guess)) {
      Rows longer = rows;
      longer.push_back({guess, answer});
      timed_move(longer);
      take_over(guesses.subspan(1), longer);
    }
  }

  void print() const {
    std::cout << R"({"seconds":)" << worst_seconds_ << R"(,"moves":)" << moves_ << R"(,"after":")" << worst_rows_
              << "\"}\n";
  }

 private:
  /// Times one move with a new Player, as for a hint, so that nothing is cached from earlier moves.
  Code timed_move(const Rows& rows) {
    const auto start = std::chrono::steady_clock::now();
    const Move move = Player(rules_, {.strategy = strategy_}).move(rows, work_);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    if (!is_legal(rules_, move.guess, Role::guess) ||
        move.remaining != static_cast<double>(list_consistent(rules_, rows).size())) {
      throw std::runtime_error("wrong move after " + spelt(rows));
    }
    ++moves_;
    if (elapsed.count() > worst_seconds_) {
      worst_seconds_ = elapsed.count();
      worst_rows_ = spelt(rows);
    }
    return move.guess;
  }

  [[nodiscard]] std::vector<Feedback> likeliest_answers(const Rows& rows, const Code& guess) const {
    std::map<Feedback, int> sizes;
    for (const Code& secret : list_consistent(rules_, rows)) ++sizes[score(rules_.feedback, secret, guess)];
    std::vector<Feedback> answers;
    for (const auto& part : sizes) answers.push_back(part.first);
    std::sort(answers.begin(), answers.end(),
              [&](auto a, auto b) { return std::tie(sizes.at(b), a) < std::tie(sizes.at(a), b); });
    answers.resize(std::min<std::size_t>(answers.size(), 2));
    return answers;
  }

  [[nodiscard]] std::string spelt(const Rows& rows) const {
    std::string text;
    for (const Row& row : rows) text += (text.empty() ? "" : " ") + to_text(rules_, row);
    return text;
  }

  Rules rules_;
  Strategy strategy_;
  Work work_;
  int moves_ = 0;
  double worst_seconds_ = 0;
  std::string worst_rows_;
};

void time_moves(const std::vector<std::string>& words) {
  const auto feedback = words.size() == 3 ? from_name<FeedbackRule>(words[0]) : std::nullopt;
  const auto strategy = words.size() == 3 ? from_name<Strategy>(words[1]) : std::nullopt;
  if (!feedback || !strategy) throw std::runtime_error("usage: bench_moves FEEDBACK STRATEGY THREADS");
  MoveTimer timer(*feedback, *strategy, std::stoi(words[2]));
  for (std::uint64_t seed = 1; seed <= 20; ++seed) timer.play_seeded_game(seed);

  // The hardest positions come from guesses that rule out few codes, yet leave little symmetry.
  const std::vector<std::vector<std::string_view>> openings{
      {"11111", "22222", "33333"}, {"11112", "11121", "11211"}, {"11222", "12122", "33334"},
      {"12345", "12346", "12347"}, {"12345", "21345", "13245"}, {"12345", "67812"},
      {"11223", "45678"},          {"88888", "12345"},          {"11122", "33444", "55566"}};
  for (const auto& opening : openings) timer.take_over(opening);
  timer.print();
}

}  // namespace
}  // namespace mastermind

int main(int argc, char** argv) {
  try {
    mastermind::time_moves({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
