#include "cli/grade/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>

#include "mastermind/base/error.hpp"

namespace mastermind::cli {
namespace {

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

[[noreturn]] void fail_to_start(const std::string& program, int error) {
  throw Error(Message("grade.cannot_start").with("program", program).with("cause", system_cause(error)));
}

/// Prepares the child between `fork` and `exec`, where it must not allocate. Returns whether all went well.
bool prepare_child(const ChildProcess::Start& start, int socket, pid_t parent) {
  // A new session detaches the child from the teacher's terminal, and puts its own children in one process group.
  if (setsid() < 0 || chdir(start.folder.c_str()) != 0) return false;
  if (!start.outlives_parent && (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent)) return false;
  if (dup2(socket, STDIN_FILENO) < 0 || dup2(socket, STDOUT_FILENO) < 0) return false;
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (nowhere < 0 || dup2(nowhere, STDERR_FILENO) < 0) return false;
  // Files that the teacher's shell left open must not be inherited. Every kernel that can confine has close_range.
  return close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0 || start.confinement == nullptr;
}

}  // namespace

ChildProcess::ChildProcess(Start start) {
  const std::vector<char*> command = null_terminated(start.command);
  const std::vector<char*> variables = null_terminated(start.variables);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail_to_start(command[0], errno);
  socket_ = Descriptor(ends[0]);
  const Descriptor its_end(ends[1]);
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start(command[0], errno);
  const Descriptor failure_in(ends[0]);
  Descriptor failure_out(ends[1]);

  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child < 0) fail_to_start(command[0], errno);
  if (child == 0) {
    if (prepare_child(start, its_end.number(), parent)) {
      if (start.confinement == nullptr) execvpe(command[0], command.data(), variables.data());
      if (start.confinement != nullptr) start.confinement->exec(command.data(), variables.data());
    }
    const int cause = errno;
    _exit(write(failure_out.number(), &cause, sizeof cause) < 0 ? 2 : 1);
  }
  process_ = child;
  failure_out = {};
  int error = 0;
  while (read(failure_in.number(), &error, sizeof error) < 0 && errno == EINTR) continue;
  if (error == 0) return;
  end();
  fail_to_start(command[0], error);
}

std::optional<std::string> ChildProcess::ask(std::string_view request, double seconds,
                                             const std::function<bool()>& should_stop) {
  constexpr int poll_ms = 50;
  constexpr std::size_t max_line_bytes = 1 << 27;  // reached only if a pupil's code floods the socket
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  std::string line;
  std::array<char, 1 << 14> block{};
  while (process_ != 0 && line.size() < max_line_bytes) {
    const auto now = std::chrono::steady_clock::now();
    ran_out_of_time_ = now > deadline;
    if (ran_out_of_time_) break;
    if (now >= next_poll_) {
      if (should_stop()) break;
      next_poll_ = now + std::chrono::milliseconds(poll_ms);
    }
    pollfd ready{socket_.number(), static_cast<short>(request.empty() ? POLLIN : POLLIN | POLLOUT), 0};
    // The process is checked too, since its children may hold the socket open after it has died.
    if (poll(&ready, 1, poll_ms) == 0 && has_exited()) break;
    if ((ready.revents & POLLOUT) != 0) {
      const ssize_t sent = send(ready.fd, request.data(), request.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
      if (sent > 0) request.remove_prefix(sent);
    }
    if ((ready.revents & ~POLLOUT) == 0) continue;
    const ssize_t count = recv(ready.fd, block.data(), block.size(), MSG_DONTWAIT);
    if (count <= 0) break;
    if (line.append(block.data(), count).back() != '\n') continue;
    line.pop_back();
    return line;
  }
  end();
  return std::nullopt;
}

bool ChildProcess::has_exited() const {
  // WNOWAIT leaves the child unreaped, so that no other process can take the number of its group before we kill it.
  siginfo_t state{};
  return waitid(P_PID, process_, &state, WEXITED | WNOHANG | WNOWAIT) == 0 && state.si_pid != 0;
}

void ChildProcess::end() {
  if (process_ == 0) return;
  kill(-process_, SIGKILL);
  int status = 0;
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) continue;
  process_ = 0;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) ran_out_of_time_ = true;
}

}  // namespace mastermind::cli
