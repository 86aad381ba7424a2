#pragma once

#include "cli/options/arguments.hpp"
#include "mastermind/game/assistant.hpp"

namespace mastermind::cli {

/// Makes the assistant of the `hint` command. With --all, its advice lists many more of the codes that fit.
Assistant make_assistant(const Arguments& arguments, AssistantState state);

/// Applies a command within the limit of --time, and shows a progress bar if it takes a while. Throws Stopped on
/// Ctrl-C.
void apply_with_progress(Assistant& assistant, const assistant::Command& command, const Arguments& arguments);

/// Runs the interactive assistant, which asks for each row of a game played elsewhere until the person quits.
void assist(const Arguments& arguments, AssistantState state);

}  // namespace mastermind::cli
