#pragma once

#include <optional>

#include "classroom/game/match.hpp"

namespace mastermind::classroom {

struct BadEnding {
  bool is_of_loss;  ///< Whether the lost game shows it, or the won one.
  bool is_sure;
  const char* words;  ///< The key of what was wanted or, if the fault is not sure, of the reason for the doubt.
};

/// Compares how a game ends on a win and on a loss, with the same secret. The win must get a message of its own.
std::optional<BadEnding> bad_ending(const Rules& rules, const Match& won, const Match& lost);

}  // namespace mastermind::classroom
