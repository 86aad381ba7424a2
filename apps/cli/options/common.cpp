#include "cli/options/common.hpp"

#include <algorithm>

#include "mastermind/base/error.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/text/read_palette.hpp"
#include "terminal/console.hpp"
#include "terminal/seed.hpp"

namespace mastermind::cli {

std::vector<Option> rule_options(RulesTaken taken) {
  std::vector<Option> options;
  const auto add = [&](RulesTaken from, const Option& option) {
    if (taken >= from) options.push_back(option);
  };
  add(RulesTaken::board, choice_option<Preset>("rules", "cli.option.rules"));
  add(RulesTaken::board, integer_option("pegs", "cli.option.pegs", 1, max_pegs));
  add(RulesTaken::board, integer_option("colors", "cli.option.colors", 2, max_colors));
  add(RulesTaken::board, text_option("palette", "cli.option.palette", "cli.value.palette"));
  add(RulesTaken::codes, choice_option<Repeats>("repeats", "cli.option.repeats"));
  add(RulesTaken::codes, choice_option<FeedbackRule>("feedback", "cli.option.feedback"));
  add(RulesTaken::game, integer_option("turns", "cli.option.turns", 0, max_turns));
  return options;
}

std::vector<Option> general_options() {
  return {
      choice_option<Language>("lang", "cli.option.lang"),
      choice_option<ColorMode>("color", "cli.option.color"),
      flag_option("help", "cli.option.help"),
      flag_option("version", "cli.option.version"),
  };
}

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options = command.options;
  for (const Option& option : rule_options(command.rules)) options.push_back(option);
  for (const Option& option : general_options()) options.push_back(option);
  return options;
}

Option game_option() { return text_option("game", "id.option", "id.placeholder"); }

Option json_option() { return flag_option("json", "cli.option.json"); }

Option seed_option(std::string_view help) { return {"seed", help, Option::Kind::seed, "cli.value.number"}; }

Option threads_option() {
  constexpr int max_threads = 1024;
  return integer_option("threads", "cli.option.threads", 0, max_threads);
}

Option time_option(std::string_view help) { return {"time", help, Option::Kind::seconds, "cli.value.seconds"}; }

bool has_rule_options(const Arguments& arguments) {
  const std::vector<Option> options = rule_options();
  return std::any_of(options.begin(), options.end(), [&](const Option& option) { return arguments.has(option.name); });
}

RuleOptions chosen_rule_options(const Arguments& arguments) {
  RuleOverrides overrides{
      .pegs = arguments.integer("pegs"),
      .colors = arguments.integer("colors"),
      .repeats = arguments.choice<Repeats>("repeats"),
      .feedback = arguments.choice<FeedbackRule>("feedback"),
      .turns = arguments.integer("turns"),
  };
  if (const auto palette = arguments.text("palette")) overrides.palette = read_palette(*palette);
  return {arguments.choice<Preset>("rules"), overrides};
}

RuleOverrides as_overrides(const Rules& rules) {
  return {rules.pegs, rules.colors(), rules.palette, rules.repeats, rules.feedback, rules.turns};
}

std::string palette_as_option(const Palette& palette) {
  std::string text;
  for (const std::string& name : palette) text += (text.empty() ? "" : ",") + name;
  return text;
}

std::string shell_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char byte : text) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return quoted + '\'';
}

void require_effect(const Arguments& arguments, std::string_view option, bool has_effect, std::string_view needed) {
  if (has_effect || !arguments.has(option)) return;
  throw Error(Message("cli.needs").with("option", option).with("needed", needed));
}

std::uint64_t chosen_seed(const Arguments& arguments) {
  if (const auto seed = arguments.seed()) return *seed;
  return system_seed() % short_seed_limit;
}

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
