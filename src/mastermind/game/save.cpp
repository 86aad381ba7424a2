#include "mastermind/game/save.hpp"

#include "mastermind/base/json.hpp"
#include "mastermind/game/seal.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/rules_json.hpp"

namespace mastermind {
namespace {

constexpr const char* save_format = "mastermind-save";
constexpr int save_version = 1;

Json setup_to_json(const GameSetup& setup) {
  Json object{{"preset", name_of(setup.preset)},   {"rules", rules_to_json(setup.rules)},
              {"turns", setup.rules.turns},        {"maker", name_of(setup.maker)},
              {"breaker", name_of(setup.breaker)}, {"strategy", name_of(setup.strategy)},
              {"consistent", setup.consistent}};
  if (!setup.strategy_file.empty()) object["strategy_file"] = setup.strategy_file;
  return object;
}

GameSetup setup_from_json(const Json& object) {
  GameSetup setup{.preset = enum_field<Preset>(object, "preset"),
                  .rules = rules_from_json(field(object, "rules")),
                  .maker = enum_field<Maker>(object, "maker"),
                  .breaker = enum_field<Breaker>(object, "breaker"),
                  .strategy = enum_field<Strategy>(object, "strategy"),
                  .consistent = bool_field(object, "consistent")};
  setup.rules.turns = int_field(object, "turns");
  if (object.contains("strategy_file")) setup.strategy_file = string_field(object, "strategy_file");
  return setup;
}

Json move_to_json(const Rules& rules, const Command& move) {
  if (const auto* guess = std::get_if<command::Guess>(&move)) {
    return {{"type", "guess"}, {"code", to_text(rules, guess->code)}};
  }
  if (const auto* answer = std::get_if<command::Answer>(&move)) {
    return {{"type", "answer"}, {"feedback", to_text(rules, answer->feedback)}};
  }
  if (const auto* correct = std::get_if<command::Correct>(&move)) {
    return {{"type", "correct"}, {"row", correct->row}, {"feedback", to_text(rules, correct->feedback)}};
  }
  return {{"type", std::holds_alternative<command::Undo>(move) ? "undo" : "give-up"}};
}

Command move_from_json(const Rules& rules, const Json& object) {
  const auto feedback = [&] {
    if (const auto found = feedback_from_text(rules, string_field(object, "feedback"))) return *found;
    throw bad_field("feedback");
  };
  const std::string type = string_field(object, "type");
  if (type == "guess") {
    if (const auto code = code_from_text(rules, string_field(object, "code"))) return command::Guess{*code};
    throw bad_field("code");
  }
  if (type == "answer") return command::Answer{feedback()};
  if (type == "correct") return command::Correct{int_field(object, "row"), feedback()};
  if (type == "undo") return command::Undo{};
  if (type == "give-up") return command::GiveUp{};
  throw bad_field("type");
}

/// The rows as text. A save stores them beside its moves as a check, because a guess that was altered would still
/// replay without an error.
std::vector<std::string> saved_board(const View& view) {
  std::vector<std::string> rows;
  rows.reserve(view.rows.size());
  for (const Row& row : view.rows) rows.push_back(to_text(view.setup.rules, row));
  return rows;
}

void require_save_format(const Json& save) {
  if (!save.contains("format") || save["format"] != save_format) throw Error(Message("save.other_format"));
  const int version = int_field(save, "version");
  if (version > save_version) throw Error(Message("save.newer").with("version", version));
  if (version < 1) throw bad_field("version");
}

}  // namespace

std::string save_game(const Game& game) {
  Json moves = Json::array();
  for (const Command& move : game.moves_) moves.push_back(move_to_json(game.rules(), move));
  const Json save{{"format", save_format},
                  {"version", save_version},
                  {"setup", setup_to_json(game.view_.setup)},
                  {"sealed", seal({game.seed_, game.secret_})},
                  {"moves", std::move(moves)},
                  {"board", saved_board(game.view_)}};
  // The name of the strategy file may not be valid UTF-8. Bad bytes are replaced, so that the game can still be saved.
  std::string text = save.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
  if (text.size() > max_save_bytes) throw Error(Message("save.too_long").with("limit", max_save_bytes));
  return text;
}

Game load_game(std::string_view text) {
  const Json save = parse_json(text);
  require_save_format(save);
  const GameSetup setup = setup_from_json(field(save, "setup"));
  const auto sealed = unseal(string_field(save, "sealed"));
  if (!sealed) throw bad_field("sealed");
  const Json& listed = field(save, "moves");
  if (!listed.is_array()) throw bad_field("moves");
  std::vector<Command> moves;
  for (const Json& move : listed) moves.push_back(move_from_json(setup.rules, move));

  Game game(setup, sealed->seed, sealed->secret);
  try {
    game.replay(moves);
  } catch (const Error& error) {
    throw Error(Message("save.bad_move").with("move", game.moves_.size() + 1).with("cause", error.message()));
  }
  if (saved_board(game.view_) != strings_field(save, "board")) throw Error(Message("save.other_board"));
  return game;
}

}  // namespace mastermind
