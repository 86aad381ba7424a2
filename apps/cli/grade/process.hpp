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

/// A program that answers lines with lines. It has no terminal, and it ends with this object, as do the processes
/// that it has started.
class ChildProcess {
 public:
  struct Start {
    std::vector<std::string> command;  ///< Its program is looked for on PATH, unless it is confined.
    std::vector<std::string> variables;
    std::string folder = ".";
    const Confinement* confinement = nullptr;
    bool survives_a_kill = false;  ///< Otherwise it dies with the thread that started it.
  };

  /// Throws Error if it cannot be started.
  explicit ChildProcess(Start start);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { end(); }

  /// Sends `request` and waits for a line, or until `gives_up`. Without a line, the program is ended.
  std::optional<std::string> ask(std::string_view request, double seconds, const std::function<bool()>& gives_up);

  /// Whether it gave no line because time ran out, by our clock or by a timer of its own.
  [[nodiscard]] bool ran_out_of_time() const { return ran_out_of_time_; }

 private:
  [[nodiscard]] bool has_exited() const;
  void end();

  Descriptor socket_;
  pid_t process_ = 0;
  std::chrono::steady_clock::time_point next_look_;  // at `gives_up`
  bool ran_out_of_time_ = false;
};

}  // namespace mastermind::cli
