#include "cli/coach/advice_report.hpp"
#include "cli/coach/assistant.hpp"
#include "cli/coach/json_shapes.hpp"
#include "cli/coach/rows.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/common.hpp"
#include "cli/strategy/load.hpp"
#include "mastermind/protocol/results.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/read_code.hpp"
#include "terminal/json_output.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/pegs.hpp"

namespace mastermind::cli {
namespace {

std::optional<Code> why_option_code(const Arguments& arguments, const Rules& rules) {
  const auto typed = arguments.text("why");
  if (!typed) return std::nullopt;
  try {
    return read_suspect(rules, *typed);
  } catch (const Error& error) {
    throw Error(Message("hint.bad_why").with("cause", error.message()));
  }
}

bool wants_dialogue(const Arguments& arguments) {
  const bool asks_once = arguments.has("json") || arguments.has("why");
  if (!arguments.has("interactive")) {
    return is_interactive() && !asks_once && arguments.operands().empty() && !arguments.has("file");
  }
  if (asks_once || arguments.text("file") == "-") throw Error(Message("hint.not_interactive"));
  return true;
}

Exit run_hint(const Arguments& arguments) {
  const bool dialogue = wants_dialogue(arguments);
  const RuleOptions stated = chosen_rule_options(arguments);
  ChosenPlayer player = chosen_player(arguments, stated);
  player.options.seed = chosen_seed(arguments);
  RowSource source = row_source(arguments.text("file"), arguments.operands());
  const BoardReading board = chosen_board(arguments, source, {stated.preset(), player.rules},
                                          has_rule_options(arguments) || player.options.tree);
  const Rules& rules = board.rules;
  if (player.options.tree && rules != player.rules)
    throw Error(Message("rows.other_game").with("rules", describe(rules)));
  const std::vector<Row>& rows = board.rows;
  const AssistantState state{board.preset, rules, rows, false, player.options, board.unapplied};
  const std::optional<Code> asked = why_option_code(arguments, rules);
  if (!arguments.has("json")) print_reading(board);
  if (dialogue) {
    assist(arguments, state);
    return Exit::done;
  }

  Assistant assistant = make_assistant(arguments, state);
  apply_with_progress(assistant, assistant::Advise{}, arguments);
  const assistant::View& view = assistant.view();
  if (!view.advice) throw Stopped();
  if (arguments.has("json")) {
    Json result = advice_output(protocol::advice_json({state.preset, rules}, rows, *view.advice));
    result.update(reading_output(board));
    if (asked) result["why"] = why_output(protocol::why_json(rules, rows, *asked));
    print_json(result);
  } else {
    for (const std::string& line : numbered_rows(rules, rows)) print_line(line);
    if (!rows.empty()) print_line();
    const auto options = view.advice->contradiction ? other_options({board.preset, rules}, source.text) : std::nullopt;
    if (options) print_paragraph(*options);
    print_wrapped(advice_lines(view, arguments.has("all")));
    if (asked) print_wrapped({"", painted(why(rules, rows, *asked))});
  }
  return view.phase == assistant::Phase::correction ? Exit::negative : Exit::done;
}

}  // namespace

Command hint_command() {
  return {
      .name = "hint",
      .summary = "hint.summary",
      .details = "hint.details",
      .operands = {.placeholder = "hint.operands", .most = Operands::any},
      .options = {rows_file_option(), text_option("why", "hint.option.why", "cli.value.code"),
                  flag_option("all", "hint.option.all"), flag_option("interactive", "hint.option.interactive"),
                  player_option("hint.option.strategy"), flag_option("consistent", "strategy.option.consistent"),
                  seed_option(), threads_option(), time_option("hint.option.time"), json_option()},
      .rules = RulesTaken::codes,
      .run = run_hint,
  };
}

}  // namespace mastermind::cli
