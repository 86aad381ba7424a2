#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <string>
#include <string_view>
#include "cli/options/arguments.hpp"
#include "mastermind/game/game_id.hpp"
#include "mastermind/rules/presets.hpp"

namespace mastermind::cli {

// Commands take these without listing them.
std::vector<Option> rule_options(RulesTaken taken = RulesTaken::game);
std::vector<Option> general_options();

/// The command's own options, then the rules and the general ones.
std::vector<Option> all_options(const Command& command);

// A command lists those of these that apply to it, with a help text of its own if the usual one misleads.
Option game_option();
Option json_option();
Option seed_option(std::string_view help = "cli.option.seed");
Option threads_option();
Option time_option(std::string_view help = "cli.option.time");

/// Whether --rules or any of its overrides was given.
bool has_rule_options(const Arguments& arguments);

/// What has been said of the rules, by options, a game ID, a save or the menu.
struct RuleOptions {
  std::optional<Preset> named{};
  RuleOverrides overrides{};

  [[nodiscard]] Preset preset() const { return named.value_or(Preset::classic); }
  /// Throws Error if they cannot be played.
  [[nodiscard]] Rules rules() const { return make_rules(preset(), overrides); }
};

RuleOptions chosen_rule_options(const Arguments& arguments);
inline Rules chosen_rules(const Arguments& arguments) { return chosen_rule_options(arguments).rules(); }

/// Overrides that leave nothing to a preset.
RuleOverrides as_overrides(const Rules& rules);

/// The value of --palette that gives these names.
std::string palette_as_option(const Palette& palette);

/// `text` in single quotes, so that a POSIX shell reads it as one word whatever it holds.
std::string shell_quoted(std::string_view text);

/// Throws Error if `option` was given although it would have no effect. `needed` names the options that it needs.
void require_effect(const Arguments& arguments, std::string_view option, bool has_effect, std::string_view needed);

/// --seed, or else a fresh one, short enough for a game ID.
std::uint64_t chosen_seed(const Arguments& arguments);

enum class IdKind : std::uint8_t { game, puzzle };

/// --game, if it was given. Throws Error unless it is readable and usable.
std::optional<GameId> chosen_id(const Arguments& arguments, IdKind kind);

/// Throws Error if the ID is of the other kind, or if an option says what it says already.
void require_usable(const GameId& id, const Arguments& arguments, IdKind kind);

}  // namespace mastermind::cli
