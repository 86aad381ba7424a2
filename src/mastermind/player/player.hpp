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
  std::uint64_t seed = 0;   ///< The seed of the `random` strategy.
  /// An optional strategy for the same rules. The player follows it while the rows do, and uses `strategy` elsewhere.
  std::shared_ptr<const StrategyTree> tree{};
};

struct Move {
  Code guess;
  double remaining = 0;  ///< The codes still possible before this guess. It is a whole number, but may exceed 64 bits.
  bool proven = false;   ///< A complete search showed that no guess does better on average.
  /// True if `remaining` is an estimate. An estimate of 0 means that the count is unknown, not that no code fits.
  bool estimated = false;
  std::vector<Code> sample{};  ///< If the guess was chosen from a sample, the codes of that sample in random order.
  /// True if this is a fallback move: the strategy file had none for this position, or the strategy ran out of time.
  bool substitute = false;

  [[nodiscard]] Count fitting() const { return {remaining, !estimated}; }
};

/// Returns a sentence that explains why a move is a substitute. `has_file` says whether the player has a strategy file.
inline Message describe_substitute(bool has_file) {
  return Message(has_file ? "player.not_in_file" : "player.not_in_time");
}

/// Returns whether a player works from samples instead of listing all the codes. Every strategy does on a board too
/// large to list; `best` and `random` also do wherever listing would make a move slow.
bool plays_by_sample(const Rules& rules, Strategy strategy);

/// Returns whether listing the board would make a move slow. The coach then uses samples and searches instead.
inline bool is_huge(const Rules& rules) { return plays_by_sample(rules, Strategy::best); }

/// The computer as a codebreaker. Its move depends only on the rules, the options and the rows, so rows may be
/// corrected or replayed freely. Reuse one Player across moves and games, because its first move lists the board.
class Player {
 public:
  /// Throws Error if the strategy needs every code and the board is too large to list, or if `consistent` is set and
  /// the strategy file has a guess that cannot be the secret.
  Player(const Rules& rules, const PlayerOptions& options);
  Player(const Player&) = delete;
  Player(Player&&) noexcept;
  Player& operator=(const Player&) = delete;
  Player& operator=(Player&&) noexcept;
  ~Player();

  /// Chooses the next guess. Throws NoCodeFits if the rows are proven contradictory. Throws Stopped if `work` stops
  /// before any guess is found, unless it has a deadline, in which case the player falls back on a sample. A
  /// `consistent` player that samples also throws Stopped if it finds no code that fits within its time or budget.
  Move move(std::span<const Row> rows, const Work& work = {});

  /// Replaces the seed of the options for all later moves.
  void reseed(std::uint64_t seed);

  /// Lets later moves on a huge board spend a few more seconds to find every solution, when the rule is `placed` and
  /// few codes seem to fit.
  void solve_riddles();

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// Counts the secrets that fit the rows. Throws Error if the board is too large to list.
std::uint64_t count_consistent(const Rules& rules, std::span<const Row> rows);

}  // namespace mastermind
