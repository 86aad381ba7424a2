#pragma once

#include <sys/types.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/program.hpp"

namespace mastermind {

struct TerminalOptions {
  std::map<std::string, std::string> environment{};  ///< Variables to set. TERM is xterm unless it is given here.
  unsigned short columns = 80;
  unsigned short rows = 24;
  std::string program = MASTERMIND_PROGRAM;  ///< The program to run. A shell finds Mastermind in $MASTERMIND.
};

/// Runs the real program on a pseudo-terminal. If the program ends or stalls while a test waits for some text, the wait
/// throws, with everything that was shown.
class Terminal {
 public:
  Terminal(const TemporaryFolder& home, std::vector<std::string> arguments, TerminalOptions options = {});
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// Waits for `text`, and returns what was shown from the last wait up to its end, without escape sequences.
  std::string wait_for(std::string_view text);
  void press(std::string_view keys);
  /// Waits for `prompt`, then types `line` and Enter. Returns what `wait_for` does.
  std::string answer(std::string_view prompt, std::string_view line);
  /// Waits for the program to end, and returns its status as a shell would: 128 plus the signal, if one killed it.
  int wait_for_exit();
  /// Whether a signal killed the program. It is valid after `wait_for_exit`.
  [[nodiscard]] bool was_killed() const { return was_killed_; }
  /// Sends SIGINT as another program would, without typing Ctrl-C.
  void interrupt() const;

  /// Every byte shown so far.
  [[nodiscard]] const std::string& raw() const { return raw_; }
  /// Everything shown so far, without escape sequences and carriage returns.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool echoes() const;

 private:
  /// Reads some of the program's output, or types some of `keys`, whichever is possible first. Returns false once the
  /// program has closed the terminal.
  bool exchange(std::string_view& keys);

  int master_ = -1;
  pid_t process_ = 0;
  bool was_killed_ = false;
  std::string raw_;
  std::size_t seen_ = 0;  // how much of `text()` earlier waits have consumed
};

}  // namespace mastermind
