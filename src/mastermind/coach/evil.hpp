#pragma once

#include <optional>
#include <span>

#include "mastermind/strategy/position.hpp"

namespace mastermind {

/// Returns the answer of a code maker who has not committed to a secret. It is the answer that keeps the most
/// candidates, unless a short search proves that another part takes more guesses. `consistent` says whether the breaker
/// must guess candidates. The answer is a win only if no other code is left. It depends only on the arguments, unless a
/// deadline cuts the search short. `position` must have candidates. May throw Stopped.
Feedback evil_answer(const Board& board, const Position& position, const Code& guess, bool consistent,
                     const Work& work = {});

/// Returns the commonest answer in a sample of the codes that fit, for use when there is no time to list the board. It
/// is a win only if no other code is left. Returns nothing if a short search cannot tell.
std::optional<Feedback> evil_answer_by_sample(const Rules& rules, std::span<const Row> rows, const Code& guess);

}  // namespace mastermind
