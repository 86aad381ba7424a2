#pragma once

#include <optional>
#include <vector>

#include "classroom/game/answers.hpp"
#include "classroom/game/dialogue.hpp"

namespace mastermind::classroom {

/// Plays a game through its dialogue, and judges it by the exercise's rules. A fault comes with the shortest
/// transcript that was found to show it.
FunctionResult judge_game(const Dialogue& dialogue);

/// Whether the first game of a run is right, and the result concerns the one that the program then offers.
bool is_about_second_game(const FunctionResult& result);

/// The result of a function that breaks a rule. `wanted` says what should have happened at the transcript's end.
FunctionResult played_fault(std::optional<Mistake> mistake, Credit credit, std::vector<Exchange> transcript,
                            const Message& wanted);
FunctionResult played_crash(const Problem& problem, Credit credit, std::vector<Exchange> transcript);
FunctionResult played_unsure(const Message& reason, std::vector<Exchange> transcript);

/// The result for a wrong or unreadable reply, whose transcript is given.
FunctionResult result_of_bad_reply(const Rules& rules, const AnswerReader& reader, std::vector<Exchange> transcript);

}  // namespace mastermind::classroom
