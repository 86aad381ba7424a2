#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "mastermind/game/game.hpp"

namespace mastermind {

inline constexpr int max_rounds = 20;
inline constexpr int max_player_name_length = 20;

struct MatchSetup {
  /// The first player hides the first code. An empty name is shown as "Player 1" or "Player 2".
  std::array<std::string, 2> names{};
  int rounds = 4;  ///< The number is even, so that both players hide as many codes.

  friend bool operator==(const MatchSetup&, const MatchSetup&) = default;
};

/// Throws Error, naming the cause, unless such a match can be played.
void validate(const MatchSetup& setup);

/// The state of a match, which a front end shows beside the View of the current round. The players are numbered 0 and
/// 1.
struct MatchView {
  MatchSetup setup;
  int round = 1;
  std::vector<int> points{};  ///< What the maker scored in each round that is over.
  /// The match added a turn limit to rules that had none. The players' next game should have none again.
  bool adds_limit = false;

  /// The player who hides the code in a round. Rounds are counted from 1.
  static int maker_of(int round) { return (round - 1) % 2; }
  [[nodiscard]] int maker() const { return maker_of(round); }
  [[nodiscard]] int breaker() const { return 1 - maker(); }
  [[nodiscard]] int score(int player) const;
  /// The player with the higher score, or nothing if the scores are level. Once the match is over, this is the winner.
  [[nodiscard]] std::optional<int> leader() const;
  [[nodiscard]] bool is_round_over() const { return std::ssize(points) == round; }
  [[nodiscard]] bool is_over() const { return std::ssize(points) == setup.rounds; }
};

/// A match between two people who take turns to hide a code. As in the boxed game, the maker scores a point for each
/// guess, and one more if the code is not found. Giving up counts as using every turn.
class Match {
 public:
  /// Starts a match. A code that is never found must still score, so rules without a turn limit get one: the number of
  /// pegs plus the number of colours. Throws Error if the match cannot be played, or if `game` is not between two
  /// people.
  Match(const MatchSetup& setup, const GameSetup& game);

  [[nodiscard]] const MatchView& view() const { return view_; }
  /// The game of the current round, which may have just ended.
  [[nodiscard]] const Game& game() const { return game_; }

  /// Applies a command to the current round, as `Game::apply` does. A correction that reopens the round takes its
  /// points back.
  const MatchView& apply(const Command& command, const Work& work = {});

  /// Starts the next round, with the roles swapped. Throws Error unless the round is over and the match is not.
  const MatchView& next_round();

 private:
  friend class Sitting;

  /// Resumes a saved match. `game` is the current round, and `earlier` holds the points of the rounds before it.
  Match(const MatchSetup& setup, Game game, std::vector<int> earlier, bool adds_limit);

  void score_round();

  MatchView view_;
  Game game_;
};

}  // namespace mastermind
