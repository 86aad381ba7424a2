#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/rules/count.hpp"
#include "mastermind/rules/rules.hpp"
#include "mastermind/strategy/strategy.hpp"

namespace mastermind {

struct StrategyTree;

struct PlayerOptions {
  Strategy strategy = default_strategy;
  bool consistent = false;  ///< Guess only codes that are still possible.
  std::uint64_t seed = 0;   ///< For `random`.
  /// A strategy file for the same rules. It is followed while the rows stay within it; `strategy` plays elsewhere.
  std::shared_ptr<const StrategyTree> tree{};
};

struct Move {
  Code guess;
  double remaining = 0;  ///< Codes still possible before this guess: a whole number, which may outgrow 64 bits.
  bool proven = false;   ///< A complete search showed that no guess does better on average.
  /// `remaining` is an estimate. It is then 0 if the codes could not be counted in time, which is no contradiction.
  bool estimated = false;
  std::vector<Code> sample{};  ///< The codes that it was chosen by, in random order, if it went by a sample.
  /// It is not the move of the strategy asked for, whose file has none here, or which had not chosen in time.
  bool substitute = false;

  [[nodiscard]] Count fitting() const { return {remaining, !estimated}; }
};

/// Why a move is a substitute, for a player with or without a strategy file.
inline Message describe_substitute(bool has_file) {
  return Message(has_file ? "player.not_in_file" : "player.not_in_time");
}

/// Whether a player goes by samples of the codes, rather than list them all: always where they cannot be listed, and
/// for `best` and `random` wherever listing and scanning them would take longer than a move should.
bool plays_by_sample(const Rules& rules, Strategy strategy);

/// Whether listing the board would take longer than a move should, so that the coach searches it instead.
inline bool is_huge(const Rules& rules) { return plays_by_sample(rules, Strategy::best); }

/// The computer as a codebreaker. Its move depends on the rules, the options and the rows alone, so rows may be
/// corrected or replayed freely. Keep one for a whole game or many: its first move lists the board.
class Player {
 public:
  /// Throws Error if the strategy needs every code and the board cannot be listed, or if a `consistent` player is
  /// given a file that is not.
  Player(const Rules& rules, const PlayerOptions& options);
  Player(const Player&) = delete;
  Player(Player&&) noexcept;
  Player& operator=(const Player&) = delete;
  Player& operator=(Player&&) noexcept;
  ~Player();

  /// Throws NoCodeFits if that is certain, and Stopped if `work` stops before any guess is found. Under a deadline it
  /// goes by a sample instead.
  /// By sample, only a `consistent` player can be left without a guess; it also gives up when its budget is spent.
  Move move(std::span<const Row> rows, const Work& work = {});

  /// Plays from now on as if this had been the seed of the options.
  void reseed(std::uint64_t seed);

  /// From now on, rows of a huge board that look like a riddle of well-placed pegs get some seconds more, to be solved
  /// outright.
  void solve_riddles();

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// How many secrets fit the rows. Throws Error unless the board is listable.
std::uint64_t count_consistent(const Rules& rules, std::span<const Row> rows);

}  // namespace mastermind
