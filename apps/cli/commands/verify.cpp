#include "mastermind/tree/verify.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/common.hpp"
#include "cli/options/work.hpp"
#include "cli/strategy/load.hpp"
#include "cli/strategy/totals_report.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/rules_json.hpp"
#include "terminal/json_output.hpp"

namespace mastermind::cli {
namespace {

Json verdict_json(const StrategyTree& tree, const Verdict& verdict) {
  const Rules& rules = tree.rules;
  if (!verdict.failure) {
    return {{"valid", true},
            {"rules", rules_to_json(rules)},
            {"secrets", verdict.totals.games()},
            {"total", verdict.totals.total()},
            {"average", verdict.totals.average()},
            {"max", verdict.totals.max()},
            {"first", to_text(rules, tree.root.guess)},
            {"lengths", verdict.totals.lengths}};
  }
  Json path = Json::array();
  for (const Row& row : verdict.failure->path) {
    path.push_back({{"guess", to_text(rules, row.guess)}, {"feedback", to_text(rules, row.feedback)}});
  }
  return {{"valid", false},
          {"rules", rules_to_json(rules)},
          {"problem", describe(rules, *verdict.failure).in(Language::english)},
          {"secret", to_text(rules, verdict.failure->secret)},
          {"path", path}};
}

void print_verdict(const StrategyTree& tree, const Verdict& verdict, int turns) {
  print_line(Message(verdict.failure ? "verify.invalid" : "verify.valid").with("board", board_summary(tree.rules)));
  print_position(tree.rules, tree.rows, Stream::out);
  if (!verdict.failure) {
    print_figures_and_chart(strategy_figures(tree.rules, tree.root.guess, verdict.totals, turns), verdict.totals);
    return;
  }
  print_line(describe(tree.rules, *verdict.failure));
  TableRows rows;
  for (const Row& row : verdict.failure->path) {
    rows.push_back({std::to_string(rows.size() + 1) + '.', to_text(tree.rules, row)});
  }
  write_text('\n' + format_table(rows, {Align::right}, "  "));
}

StrategyTree load_with_progress(const Arguments& arguments) {
  ProgressBar bar(Message("verify.reading"));
  return load_strategy(arguments.operands().front(), chosen_rule_options(arguments), chosen_work(arguments, bar));
}

Verdict verify_with_progress(const Arguments& arguments, const StrategyTree& tree) {
  ProgressBar bar(Message("verify.replaying"));
  return verify(tree, chosen_work(arguments, bar));
}

Exit run_verify(const Arguments& arguments) {
  const StrategyTree tree = load_with_progress(arguments);
  const Verdict verdict = verify_with_progress(arguments, tree);
  const int turns = arguments.integer("turns").value_or(0);
  if (arguments.has("json")) {
    Json json = verdict_json(tree, verdict);
    if (!verdict.failure) add_turns_figure(json, verdict.totals, turns);
    for (const Row& row : tree.rows) json["rows"].push_back(to_text(tree.rules, row));
    print_json(json);
  } else {
    print_verdict(tree, verdict, turns);
  }
  return verdict.failure ? Exit::negative : Exit::done;
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .summary = "verify.summary",
      .details = "verify.details",
      .operands = {.placeholder = "cli.value.file", .fewest = 1, .most = 1, .are_files = true},
      .options = {json_option()},
      .run = run_verify,
  };
}

}  // namespace mastermind::cli
