#pragma once

#include <optional>
#include <span>

#include "mastermind/strategy/position.hpp"

namespace mastermind {

/// The answer of a code maker who has chosen no code: of those that some candidate gives to `guess`, the one that
/// leaves the most guesses to make. That is the commonest, unless a short search proves another's codes harder for
/// a breaker who is, or is not, held to `consistent` guesses. It is a win only if no other code is left, and it
/// depends on these arguments alone, unless a deadline cuts that search short. `position` has candidates. Throws
/// Stopped.
Feedback evil_answer(const Board& board, const Position& position, const Code& guess, bool consistent,
                     const Work& work = {});

/// The commonest answer in a sample of the codes that fit, for a board that there is no time to list. It is a win only
/// if no other code is left. Nothing if a short search cannot tell.
std::optional<Feedback> evil_answer_by_sample(const Rules& rules, std::span<const Row> rows, const Code& guess);

}  // namespace mastermind
