#include "mastermind/player/simulate.hpp"

#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

/// Plays games and caches the move for each position, since the opening moves cost the most and recur in every game.
class Simulator {
 public:
  Simulator(const Rules& rules, const SimulateOptions& options, Work work)
      : rules_(rules), options_(options), work_(std::move(work)), player_(rules, options.player) {}

  /// Plays one game. Returns nothing if a stop was requested before it ended.
  std::optional<SimulatedGame> play(const Code& secret) {
    SimulatedGame game{secret, {}};
    std::vector<Row> rows;
    std::vector<Feedback> answers;
    while (game.guesses.empty() || game.guesses.back() != secret) {
      auto known = guess_after_.find(answers);
      if (known == guess_after_.end()) known = guess_after_.emplace(answers, think(rows)).first;
      if (work_.stop_requested()) return std::nullopt;  // the last move may have been cut short
      const auto& [guess, is_substitute] = known->second;
      game.guesses.push_back(guess);
      game.substitutes += is_substitute ? 1 : 0;
      answers.push_back(score(rules_.feedback, secret, guess));
      rows.push_back({guess, answers.back()});
    }
    return game;
  }

  /// Moves on to the next seed. A seed fixes every move of `random`, so otherwise all games would test the same
  /// strategy.
  void reseed() {
    player_.reseed(++options_.player.seed);
    guess_after_.clear();
  }

 private:
  struct Choice {
    Code guess;
    bool is_substitute = false;
  };

  Choice think(std::span<const Row> rows) {
    const std::function<bool()> time_is_up = options_.start_move_clock ? options_.start_move_clock() : nullptr;
    Work move_work = work_;
    move_work.stop = [&] { return work_.stop_requested() || (time_is_up && time_is_up()); };
    move_work.progress = nullptr;
    move_work.has_deadline = static_cast<bool>(time_is_up);
    try {
      const Move move = player_.move(rows, move_work);
      return {move.guess, move.substitute};
    } catch (const Stopped&) {
      if (!work_.stop_requested()) throw;
      return {};  // `play` drops this game
    }
  }

  Rules rules_;
  SimulateOptions options_;
  Work work_;
  Player player_;
  std::map<std::vector<Feedback>, Choice> guess_after_;
};

/// Returns the 97.5th percentile of Student's t. It uses a table where the series in 1/n is off by more than 0.003.
double student_t(std::uint64_t degrees_of_freedom) {
  constexpr std::array lowest{12.706, 4.303, 3.182, 2.776, 2.571};
  if (degrees_of_freedom <= lowest.size()) return lowest.at(degrees_of_freedom - 1);
  const auto n = static_cast<double>(degrees_of_freedom);
  return 1.95996 + ((2.3723 + ((2.8225 + (2.5558 / n)) / n)) / n);
}

}  // namespace

Simulation simulate(const Rules& rules, const SimulateOptions& options, const Work& work) {
  if (options.games < 1 || options.games > max_simulated_games) {
    throw Error(Message("simulate.games_range").with("given", options.games).with("limit", max_simulated_games));
  }
  Simulator simulator(rules, options, work);
  Random random(options.player.seed);
  Simulation simulation;
  for (int played = 0; played < options.games; ++played) {
    if (played > 0 && options.player.strategy == Strategy::random) simulator.reseed();
    std::optional<SimulatedGame> game = simulator.play(draw_secret(rules, random));
    if (!game) break;
    simulation.totals.add_game(game->guesses.size());
    simulation.substitutes += game->substitutes;
    simulation.games.push_back(std::move(*game));
    work.report((played + 1.0) / options.games);
  }
  if (simulation.games.empty()) throw Stopped();
  return simulation;
}

std::optional<double> margin_of_error(const Totals& sample) {
  if (sample.games() < 2) return std::nullopt;
  double squares = 0;
  for (int length = 1; length <= sample.max(); ++length) {
    squares += static_cast<double>(sample.lengths[length - 1]) * std::pow(length - sample.average(), 2);
  }
  const auto games = static_cast<double>(sample.games());
  return student_t(sample.games() - 1) * std::sqrt(squares / (games - 1) / games);
}

}  // namespace mastermind
