#include <exception>
#include <new>

#include "cli/commands/commands.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/work.hpp"
#include "terminal/console.hpp"
#include "terminal/interrupt.hpp"

namespace mastermind::cli {
namespace {

Exit fail_with(Exit status, const Message& message) {
  print_line(styled("mastermind:", "1;31", Stream::err) + ' ' + translate(message), Stream::err);
  return status;
}

Exit run_program(std::span<char*> words) {
  try {
    const Invocation invocation = parse_command_line({words.begin(), words.end()});
    return invocation.command->run(invocation.arguments);
  } catch (const Error& error) {
    return fail_with(Exit::unusable, error.message());
  } catch (const Stopped&) {
    if (interrupted()) return fail_with(Exit::interrupted, Message("cli.interrupted"));
    return fail_with(Exit::negative, Message("cli.time_up"));
  } catch (const OutputClosed&) {
    return Exit::unusable;
  } catch (const std::bad_alloc&) {
    return fail_with(Exit::unusable, Message("cli.out_of_memory"));
  } catch (const std::exception& error) {
    return fail_with(Exit::unusable, Message("cli.internal_error").with("cause", error.what()));
  }
}

}  // namespace
}  // namespace mastermind::cli

// NOLINTNEXTLINE(bugprone-exception-escape): only a failure to report a failure can escape
int main(int argc, char** argv) {
  namespace cli = mastermind::cli;
  cli::catch_signals();
  return cli::final_exit_status(cli::run_program({argv + 1, argv + argc}));
}
