#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "mastermind/base/json.hpp"
#include "mastermind/coach/advice.hpp"
#include "mastermind/coach/reasons.hpp"
#include "mastermind/game/game_id.hpp"
#include "mastermind/game/game_review.hpp"
#include "mastermind/game/sitting.hpp"

// The JSON encoding of each result, with its sentences. Both the protocol and `--json` are built from these. Fractions
// are left unrounded, and the engine rounds them as it replies.

namespace mastermind::protocol {

/// The ID of the game that `seed` deals under the rules of `setup`, or null if there is no seed.
Json game_id_json(const GameSetup& setup, const std::optional<std::uint64_t>& seed);

/// The `view` of a game or a match. If its answers contradict each other, `work` limits the search for repairs.
Json game_view_json(const Sitting& sitting, const Work& work);

Json contradiction_json(const GameSetup& setup, std::span<const Row> rows, const Contradiction& contradiction);
Json advice_json(const GameSetup& setup, std::span<const Row> rows, const Advice& advice);
Json review_json(const ReasonedReview& review);
Json review_view_json(const Rules& rules, const review::View& view);

/// The reply to `why`: whether `code` could be the secret, and which rows rule it out.
Json why_json(const Rules& rules, std::span<const Row> rows, const Code& code);

/// The reply to `score`: the answer to a guess, and the steps that work it out.
Json score_json(const Rules& rules, const Code& secret, const Code& guess);

/// The reply to `puzzle`. `id` must hold the level that was asked for, not the level reached, because the same level
/// and seed make the puzzle again.
Json puzzle_json(const GameId& id, const Puzzle& puzzle);

}  // namespace mastermind::protocol
