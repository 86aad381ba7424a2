#pragma once

#include <string>

#include "cli/options/common.hpp"
#include "mastermind/player/player.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind::cli {

/// Reads a strategy file, or stdin for "-". `json` brings its rules, with which any rule options must agree;
/// `braces` takes them from the options. The limit on turns always comes from the options.
/// Throws Error, naming the file, if it cannot be used. It may still lack branches: see `verify`.
StrategyTree load_strategy(const std::string& path, const RuleOptions& stated, const Work& work = {});

/// The same for a player, who may be held to `consistent` guesses: a file that makes others is refused.
std::shared_ptr<const StrategyTree> load_playable(const std::string& path, const RuleOptions& stated, bool consistent);

/// `--strategy`, for a command that takes a strategy's name or a strategy file.
Option player_option(std::string_view help);

struct ChosenPlayer {
  Rules rules;
  PlayerOptions options;  ///< With no seed yet.
};

/// By that option, `--consistent` and the rule options.
ChosenPlayer chosen_player(const Arguments& arguments);
/// The same, for rules that come from elsewhere.
ChosenPlayer chosen_player(const Arguments& arguments, const RuleOptions& stated);

}  // namespace mastermind::cli
