#pragma once

#include <cstdint>

namespace mastermind::cli {

/// The program's exit statuses. `negative` is a verdict, such as contradictory rows; `unusable` is bad input.
enum class Exit : std::uint8_t { done = 0, negative = 1, unusable = 2, interrupted = 130 };

/// Installs the signal handlers. A first Ctrl-C sets a flag and makes a waiting read fail with EINTR, so that work can
/// end tidily; a second restores the terminal and ends the program at once. A closed pipe or a file-size limit makes
/// the write fail instead of killing the program.
void catch_signals();

/// Whether SIGINT has arrived, from Ctrl-C or from another program.
bool interrupted();

/// Throws Stopped if SIGINT has arrived.
void throw_if_interrupted();

/// The value for `main` to return: `status`, or 130 if another program sent SIGINT. After a Ctrl-C typed in the
/// terminal, this function kills the program with SIGINT instead, which a shell also reports as 130.
int final_exit_status(Exit status);

}  // namespace mastermind::cli
