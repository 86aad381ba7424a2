#include "terminal/interrupt.hpp"

#include <termios.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <ctime>

#include "mastermind/base/work.hpp"

namespace mastermind::cli {
namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic<std::int64_t> first_interrupt_ms{-1};
std::atomic<bool> interrupt_was_typed{false};
termios terminal_at_start{};
bool started_in_terminal = false;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

bool is_in_foreground() { return tcgetpgrp(STDIN_FILENO) == getpgrp(); }

/// Dies by SIGINT if the user typed Ctrl-C. Otherwise the calling shell would go on with its loop or its script.
void die_if_interrupt_was_typed() {
  if (!interrupt_was_typed) return;
  std::signal(SIGINT, SIG_DFL);
  sigset_t interrupt{};
  sigemptyset(&interrupt);
  sigaddset(&interrupt, SIGINT);
  pthread_sigmask(SIG_UNBLOCK, &interrupt, nullptr);
  std::raise(SIGINT);
}

void on_interrupt(int /*signal*/, siginfo_t* origin, void* /*context*/) {
  if (origin->si_code == SI_KERNEL) interrupt_was_typed = true;  // kill() would give SI_USER instead
  // `timeout` and other wrappers deliver one Ctrl-C twice, so a second signal within this delay counts as the first.
  constexpr std::int64_t echo_ms = 100;
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t now_ms = (std::int64_t{now.tv_sec} * 1000) + (now.tv_nsec / 1'000'000);
  std::int64_t first_ms = -1;
  if (first_interrupt_ms.compare_exchange_strong(first_ms, now_ms) || now_ms - first_ms < echo_ms) return;
  if (started_in_terminal && is_in_foreground()) tcsetattr(STDIN_FILENO, TCSANOW, &terminal_at_start);
  die_if_interrupt_was_typed();
  _exit(static_cast<int>(Exit::interrupted));
}

}  // namespace

void catch_signals() {
  started_in_terminal = is_in_foreground() && tcgetattr(STDIN_FILENO, &terminal_at_start) == 0;
  struct sigaction action{};
  action.sa_sigaction = on_interrupt;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGINT, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() { return first_interrupt_ms.load(std::memory_order_relaxed) >= 0; }

void throw_if_interrupted() {
  if (interrupted()) throw Stopped();
}

int final_exit_status(Exit status) {
  if (!interrupted()) return static_cast<int>(status);
  std::fflush(nullptr);
  die_if_interrupt_was_typed();
  return static_cast<int>(Exit::interrupted);
}

}  // namespace mastermind::cli
