#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "mastermind/base/message.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/coach/reasons.hpp"
#include "mastermind/game/view.hpp"

namespace mastermind {

/// The input of a review: the rules and the rows of a game.
struct PlayedGame {
  Rules rules{};
  std::vector<Row> rows{};
  /// Each guess had to be a code that could still win, so the moves are compared only with such guesses.
  bool consistent = false;
  bool by_a_person = true;  ///< A person made the guesses, and can be offered another try at the worst move.

  friend bool operator==(const PlayedGame&, const PlayedGame&) = default;
};

/// Takes the input of a review from a game's view, leaving out any rows after the win. A review would give hints, so
/// this throws Error if the game is not over, unless `allow_unfinished` is true.
PlayedGame played_game(const View& view, bool allow_unfinished = false);

/// Whether a game can be reviewed: it is over, it has rows that some code fits, and its board is small enough.
bool can_be_reviewed(const View& view);

/// Computes the figures of a review, and the reasons for each loss. Throws Error if the board is too large to review,
/// or if the rows are not a valid game or the beginning of one. Throws Stopped if `work` stops, unless it has a
/// deadline, in which case the moves not yet judged get rough estimates.
ReasonedReview reasoned_review(const PlayedGame& game, const Work& work = {});

namespace review {

/// Tries another guess in place of the worst move. If that guess loses nothing, the best guess is revealed.
struct Retry {
  Code guess;
};

/// Gives up the challenge, and reveals the best guess.
struct Reveal {};

using Command = std::variant<Retry, Reveal>;

/// The review of one move. Whatever would give away the answer to the challenge is empty until that answer is revealed.
struct Move {
  Row row;
  /// `before` and `after` count the codes that fitted before and after the move.
  std::uint64_t before = 0;
  std::uint64_t after = 0;
  /// How many more guesses the move needs on average than the best guess.
  double loss = 0;
  /// How many guesses the answer saved, compared with the average answer to this move.
  double luck = 0;
  /// The loss and the luck come from complete searches, and are not estimates.
  bool exact = false;
  std::optional<Code> best{};
  std::optional<Message> verdict{};
  std::vector<Message> reasons{};    ///< Why the move is worse than the best one. Empty if it lost very little.
  std::optional<Message> example{};  ///< Two codes that the best guess tells apart and this move does not.
  /// How the move, then the best guess, splits the codes. Set only if a reason compares the two.
  std::optional<std::array<Split, 2>> splits{};
};

/// An invitation to the player to find a better guess for their worst move.
struct Challenge {
  int move = 0;  ///< The move's number, counted from 1.
  Message offer;
  Message played;
  std::optional<Message> verdict{};  ///< The verdict on the player's latest try.
  std::optional<Message> answer{};   ///< The best guess, once it has been found or revealed.
};

/// Everything that a front end needs in order to draw a review.
struct View {
  std::vector<Move> moves;
  int worst_move = 0;            ///< Counted from 1, or 0 if no move lost anything.
  int skill = 0;                 ///< The player's skill, as a score out of 100.
  std::vector<Message> summary;  ///< Sentences on the player's skill and luck, to show first.
  std::vector<Message> details;  ///< How the figures add up, and what they mean.
  std::optional<Challenge> challenge{};
};

}  // namespace review

/// Reviews a game move by move. A front end sends it commands, and draws its view.
class GameReview {
 public:
  /// Reviews a game. Throws in the same cases as `reasoned_review`.
  explicit GameReview(const PlayedGame& game, const Work& work = {});
  /// Wraps a review that has already been computed.
  GameReview(ReasonedReview figures, bool by_a_person);

  [[nodiscard]] const review::View& view() const { return view_; }
  /// The complete figures, for programs. Unlike the view, they do not hide the answer to the challenge.
  [[nodiscard]] const ReasonedReview& figures() const { return figures_; }

  /// Applies a command. Throws Error if there is no challenge or the guess could not have been played, and Stopped if
  /// `work` stops. After either exception the review is unchanged.
  const review::View& apply(const review::Command& command, const Work& work = {});

 private:
  /// A loss below this, which rounds to 0.10 of a guess, is too small to be worth explaining.
  static constexpr double least_explained_loss = 0.095;

  void explain(const ReviewedMove& move, const std::vector<Reason>& reasons, review::Move& shown) const;
  void show_moves();

  ReasonedReview figures_;
  review::View view_;
};

}  // namespace mastermind
