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
  /// Its seed also draws the secrets, of which the first is that of a single game with this seed.
  PlayerOptions player{};
  /// Called as each move begins; what it returns says when that move's time is up. May be empty.
  std::function<std::function<bool()>()> start_move_clock{};
};

struct SimulatedGame {
  Code secret;
  std::vector<Code> guesses;  ///< The last is the secret.
  int substitutes = 0;        ///< How many of them are not the moves of the strategy asked for: see Move.
};

struct Simulation {
  std::vector<SimulatedGame> games;
  Totals totals;
  std::uint64_t substitutes = 0;  ///< In all the games.
};

/// Plays against random secrets; without a clock, the same games for any number of threads. If `work` stops, the
/// result holds the games that were over. Throws Stopped if there are none, or if a move's time ends with no guess.
Simulation simulate(const Rules& rules, const SimulateOptions& options, const Work& work = {});

/// Half the width of the 95% confidence interval of the average, by Student's t. One game gives none.
std::optional<double> margin_of_error(const Totals& sample);

}  // namespace mastermind
