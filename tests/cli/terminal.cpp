#include "cli/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace mastermind {

Terminal::Terminal(const TemporaryFolder& home, std::vector<std::string> arguments, TerminalOptions options) {
  options.environment.insert({{"TERM", "xterm"}, {"HOME", home.path()}, {"MASTERMIND", MASTERMIND_PROGRAM}});
  for (const char* name : {"ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
    if (const char* value = std::getenv(name)) options.environment.emplace(name, value);
  }
  std::vector<std::string> variables;
  for (const auto& [name, value] : options.environment) variables.push_back(name + '=' + value);
  arguments.insert(arguments.begin(), options.program);
  const std::vector<char*> argv = c_strings(arguments);
  const std::vector<char*> envp = c_strings(variables);

  const winsize size{options.rows, options.columns, 0, 0};
  process_ = forkpty(&master_, nullptr, nullptr, &size);
  if (process_ < 0) throw std::runtime_error("no pseudo-terminal");
  if (process_ == 0) {
    std::signal(SIGINT, SIG_DFL);  // a test started in the background inherits an ignored SIGINT
    execve(argv.front(), argv.data(), envp.data());
    _exit(127);
  }
  fcntl(master_, F_SETFL, O_NONBLOCK);
}

Terminal::~Terminal() {
  if (process_ > 0) {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }
  close(master_);
}

bool Terminal::exchange(std::string_view& keys) {
  constexpr int stalled_ms = 120'000;
  pollfd ready{master_, static_cast<short>(keys.empty() ? POLLIN : POLLIN | POLLOUT), 0};
  if (poll(&ready, 1, stalled_ms) == 0) throw std::runtime_error("the program stalled after:\n" + text());
  if (const ssize_t sent = keys.empty() ? 0 : write(master_, keys.data(), keys.size()); sent > 0)
    keys.remove_prefix(sent);
  std::array<char, 4096> block{};
  const ssize_t count = read(master_, block.data(), block.size());
  if (count > 0) raw_.append(block.data(), count);
  return count > 0 || (count < 0 && errno == EAGAIN);
}

std::string Terminal::wait_for(std::string_view text) {
  for (std::string_view no_keys;;) {
    const std::string shown = this->text();
    if (const std::size_t found = shown.find(text, seen_); found != std::string::npos) {
      const std::size_t from = std::exchange(seen_, found + text.size());
      return shown.substr(from, seen_ - from);
    }
    if (!exchange(no_keys)) throw std::runtime_error("no \"" + std::string(text) + "\" in:\n" + shown.substr(seen_));
  }
}

void Terminal::press(std::string_view keys) {
  while (!keys.empty()) {
    if (!exchange(keys)) break;
  }
}

std::string Terminal::answer(std::string_view prompt, std::string_view line) {
  std::string shown = wait_for(prompt);
  press(std::string(line) + '\r');
  return shown;
}

int Terminal::wait_for_exit() {
  std::string_view no_keys;
  while (exchange(no_keys)) {
  }
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  was_killed_ = WIFSIGNALED(status);
  return was_killed_ ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void Terminal::interrupt() const {
  if (process_ == 0) throw std::logic_error("the program has ended");
  kill(process_, SIGINT);
}

std::string Terminal::text() const {
  std::string shown;
  bool in_sequence = false;
  for (const char byte : raw_) {
    if (in_sequence || byte == '\x1b') {
      in_sequence = byte == '[' || byte < '@';
    } else if (byte != '\r') {
      shown += byte;
    }
  }
  return shown;
}

bool Terminal::echoes() const {
  termios modes{};
  return tcgetattr(master_, &modes) == 0 && (modes.c_lflag & ECHO) != 0;
}

}  // namespace mastermind
