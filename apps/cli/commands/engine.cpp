#include "mastermind/protocol/engine.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/common.hpp"
#include "terminal/console.hpp"
#include "terminal/interrupt.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/seed.hpp"

namespace mastermind::cli {
namespace {

Exit run_engine(const Arguments& arguments) {
  Engine engine([](const std::string& line) { print_line(line); }, system_seed);
  Keyboard input;
  while (const auto line = input.read_data(max_request_bytes)) {
    if (line->find_first_not_of(" \t\r") == std::string::npos) continue;
    engine.receive(*line, {.threads = arguments.integer("threads").value_or(0), .stop = interrupted});
  }
  return Exit::done;
}

}  // namespace

Command engine_command() {
  return {
      .name = "engine",
      .summary = "engine.summary",
      .details = "engine.details",
      .options = {threads_option()},
      .rules = RulesTaken::none,
      .run = run_engine,
  };
}

}  // namespace mastermind::cli
