#include "mastermind/strategy/position.hpp"

#include "mastermind/base/error.hpp"
#include "mastermind/kernel/splitter.hpp"

namespace mastermind {

Position::Position(const Board& board) : candidates(board.secrets().begin(), board.secrets().end()), symmetry(board) {}

Position::Position(const Position& before, CodeId guess, Candidates part)
    : candidates(part.begin(), part.end()),
      symmetry(part.empty() ? before.symmetry : before.symmetry.after(guess, part)),
      guesses_made(before.guesses_made + 1) {}

Position position_after(const Board& board, std::span<const Row> rows, StopPoller poller) {
  Position position(board);
  for (const Row& row : rows) {
    if (!is_legal(board.rules(), row.guess, Role::guess)) {
      throw Error(Message("player.illegal_guess").with("row", position.guesses_made + 1));
    }
    position = Position(position, board.id(row.guess), filter(board, position.candidates, row, poller));
    poller.tick(20 * position.candidates.size());
  }
  return position;
}

}  // namespace mastermind
