#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/coach/findings.hpp"
#include "mastermind/player/player.hpp"
#include "mastermind/strategy/position.hpp"

namespace mastermind {

/// Compares `move` with other guesses by the strategy's own measure, within a fixed effort. On a large board, a stop
/// leaves the comparison without runners-up. `position` must have candidates.
Comparison compare_guesses(const Board& board, const Position& position, const Move& move, const PlayerOptions& options,
                           const Work& work, Depth depth = Depth::full);

/// Compares `guess` with other guesses on a non-empty sample of the `remaining` codes that fit the rows. If `work`
/// stops, fewer guesses are compared.
Comparison compare_guesses(const Rules& rules, std::span<const Row> rows, std::span<const Code> sample,
                           double remaining, const Code& guess, Strategy strategy, const Work& work = {});

}  // namespace mastermind
