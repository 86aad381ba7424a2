#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "cli/options/common.hpp"
#include "cli/play/menu.hpp"
#include "mastermind/base/message.hpp"
#include "mastermind/game/sitting.hpp"

// From options to a game. Everything here throws Error if they cannot be played.

namespace mastermind::cli {

/// What the games or the matches that follow one another share.
struct GameFactory {
  GameSetup setup;
  std::shared_ptr<const StrategyTree> tree{};
  std::optional<MatchSetup> match{};

  /// In a match, `secret` is the first round's.
  [[nodiscard]] Sitting new_game(std::uint64_t seed, const std::optional<Code>& secret = {}) const;
};

/// The first of them.
struct FirstGame {
  Sitting sitting;
  GameFactory factory;
  std::optional<Message> warning{};
};

/// `choice` gives the players that no option does.
FirstGame open_new_game(const Arguments& arguments, const RuleOptions& stated, const MenuChoice& choice,
                        std::uint64_t seed);

/// Options may repeat what the save says but not change it, except that --strategy may name the strategy file's
/// new place. If that file is gone, the save's named strategy plays on, with a warning.
FirstGame open_saved_game(const Arguments& arguments, const std::string& path);

}  // namespace mastermind::cli
