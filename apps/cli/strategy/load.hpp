#pragma once

#include <string>

#include "cli/options/common.hpp"
#include "mastermind/player/player.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind::cli {

/// Reads a strategy file, or stdin for "-". A `json` file states its rules, and any rule options must agree with them;
/// a `braces` file takes its rules from the options. The limit on turns always comes from the options.
/// Throws Error, naming the file, if it cannot be used. Missing branches are not detected here, but by `verify`.
StrategyTree load_strategy(const std::string& path, const RuleOptions& stated, const Work& work = {});

/// Loads a strategy file to play with. With `consistent`, it refuses a strategy that makes any guess that cannot win.
std::shared_ptr<const StrategyTree> load_playable(const std::string& path, const RuleOptions& stated, bool consistent);

/// The --strategy option of a command that takes either a strategy's name or a strategy file.
Option player_option(std::string_view help);

struct ChosenPlayer {
  Rules rules;
  PlayerOptions options;  ///< The caller has yet to set the seed.
};

/// The rules and the computer player that --strategy, --consistent and the rule options describe.
ChosenPlayer chosen_player(const Arguments& arguments);
/// Like the overload above, but with rules stated elsewhere, such as in the menu.
ChosenPlayer chosen_player(const Arguments& arguments, const RuleOptions& stated);

}  // namespace mastermind::cli
