#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/grade/confinement.hpp"
#include "terminal/descriptor.hpp"

namespace mastermind::cli {

/// A child process that answers each request with a line. It has no terminal. It is killed when this object is
/// destroyed, along with the processes that it has started.
class ChildProcess {
 public:
  struct Start {
    std::vector<std::string> command;  ///< The program is looked for on PATH, unless it is confined.
    std::vector<std::string> variables;
    std::string folder = ".";
    const Confinement* confinement = nullptr;
    bool outlives_parent = false;  ///< If false, the child dies with the thread that started it.
  };

  /// Throws Error if the program cannot be started.
  explicit ChildProcess(Start start);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { end(); }

  /// Sends `request` and waits for a line. If none comes in time, or if `should_stop` says so, the child is killed.
  std::optional<std::string> ask(std::string_view request, double seconds, const std::function<bool()>& should_stop);

  /// Whether `ask` gave no line because time ran out, by our clock or by the child's own timer.
  [[nodiscard]] bool ran_out_of_time() const { return ran_out_of_time_; }

 private:
  [[nodiscard]] bool has_exited() const;
  void end();

  Descriptor socket_;
  pid_t process_ = 0;
  std::chrono::steady_clock::time_point next_poll_;  // when to call `should_stop` again
  bool ran_out_of_time_ = false;
};

}  // namespace mastermind::cli
