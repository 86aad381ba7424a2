#pragma once

#include <cstdint>

namespace mastermind::cli {

/// The program's exit statuses. `negative` is a verdict, such as contradictory rows; `unusable` is bad input.
enum class Exit : std::uint8_t { done = 0, negative = 1, unusable = 2, interrupted = 130 };

/// From now on Ctrl-C raises a flag and makes a waiting read fail with EINTR, so that work can end tidily; a second
/// one restores the terminal and ends the program at once. A closed pipe or a file-size limit fails the write
/// instead of killing the program.
void catch_signals();

/// Whether Ctrl-C was pressed, or a program sent its signal.
bool interrupted();

/// Throws Stopped after Ctrl-C.
void throw_if_interrupted();

/// What `main` returns, once all is tidy: `status`, or 130 if a program sent the signal. After a Ctrl-C typed in the
/// terminal it dies by the signal instead, which a shell also reports as 130.
int final_exit_status(Exit status);

}  // namespace mastermind::cli
