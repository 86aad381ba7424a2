#pragma once

#include <optional>
#include <utility>

#include "mastermind/game/game_review.hpp"
#include "mastermind/game/sitting.hpp"
#include "mastermind/protocol/assistant_requests.hpp"
#include "mastermind/protocol/request.hpp"

namespace mastermind::protocol {

/// Handles each type of request, and holds what the engine keeps between requests: a game or a match, an assistant, and
/// the last review.
class Session {
 public:
  explicit Session(SeedSource draw_seed) : draw_seed_(std::move(draw_seed)) {}

  /// Returns the fields of the reply to `request`, which is a JSON object. If this throws Error or Stopped, the session
  /// is unchanged.
  Json reply_to(const Json& request, const Work& work);

 private:
  /// Handles a request about the engine's game. Returns nothing if the request is of another kind.
  std::optional<Json> game_reply(const Json& request, const Work& work);
  std::optional<Command> command_in(const Json& request);
  void start(const Json& request);
  void load(const Json& request);

  Json puzzle(const Json& request, const Work& work);
  Json retry(const Json& request, const Work& work);
  Json game_review(const Json& request, const Work& work);
  const ReasonedReview& cached_review(const Json& request, const Work& work);
  PlayedGame game_to_review(const Json& request);

  Sitting& sitting();
  const Game& game() { return sitting().game(); }
  const Rules& rules() { return game().view().setup.rules; }
  /// The rules and the rows that a request gives or, if it gives no rows, those of the engine's game.
  View requested_board(const Json& request);

  SeedSource draw_seed_;
  std::optional<Sitting> sitting_;
  AssistantSession assistant_;
  std::optional<ReasonedReview> review_;  // kept so that retrying a move does not review the whole game again
};

}  // namespace mastermind::protocol
