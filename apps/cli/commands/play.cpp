#include <algorithm>
#include <array>

#include "cli/coach/assistant.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/common.hpp"
#include "cli/options/outputs.hpp"
#include "cli/play/game_factory.hpp"
#include "cli/play/game_loop.hpp"
#include "cli/play/menu.hpp"
#include "cli/puzzle/puzzles.hpp"
#include "cli/strategy/load.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

bool wants_menu(const Arguments& arguments) {
  constexpr std::array naming_a_game{"maker", "breaker", "secret", "strategy", "consistent", "seed",
                                     "game",  "save",    "resume", "names",    "rounds"};
  return arguments.has("menu") && is_interactive() && !has_rule_options(arguments) &&
         std::none_of(naming_a_game.begin(), naming_a_game.end(),
                      [&](const char* name) { return arguments.has(name); });
}

bool wants_plain_lines(const Arguments& arguments) {
  return arguments.has("plain") || !environment("MASTERMIND_PLAIN").empty();
}

std::unique_ptr<Screen> chosen_screen(const Arguments& arguments) {
  constexpr std::size_t longest_author = 200;
  const std::string author =
      excerpt(trim(arguments.text("author").value_or(translate(Message("exercise.team")))), longest_author);
  const bool plain = wants_plain_lines(arguments);
  if (plain && arguments.choice<ColorMode>("color") != ColorMode::always) set_color_mode(ColorMode::never);
  const bool has_board = !plain && is_interactive() && is_smart_terminal(Stream::out) && uses_color();
  return has_board ? make_board_screen(author) : make_plain_screen(author);
}

/// Chooses where the game is saved: in the file of --save, or else, in a terminal, in the resumed file or an autosave.
SaveFile chosen_save_file(const Arguments& arguments, const std::string& resumed, const GameFactory& factory) {
  if (const auto path = arguments.text("save")) {
    if (is_interactive() && is_screen(*path)) throw Error(Message("play.save_on_screen").with("path", *path));
    Outputs outputs(arguments);
    if (factory.tree) outputs.add_input(arguments.text("strategy").value_or(factory.setup.strategy_file));
    outputs.add("save", *path);
    return SaveFile::named(*path, resumed);
  }
  if (!is_interactive()) return SaveFile::nowhere();
  if (resumed.empty() || is_stream(resumed)) return SaveFile::automatic();
  return is_autosave(resumed) ? SaveFile::automatic(resumed) : SaveFile::named(resumed, resumed);
}

/// Refuses the options that this kind of game has no use for.
void refuse_unused_options(const Arguments& arguments, const GameSetup& setup) {
  const bool computer_guesses = setup.breaker == Breaker::computer;
  require_effect(arguments, "strategy", computer_guesses, "--breaker computer");
  require_effect(arguments, "warn", !computer_guesses, "--breaker human");
  require_effect(arguments, "author", setup.preset == Preset::colors, "--rules colors");
  require_effect(arguments, "game", setup.maker == Maker::computer, "--maker computer");
  require_effect(arguments, "seed", setup.maker == Maker::computer || computer_guesses, "--maker computer");
}

void play_games(const Arguments& arguments, const MenuChoice& choice, Keyboard& keyboard, Screen& screen) {
  RuleOptions stated =
      wants_menu(arguments) ? RuleOptions{choice.preset, choice.sizes} : chosen_rule_options(arguments);
  if (choice.id) stated = {choice.id->preset, as_overrides(choice.id->rules)};
  const std::string resumed = arguments.text("resume").value_or(choice.resume);
  std::uint64_t seed = choice.id ? choice.id->seed : chosen_seed(arguments);
  FirstGame first =
      resumed.empty() ? open_new_game(arguments, stated, choice, seed) : open_saved_game(arguments, resumed);
  if (!wants_menu(arguments)) refuse_unused_options(arguments, first.factory.setup);
  SaveFile save_file = chosen_save_file(arguments, resumed, first.factory);
  if (first.warning) screen.say(translate(*first.warning), Tone::problem);
  if (const auto copy = save_file.back_up()) {
    screen.say(translate(Message("play.backed_up").with("path", *copy)), Tone::problem);
  }

  Sitting& sitting = first.sitting;
  bool warns = arguments.has("warn");
  while (GameLoop(sitting, keyboard, screen, save_file, arguments, warns).play() == GameLoop::Outcome::go_on) {
    if (sitting.match() != nullptr && !sitting.is_over()) {
      sitting.next_round();
      continue;
    }
    seed = arguments.has("seed") ? seed + 1 : chosen_seed({});
    sitting = first.factory.new_game(seed);
    save_file.begin_next_game();
  }
}

Exit run_play(const Arguments& arguments) {
  std::optional choice = MenuChoice{.id = chosen_id(arguments, IdKind::game)};
  auto keyboard = std::make_unique<Keyboard>();
  const std::unique_ptr<Screen> screen = chosen_screen(arguments);
  if (wants_menu(arguments)) choice = choose_from_menu(*keyboard, wants_plain_lines(arguments));
  if (!choice) return Exit::done;
  const Rules rules = make_rules(choice->preset, choice->sizes);
  if (choice->activity == Activity::assistant) {
    keyboard.reset();  // the assistant reads the terminal through a Keyboard of its own
    assist(arguments, {choice->preset, rules});
  } else if (choice->activity == Activity::puzzle) {
    solve_puzzles(choice->id.value_or(GameId{choice->preset, rules, chosen_seed({}), choice->level}), *keyboard,
                  arguments);
  } else {
    play_games(arguments, *choice, *keyboard, *screen);
  }
  return Exit::done;
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .summary = "play.summary",
      .details = "play.details",
      .options = {choice_option<Maker>("maker", "play.option.maker"),
                  choice_option<Breaker>("breaker", "play.option.breaker"),
                  text_option("names", "play.option.names", "play.value.names"),
                  integer_option("rounds", "play.option.rounds", 2, max_rounds),
                  text_option("secret", "play.option.secret", "cli.value.code"), player_option("play.option.strategy"),
                  flag_option("consistent", "play.option.consistent"), flag_option("warn", "play.option.warn"),
                  seed_option("play.option.seed"), game_option(),
                  text_option("author", "play.option.author", "cli.value.name"),
                  file_option("save", "play.option.save"), file_option("resume", "play.option.resume"),
                  flag_option("plain", "play.option.plain"), time_option("play.option.time"), threads_option()},
      .run = run_play,
  };
}

}  // namespace mastermind::cli
