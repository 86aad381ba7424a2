#include "mastermind/player/simulate.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/common.hpp"
#include "cli/options/work.hpp"
#include "cli/strategy/load.hpp"
#include "cli/strategy/totals_report.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/rules_json.hpp"
#include "mastermind/strategy/heuristic.hpp"
#include "terminal/interrupt.hpp"
#include "terminal/json_output.hpp"

namespace mastermind::cli {
namespace {

Json simulated_game_json(const Rules& rules, const SimulatedGame& game) {
  std::vector<std::string> guesses;
  for (const Code& guess : game.guesses) guesses.push_back(to_text(rules, guess));
  Json json{{"secret", to_text(rules, game.secret)}, {"guesses", guesses}};
  if (game.substitutes > 0) json["substitute_moves"] = game.substitutes;
  return json;
}

/// Whether a one-step heuristic works from samples of the codes, because the board is too large to list. The output
/// says so, since its results are not those of the real heuristic.
bool is_sampled(const Rules& rules, const PlayerOptions& player) {
  return is_heuristic(player.strategy) && plays_by_sample(rules, player.strategy);
}

void print_simulation_json(const Arguments& arguments, const Rules& rules, const PlayerOptions& player,
                           const Simulation& simulation) {
  const Totals& totals = simulation.totals;
  const std::optional<double> margin = margin_of_error(totals);
  Json figures{{"rules", rules_to_json(rules)},
               {"seed", std::to_string(player.seed)},  // a string, as many JSON readers would round a 64-bit number
               {"total", totals.total()},
               {"average", totals.average()},
               {"interval", margin ? Json{totals.average() - *margin, totals.average() + *margin} : Json()},
               {"max", totals.max()},
               {"lengths", totals.lengths},
               {"substitute_moves", simulation.substitutes},
               {"sampled", is_sampled(rules, player)}};
  add_turns_figure(figures, totals, arguments.integer("turns").value_or(0));
  // A million games take far less memory as text than as one JSON value.
  std::string text = figures.dump();
  text.back() = ',';
  text += R"("games":[)";
  for (const SimulatedGame& game : simulation.games) text += simulated_game_json(rules, game).dump() + ',';
  text.back() = ']';
  print_line(text += '}');
}

Message player_label(const Arguments& arguments, const Rules& rules, const PlayerOptions& player) {
  const std::string name = arguments.text("strategy").value_or(std::string(name_of(player.strategy)));
  const Message label = Message::text(name + (player.consistent ? " --consistent" : ""));
  return is_sampled(rules, player) ? Message("simulate.on_samples").with("strategy", label) : label;
}

void print_simulation(const Arguments& arguments, const Rules& rules, const PlayerOptions& player,
                      const Simulation& simulation) {
  const Totals& totals = simulation.totals;
  print_line(Message("solve.heading")
                 .with("strategy", player_label(arguments, rules, player))
                 .with("board", board_summary(rules)));
  TableRows figures{{translate(Message("totals.games")), std::to_string(totals.games())},
                    {translate(Message("simulate.seed")), std::to_string(player.seed)},
                    {translate(Message("totals.average")), average_text(totals)}};
  if (simulation.substitutes > 0) {
    const Message share(player.tree ? "simulate.not_in_file" : "simulate.not_in_time");
    figures.push_back({translate(Message("simulate.substitutes")),
                       translate(share.with("count", simulation.substitutes).with("total", totals.total()))});
  }
  if (const auto margin = margin_of_error(totals)) {
    const Message range = Message("simulate.range")
                              .with("low", Message::decimal(totals.average() - *margin, 4))
                              .with("high", Message::decimal(totals.average() + *margin, 4));
    figures.push_back({translate(Message("simulate.interval")), translate(range)});
  }
  figures.push_back({translate(Message("simulate.longest")), std::to_string(totals.max())});
  add_turns_figure(figures, totals, arguments.integer("turns").value_or(0));
  print_figures_and_chart(figures, totals);
}

Simulation simulate_with_progress(const Arguments& arguments, const Rules& rules, SimulateOptions options) {
  if (arguments.has("time")) options.start_move_clock = [&] { return chosen_work(arguments).stop; };
  ProgressBar bar(Message("simulate.playing"));
  Work work = chosen_work(arguments);
  work.stop = interrupted;  // --time limits each move, not the whole simulation
  return simulate(rules, options, with_progress_bar(bar, work));
}

Exit run_simulate(const Arguments& arguments) {
  const auto [rules, player] = chosen_player(arguments);
  SimulateOptions options{.player = player};
  options.games = arguments.integer("games").value_or(options.games);
  options.player.seed = chosen_seed(arguments);
  const Simulation simulation = simulate_with_progress(arguments, rules, options);
  if (interrupted()) print_line(Message("simulate.interrupted").with("games", simulation.games.size()), Stream::err);
  if (arguments.has("json")) {
    print_simulation_json(arguments, rules, options.player, simulation);
  } else {
    print_simulation(arguments, rules, options.player, simulation);
  }
  return Exit::done;
}

}  // namespace

Command simulate_command() {
  return {
      .name = "simulate",
      .summary = "simulate.summary",
      .details = "simulate.details",
      .options = {integer_option("games", "simulate.option.games", 1, max_simulated_games),
                  player_option("simulate.option.strategy"), flag_option("consistent", "strategy.option.consistent"),
                  seed_option(), threads_option(), time_option("simulate.option.time"), json_option()},
      .run = run_simulate,
  };
}

}  // namespace mastermind::cli
