#include "cli/options/game_option.hpp"

#include "mastermind/base/error.hpp"

namespace mastermind::cli {

Option game_option() { return text_option("game", "id.option", "id.placeholder"); }

std::optional<GameId> chosen_id(const Arguments& arguments, IdKind kind) {
  const auto typed = arguments.text("game");
  if (!typed) return std::nullopt;
  GameId id = read_game_id(*typed);
  require_usable(id, arguments, kind);
  return id;
}

void require_usable(const GameId& id, const Arguments& arguments, IdKind kind) {
  if (id.level && kind == IdKind::game) throw Error(Message("id.for_puzzle_command").with("id", to_text(id)));
  if (!id.level && kind == IdKind::puzzle) throw Error(Message("id.for_play_command").with("id", to_text(id)));
  for (const char* name :
       {"secret", "resume", "rules", "pegs", "colors", "palette", "repeats", "feedback", "turns", "seed", "level"}) {
    if (arguments.has(name)) throw Error(Message("id.conflict").with("option", name));
  }
}

}  // namespace mastermind::cli
