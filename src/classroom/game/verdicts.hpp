#pragma once

#include <optional>
#include <vector>

#include "classroom/game/answers.hpp"

// Builds the results of functions that are checked by playing.

namespace mastermind::classroom {

/// The result of a function that breaks a rule. `wanted` says what should have happened at the transcript's end.
FunctionResult played_fault(std::optional<Mistake> mistake, Credit credit, std::vector<Exchange> transcript,
                            const Message& wanted);
FunctionResult played_crash(const Problem& problem, Credit credit, std::vector<Exchange> transcript);
FunctionResult played_unsure(const Message& reason, std::vector<Exchange> transcript);

/// The result for a wrong or unreadable reply, whose transcript is given.
FunctionResult result_of_bad_reply(const Rules& rules, const AnswerReader& reader, std::vector<Exchange> transcript);

/// Says that this guess should have had its right answer.
Message wanted_answer(const Rules& rules, const Code& secret, const Code& guess);

}  // namespace mastermind::classroom
