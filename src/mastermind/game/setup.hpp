#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "mastermind/rules/presets.hpp"
#include "mastermind/strategy/strategy.hpp"

namespace mastermind {

/// Who holds the secret.
enum class Maker : std::uint8_t {
  computer,  ///< The computer draws the secret from the seed.
  human,     ///< A person enters the secret, and the game scores each guess.
  manual,    ///< A person keeps the secret in mind, and gives each answer.
  evil,      ///< There is no fixed secret: each answer is chosen to leave the hardest set of codes.
};
constexpr std::array<std::string_view, 4> names_of(Maker /*tag*/) { return {"computer", "human", "manual", "evil"}; }

/// Who makes the guesses.
enum class Breaker : std::uint8_t { human, computer };
constexpr std::array<std::string_view, 2> names_of(Breaker /*tag*/) { return {"human", "computer"}; }

/// The settings of a game. None of them is secret.
struct GameSetup {
  /// The preset that `rules` started from. It affects only how the game is shown.
  Preset preset = Preset::classic;
  Rules rules{};
  Maker maker = Maker::computer;
  Breaker breaker = Breaker::human;
  Strategy strategy = default_strategy;
  bool consistent = false;  ///< The breaker may guess only codes that are still possible.
  /// The path of a strategy file. The library only saves it: the front end reads the file and calls `Game::follow`.
  std::string strategy_file{};

  friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

}  // namespace mastermind
