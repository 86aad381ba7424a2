#include <filesystem>
#include <optional>

#include "cli/coach/advice_report.hpp"
#include "cli/coach/json_shapes.hpp"
#include "cli/coach/review_report.hpp"
#include "cli/coach/rows.hpp"
#include "cli/commands/commands.hpp"
#include "cli/dialogue/repairs.hpp"
#include "cli/options/common.hpp"
#include "cli/options/work.hpp"
#include "cli/play/save_file.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/game/board_notes.hpp"
#include "mastermind/game/save.hpp"
#include "mastermind/player/player.hpp"
#include "mastermind/protocol/results.hpp"
#include "mastermind/text/decode.hpp"
#include "mastermind/text/fold.hpp"
#include "terminal/json_output.hpp"

namespace mastermind::cli {
namespace {

/// Finds the game to review. A single operand may name a file instead of a row, and no operand means the last game
/// finished in a terminal.
RowSource reviewed_source(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (arguments.has("file") || operands.size() > 1) return row_source(arguments.text("file"), operands);
  const std::string path = operands.empty() ? last_finished_game() : operands.front();
  if (operands.empty() && path.empty()) throw Error(Message("review.nothing_given"));
  std::error_code ignored;
  const bool is_file = path == "-" || path.ends_with(".json") || std::filesystem::is_regular_file(path, ignored);
  return is_file ? row_source(path, {}) : row_source(std::nullopt, operands);
}

View saved_game_to_review(const Arguments& arguments, const RowSource& source, const std::string& text) {
  try {
    View view = load_game(text).view();
    if (!source.text.rows.empty()) throw Error(Message("review.rows_with_save"));
    if (!view.is_over() && !arguments.has("spoil")) throw Error(Message("review.unfinished"));
    Rules stated = has_rule_options(arguments) ? chosen_rules(arguments) : view.setup.rules;
    stated.turns = view.setup.rules.turns;
    if (stated != view.setup.rules) throw Error(Message("review.other_rules"));
    return view;
  } catch (const Error& error) {
    throw Error(Message("review.unusable_save").with("path", *source.path).with("cause", error.message()));
  }
}

void print_unreviewable(const BoardReading& board, const BoardText& text, bool as_json) {
  const Contradiction found = listed_contradiction(Board(board.rules), board.rows);
  if (as_json) {
    Json result = contradiction_output(protocol::contradiction_json({.rules = board.rules}, board.rows, found));
    result.update(reading_output(board));
    print_json(result);
    return;
  }
  if (const auto options = other_options({board.preset, board.rules}, text)) print_paragraph(*options);
  for (const std::string& line : contradiction_lines(board.rules, board.rows, found)) print_line(line);
}

Exit run_review(const Arguments& arguments) {
  RowSource source = reviewed_source(arguments);
  PlayedGame game;
  BoardReading board;
  if (const std::string text = decode_file(source.text.file); trim(text).starts_with('{')) {
    const View view = saved_game_to_review(arguments, source, text);
    game = played_game(view, true);
    board = {view.setup.preset, game.rules, game.rows};
  } else {
    const RuleOptions stated = chosen_rule_options(arguments);
    board = chosen_board(arguments, source, {stated.preset(), stated.rules()}, has_rule_options(arguments));
    game = {board.rules, board.rows};
  }
  if (!arguments.has("json")) print_reading(board);
  if (const auto unapplied = describe_unapplied(board.unapplied); unapplied && !arguments.has("json"))
    print_paragraph(*unapplied);
  game.consistent = game.consistent || arguments.has("consistent");
  game.by_a_person = game.by_a_person && is_interactive();
  require_reviewable(game.rules);
  if (count_consistent(game.rules, game.rows) == 0) {
    print_unreviewable(board, source.text, arguments.has("json"));
    return Exit::negative;
  }
  if (const int row = game.consistent ? first_probe(game.rules, game.rows) : 0; row > 0) {
    throw Error(
        Message("review.leave_out_consistent").with("cause", Message("review.not_consistent").with("row", row)));
  }
  ProgressBar bar(Message("review.working"));
  GameReview review(game, chosen_work(arguments, bar));
  bar.clear();
  if (arguments.has("json")) {
    Json result = review_output(protocol::review_json(review.figures()));
    result.update(reading_output(board));
    print_json(result);
  } else {
    std::optional<Keyboard> keyboard;
    if (review.view().challenge) keyboard.emplace();
    print_review(std::move(review), keyboard ? &*keyboard : nullptr);
  }
  return Exit::done;
}

}  // namespace

Command review_command() {
  return {
      .name = "review",
      .summary = "review.summary",
      .details = "review.details",
      .operands = {.placeholder = "review.operands", .most = Operands::any, .are_files = true},
      .options = {file_option("file", "review.option.file"), flag_option("consistent", "review.option.consistent"),
                  flag_option("spoil", "review.option.spoil"), time_option("review.option.time"), json_option()},
      .rules = RulesTaken::codes,
      .run = run_review,
  };
}

}  // namespace mastermind::cli
