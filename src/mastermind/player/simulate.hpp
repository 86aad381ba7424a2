#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "mastermind/player/player.hpp"
#include "mastermind/tree/totals.hpp"

namespace mastermind {

inline constexpr int max_simulated_games = 1'000'000;

struct SimulateOptions {
  int games = 1000;
  /// The player's seed also draws the secrets. The first secret is the one that a single game with this seed would
  /// have.
  PlayerOptions player{};
  /// Called at the start of each move. The function that it returns says when that move's time is up. May be empty.
  std::function<std::function<bool()>()> start_move_clock{};
};

struct SimulatedGame {
  Code secret;
  std::vector<Code> guesses;  ///< The last guess is the secret.
  int substitutes = 0;        ///< How many of the guesses were fallback moves (see Move::substitute).
};

struct Simulation {
  std::vector<SimulatedGame> games;
  Totals totals;
  std::uint64_t substitutes = 0;  ///< The number of fallback moves in all the games.
};

/// Plays games against random secrets. Without a clock, the games are the same for any number of threads. If `work`
/// stops, the result holds the finished games. Throws Stopped if there are none, or if a move's time ends with no
/// guess.
Simulation simulate(const Rules& rules, const SimulateOptions& options, const Work& work = {});

/// Returns half the width of the 95% confidence interval of the average, by Student's t. It needs at least two games.
std::optional<double> margin_of_error(const Totals& sample);

}  // namespace mastermind
