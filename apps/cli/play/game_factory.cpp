#include "cli/play/game_factory.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "cli/play/save_file.hpp"
#include "cli/strategy/load.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind::cli {
namespace {

std::shared_ptr<const StrategyTree> strategy_for(const GameSetup& setup, const std::string& path) {
  return load_playable(path, {.overrides = as_overrides(setup.rules)}, setup.consistent);
}

/// Loads the strategy file that a save names. Returns null if it is gone or no longer suits the rules.
std::shared_ptr<const StrategyTree> remembered_strategy(const GameSetup& saved) {
  // The path comes from a save, not from the user, so it must not make the program wait on a pipe, a device or stdin.
  std::error_code ignored;
  if (!saved.strategy_file.starts_with('/') || !std::filesystem::is_regular_file(saved.strategy_file, ignored))
    return nullptr;
  return unless_refused([&] { return strategy_for(saved, saved.strategy_file); }).value_or(nullptr);
}

/// Applies --names and --rounds to `match`. Either option turns a single game into a match.
std::optional<MatchSetup> chosen_match(const Arguments& arguments, const std::optional<MatchSetup>& match) {
  if (!arguments.has("names") && !arguments.has("rounds")) return match;
  MatchSetup setup = match.value_or(MatchSetup());
  setup.rounds = arguments.integer("rounds").value_or(setup.rounds);
  if (const auto names = arguments.text("names")) {
    if (std::count(names->begin(), names->end(), ',') != 1)
      throw Error(Message("play.two_names").with("given", excerpt(*names)));
    const std::size_t comma = names->find(',');
    setup.names = {trim(names->substr(0, comma)), trim(names->substr(comma + 1))};
  }
  return setup;
}

void require_same_game(const Arguments& arguments, const GameFactory& factory) {
  const GameSetup& saved = factory.setup;
  const auto refuse_if = [](bool differs, const char* option) {
    if (differs) throw Error(Message("play.resume_conflict").with("option", option));
  };
  refuse_if(arguments.has("secret"), "secret");
  const std::optional<MatchSetup> match = chosen_match(arguments, factory.match);
  refuse_if(arguments.has("names") && (!factory.match || (match && match->names != factory.match->names)), "names");
  refuse_if(match != factory.match, "rounds");
  refuse_if(arguments.choice<Maker>("maker").value_or(saved.maker) != saved.maker, "maker");
  refuse_if(arguments.choice<Breaker>("breaker").value_or(saved.breaker) != saved.breaker, "breaker");
  refuse_if(arguments.choice<Strategy>("strategy").value_or(saved.strategy) != saved.strategy, "strategy");
  refuse_if(arguments.has("consistent") && !saved.consistent, "consistent");
  refuse_if(arguments.choice<Preset>("rules").value_or(saved.preset) != saved.preset, "rules");
  const RuleOverrides given = chosen_rule_options(arguments).overrides;
  refuse_if(given.pegs && given.pegs != saved.rules.pegs, "pegs");
  refuse_if(given.colors && given.colors != saved.rules.colors(), "colors");
  refuse_if(given.palette && given.palette != saved.rules.palette, "palette");
  refuse_if(given.repeats && given.repeats != saved.rules.repeats, "repeats");
  refuse_if(given.feedback && given.feedback != saved.rules.feedback, "feedback");
  refuse_if(given.turns && given.turns != saved.rules.turns, "turns");
}

}  // namespace

Sitting GameFactory::new_game(std::uint64_t seed, const std::optional<Code>& secret) const {
  if (match) {
    Match begun(*match, setup);
    if (secret && setup.maker == Maker::manual) throw Error(Message("game.manual_with_secret"));
    if (secret) begun.apply(command::SetSecret{*secret});
    return Sitting(std::move(begun));
  }
  Game game(setup, seed, secret);
  if (tree) game.follow(tree);
  return Sitting(std::move(game));
}

FirstGame open_new_game(const Arguments& arguments, const RuleOptions& stated, const MenuChoice& choice,
                        std::uint64_t seed) {
  const auto [rules, player] = chosen_player(arguments, stated);
  const Breaker implied = arguments.has("strategy") ? Breaker::computer : choice.breaker;
  const std::optional<MatchSetup> match = chosen_match(arguments, choice.match);
  GameFactory factory{{.preset = stated.preset(),
                       .rules = rules,
                       .maker = arguments.choice<Maker>("maker").value_or(match ? Maker::human : choice.maker),
                       .breaker = arguments.choice<Breaker>("breaker").value_or(implied),
                       .strategy = player.strategy,
                       .consistent = player.consistent},
                      player.tree,
                      match};
  if (factory.tree) factory.setup.strategy_file = std::filesystem::absolute(*arguments.text("strategy"));
  std::optional<Code> secret;
  if (const auto typed = arguments.text("secret")) secret = read_code(factory.setup.rules, *typed, Role::secret);
  return {factory.new_game(seed, secret), factory};
}

FirstGame open_saved_game(const Arguments& arguments, const std::string& path) {
  FirstGame first{read_saved_game(path), {}};
  auto& [setup, tree, match] = first.factory;
  setup = first.sitting.game().view().setup;
  if (const MatchView* saved = first.sitting.match()) match = saved->setup;
  require_same_game(arguments, first.factory);
  if (arguments.has("strategy") && !arguments.choice<Strategy>("strategy")) {
    tree = strategy_for(setup, *arguments.text("strategy"));
  } else if (!setup.strategy_file.empty()) {
    tree = remembered_strategy(setup);
    const Message gone = Message("play.strategy_gone").with("path", setup.strategy_file);
    if (!tree) first.warning = gone.with("strategy", name_of(setup.strategy));
  }
  if (tree) first.sitting.follow(tree);
  return first;
}

}  // namespace mastermind::cli
