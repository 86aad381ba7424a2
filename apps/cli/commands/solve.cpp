#include "mastermind/player/solve.hpp"

#include <chrono>

#include "cli/coach/rows.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/common.hpp"
#include "cli/strategy/jobs.hpp"
#include "cli/strategy/output.hpp"
#include "cli/strategy/search_options.hpp"
#include "cli/strategy/solution_report.hpp"
#include "cli/strategy/time_budget.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/game/board_notes.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/count.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/text/read_code.hpp"

namespace mastermind::cli {
namespace {

Code chosen_opening(const std::string& typed, const Rules& rules, bool consistent) {
  try {
    const Code first = read_code(rules, typed, Role::guess);
    if (consistent && !is_legal(rules, first, Role::secret)) throw Error(Message("solve.first_inconsistent"));
    return first;
  } catch (const Error& error) {
    throw Error(Message("solve.bad_first").with("cause", error.message()));
  }
}

/// Reads the rules, and any rows to start from. Notes on how they were read go to stderr, since the strategy may go to
/// stdout.
BoardReading chosen_position(const Arguments& arguments) {
  const RuleOptions stated = chosen_rule_options(arguments);
  if (arguments.operands().empty() && !arguments.has("file")) return {.rules = stated.rules()};
  RowSource source = row_source(arguments.text("file"), arguments.operands());
  BoardReading board = chosen_board(arguments, source, {stated.preset(), stated.rules()}, has_rule_options(arguments));
  for (const auto& note : {describe_skipped(board.skipped), board.assumed, describe_unapplied(board.unapplied)}) {
    if (note) print_line(*note, Stream::err);
  }
  return board;
}

SolveOptions chosen_solve_options(const Arguments& arguments, const BoardReading& board) {
  const Rules& rules = board.rules;
  SolveOptions options{.consistent = arguments.has("consistent"), .rows = board.rows};
  if (const auto typed = arguments.text("first")) options.first = chosen_opening(*typed, rules, options.consistent);
  choose_search_options(arguments, options);
  return options;
}

struct ReportedSolution {
  Solution solution;
  SolutionReport report;
};

/// Says that no strategy fits, naming the options that narrowed the search, which the library's own message cannot do.
Message verdict_with_options(const Rules& rules, const SolveOptions& options, bool proven) {
  Message verdict =
      Message(proven ? "search.impossible" : "search.none_found").with("guesses", options.search.max_guesses);
  if (!proven) verdict = Message("solve.try_wider").with("cause", verdict);
  std::vector<Message> limits;
  if (options.first) limits.push_back(Message::text("--first " + to_text(rules, *options.first)));
  if (options.consistent) limits.push_back(Message::text("--consistent"));
  if (limits.empty()) return verdict;
  return Message("solve.only_with").with("verdict", verdict).with("options", Message::all_of(limits));
}

Solution solution_with_progress(const Rules& rules, const SolveOptions& options, const TimeBudget& time) {
  ProgressBar bar(Message::text(name_of(options.strategy)));
  try {
    return solve(rules, options, time.solving(options.strategy, bar));
  } catch (const NoneFound&) {
    throw NoStrategy(verdict_with_options(rules, options, false));
  } catch (const NoStrategy&) {
    throw NoStrategy(verdict_with_options(rules, options, true));
  } catch (const Stopped&) {
    time.throw_if_cut_short();
    throw;
  }
}

ReportedSolution solve_with_progress(const Arguments& arguments, const Rules& rules, const SolveOptions& options,
                                     const TimeBudget& time) {
  const auto start = std::chrono::steady_clock::now();
  Solution solution = solution_with_progress(rules, options, time);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  ProgressBar bar(Message("verify.replaying"));
  SolutionReport report = report_on(solution, options, elapsed.count(), time.replaying(options.strategy, bar));
  report.turns = arguments.integer("turns").value_or(0);
  bar.clear();
  if (solution.stopped) print_line(Message("solve.stopped"), Stream::err);
  return {std::move(solution), std::move(report)};
}

Exit solve_one(const Arguments& arguments, const Rules& rules, const SolveOptions& options) {
  Outputs outputs(arguments);
  protect_work_files(arguments, outputs);
  const std::optional<StrategyOutput> output = chosen_output(arguments, rules, options.rows, outputs);
  const std::optional<std::string> certificate = chosen_certificate(arguments, outputs);
  const TimeBudget time(arguments, rules, options.rows, output ? std::optional(output->format) : std::nullopt);
  const auto [solution, report] = solve_with_progress(arguments, rules, options, time);
  if (const int limit = options.search.max_guesses; limit != 0 && report.totals.max() > limit) {
    throw NoStrategy(Message("solve.too_long")
                         .with("strategy", name_of(options.strategy))
                         .with("needed", report.totals.max())
                         .with("guesses", limit));
  }
  if (output) save_strategy(solution.tree, report, *output);
  const bool is_certified = certificate && !solution.certificate.empty();
  if (is_certified) save_certificate(solution.certificate, *certificate);

  if (arguments.has("json")) {
    print_solution_json(report);
  } else {
    const Stream stream = output && output->is_stdout() ? Stream::err : Stream::out;
    const bool is_stored = output && !output->is_stdout();
    print_solution(report, stream);
    if (is_stored || is_certified) write_text("\n", stream);
    if (is_stored)
      print_line(Message("solve.written").with("path", output->path).with("format", name_of(output->format)));
    if (is_certified) print_line(Message("solve.certified").with("path", *certificate), stream);
  }
  if (is_certified || (!certificate && !solution.dropped_proofs)) return Exit::done;
  print_line(Message(solution.dropped_proofs ? "solve.proofs_missing" : "solve.not_certified"), Stream::err);
  return Exit::negative;
}

void compare_strategies(const Arguments& arguments, const Rules& rules, const SolveOptions& options) {
  if (arguments.has("output") || arguments.has("format")) throw Error(Message("solve.compare_output"));
  std::vector<SolveOptions> contenders;
  for (const Strategy strategy :
       {Strategy::first, Strategy::knuth, Strategy::most_parts, Strategy::expected_size, Strategy::entropy}) {
    contenders.push_back(
        {.strategy = strategy, .consistent = options.consistent, .first = options.first, .rows = options.rows});
  }
  if (is_search(options.strategy)) contenders.push_back(options);
  const TimeBudget time(arguments, rules, options.rows);
  std::vector<SolutionReport> reports;
  try {
    for (const SolveOptions& contender : contenders)
      reports.push_back(solve_with_progress(arguments, rules, contender, time).report);
  } catch (const Stopped&) {
    if (reports.empty()) throw;
    print_line(Message("solve.compare_stopped").with("strategy", name_of(contenders[reports.size()].strategy)),
               Stream::err);
  }
  if (arguments.has("json")) {
    print_comparison_json(reports);
  } else {
    print_comparison(reports);
  }
}

Exit run_solve(const Arguments& arguments) {
  const BoardReading board = chosen_position(arguments);
  const Rules& rules = board.rules;
  require_listable(rules);
  const SolveOptions options = chosen_solve_options(arguments, board);
  try {
    if (arguments.has("list-jobs")) {
      print_jobs(arguments, rules, options);
    } else if (arguments.has("job")) {
      do_job(arguments, rules, options);
    } else if (arguments.has("compare")) {
      compare_strategies(arguments, rules, options);
    } else {
      return solve_one(arguments, rules, options);
    }
  } catch (const NoStrategy& none) {
    print_no_solution(none.message(), arguments.has("json"));
    if (arguments.has("certificate")) print_line(Message("solve.nothing_to_certify"), Stream::err);
    return Exit::negative;
  } catch (const NoCodeFits& none) {
    print_no_solution(Message("solve.ask_hint").with("cause", none.message()), arguments.has("json"));
    return Exit::negative;
  } catch (const TooLittleTime& refusal) {
    print_line(refusal.message, Stream::err);
    return Exit::negative;
  } catch (const NoSuchJob& error) {
    throw Error(Message("solve.use_listed_job").with("cause", error.message()));
  } catch (const TooLittleMemory& error) {
    throw Error(Message("solve.more_memory").with("cause", error.message()));
  }
  return Exit::done;
}

/// The --strategy option without `random` and `best`, which choose single moves and have no tree to build.
Option solvable_strategy_option() {
  Option option = choice_option<Strategy>("strategy", "solve.option.strategy");
  std::erase_if(option.choices, [](std::string_view name) { return name == "random" || name == "best"; });
  return option;
}

}  // namespace

Command solve_command() {
  Command command{
      .name = "solve",
      .summary = "solve.summary",
      .details = "solve.details",
      .operands = {.placeholder = "hint.operands", .most = Operands::any},
      .options = {rows_file_option(), solvable_strategy_option(),
                  flag_option("consistent", "strategy.option.consistent"),
                  text_option("first", "solve.option.first", "cli.value.code"),
                  flag_option("compare", "solve.option.compare"), file_option("output", "solve.option.output"),
                  choice_option<TreeFormat>("format", "solve.option.format"), threads_option(), time_option(),
                  json_option()},
      .run = run_solve,
  };
  for (Option& option : search_options()) command.options.push_back(std::move(option));
  return command;
}

}  // namespace mastermind::cli
