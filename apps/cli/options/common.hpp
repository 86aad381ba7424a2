#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options/arguments.hpp"
#include "mastermind/game/game_id.hpp"
#include "mastermind/rules/presets.hpp"

namespace mastermind::cli {

// The rule options and the general options are added to a command automatically.
std::vector<Option> rule_options(RulesTaken taken = RulesTaken::game);
std::vector<Option> general_options();

/// The command's own options, then the rules and the general ones.
std::vector<Option> all_options(const Command& command);

// Options that several commands share. A command lists those that it takes, and may give its own help text.
Option game_option();
Option json_option();
Option seed_option(std::string_view help = "cli.option.seed");
Option threads_option();
Option time_option(std::string_view help = "cli.option.time");

/// Whether --rules or any of its overrides was given.
bool has_rule_options(const Arguments& arguments);

/// The rules as the user stated them, through options, a game ID, a save or the menu: a preset and changes to it.
struct RuleOptions {
  std::optional<Preset> named{};
  RuleOverrides overrides{};

  [[nodiscard]] Preset preset() const { return named.value_or(Preset::classic); }
  /// Builds the rules, and throws Error if no game can be played under them.
  [[nodiscard]] Rules rules() const { return make_rules(preset(), overrides); }
};

RuleOptions chosen_rule_options(const Arguments& arguments);
inline Rules chosen_rules(const Arguments& arguments) { return chosen_rule_options(arguments).rules(); }

/// Overrides that set every field to its value in `rules`, so that the preset no longer matters.
RuleOverrides as_overrides(const Rules& rules);

/// The value of --palette that gives these names.
std::string palette_as_option(const Palette& palette);

/// `text` in single quotes, so that a POSIX shell reads it as one word whatever it holds.
std::string shell_quoted(std::string_view text);

/// Throws Error if `option` was given although it would have no effect. `needed` names the options that it needs.
void require_effect(const Arguments& arguments, std::string_view option, bool has_effect, std::string_view needed);

/// The value of --seed, or else a random seed that is short enough for a game ID.
std::uint64_t chosen_seed(const Arguments& arguments);

enum class IdKind : std::uint8_t { game, puzzle };

/// Reads the game ID of --game, if that was given. Throws Error if it is malformed or fails `require_usable`.
std::optional<GameId> chosen_id(const Arguments& arguments, IdKind kind);

/// Throws Error if the ID is not of this `kind`, or if an option sets something that the ID already decides.
void require_usable(const GameId& id, const Arguments& arguments, IdKind kind);

}  // namespace mastermind::cli
