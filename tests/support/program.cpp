#include "support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "cli/grade/confinement.hpp"

namespace mastermind {
namespace {

std::vector<std::string> environment_for(const Launch& launch, const std::string& home) {
  std::map<std::string, std::string> variables = launch.environment;
  variables.insert({{"HOME", home}, {"MASTERMIND", MASTERMIND_PROGRAM}});
  for (const char* name : {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
    if (const char* value = std::getenv(name)) variables.emplace(name, value);
  }
  std::vector<std::string> lines;
  lines.reserve(variables.size());
  for (const auto& [name, value] : variables) lines.push_back(std::string(name).append("=").append(value));
  return lines;
}

/// Whether the process handles SIGINT by now, or has ended.
bool is_ready_for_interrupt(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("State:\tZ")) return true;
    if (line.starts_with("SigCgt:")) return (std::stoull(line.substr(7), nullptr, 16) >> (SIGINT - 1) & 1U) != 0;
  }
  return true;
}

}  // namespace

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::transform(strings.begin(), strings.end(), pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = (std::filesystem::temp_directory_path() / "mastermind-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
  std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string TemporaryFolder::read(std::string_view name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
  return bytes.str();
}

std::vector<std::string> TemporaryFolder::names() const {
  std::vector<std::string> found;
  for (const auto& entry : std::filesystem::directory_iterator(path_)) found.push_back(entry.path().filename());
  std::sort(found.begin(), found.end());
  return found;
}

RunningProgram::RunningProgram(std::vector<std::string> arguments, const Launch& launch) {
  std::filesystem::create_directory(folder_.path("home"));
  // The pupils' programs in the tests are our own, so they may run unconfined on a kernel that cannot confine them.
  if (!arguments.empty() && arguments[0] == "grade" && !cli::kernel_can_confine())
    arguments.emplace_back("--unconfined");
  arguments.insert(arguments.begin(), launch.program);
  std::vector<std::string> variables = environment_for(launch, folder_.path("home"));

  posix_spawn_file_actions_t files{};
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, folder_.write("in", launch.input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, folder_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, folder_.write("err", "").c_str(), O_WRONLY, 0);
  const int error = posix_spawnp(&process_, launch.program.c_str(), &files, nullptr, c_strings(arguments).data(),
                                 c_strings(variables).data());
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::runtime_error("cannot start " + launch.program);
}

RunningProgram::~RunningProgram() {
  if (process_ == 0) return;
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

void RunningProgram::interrupt() const {
  if (process_ == 0) throw std::logic_error("the program has ended");
  while (!is_ready_for_interrupt(process_)) usleep(1000);
  kill(process_, SIGINT);
}

ProgramResult RunningProgram::wait() {
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), folder_.read("out"), folder_.read("err")};
}

ProgramResult run_program(std::vector<std::string> arguments, const Launch& launch) {
  return RunningProgram(std::move(arguments), launch).wait();
}

std::ostream& operator<<(std::ostream& out, const ProgramResult& result) {
  return out << "status " << result.status << "\nstdout:\n" << result.out << "\nstderr:\n" << result.err;
}

}  // namespace mastermind
