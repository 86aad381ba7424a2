#pragma once

#include <sys/types.h>

#include <filesystem>
#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace mastermind {

/// Pointers to `strings`, followed by a null pointer, as `execve` takes them.
std::vector<char*> c_strings(std::vector<std::string>& strings);

/// A new folder, removed with its contents at the end of the test.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] std::string path(std::string_view name = "") const { return (path_ / name).string(); }
  /// Writes a file in the folder, and returns its path.
  std::string write(std::string_view name, std::string_view bytes) const;  // NOLINT(modernize-use-nodiscard)
  [[nodiscard]] std::string read(std::string_view name) const;
  /// The names of the folder's files, sorted.
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  std::filesystem::path path_;
};

/// How to start a program. It has no terminal and, from this process's environment, only PATH and the sanitizers'
/// settings; its HOME is an empty folder.
struct Launch {
  std::string input{};
  std::map<std::string, std::string> environment{};
  /// The program to run. A shell such as "bash" finds Mastermind in $MASTERMIND.
  std::string program = MASTERMIND_PROGRAM;
};

struct ProgramResult {
  int status = 0;  ///< The exit status, or minus the signal that killed it.
  std::string out;
  std::string err;
};

/// A child process, by default the real `mastermind`, which is killed if the test does not wait for it.
class RunningProgram {
 public:
  explicit RunningProgram(std::vector<std::string> arguments, const Launch& launch = {});
  RunningProgram(const RunningProgram&) = delete;
  RunningProgram& operator=(const RunningProgram&) = delete;
  ~RunningProgram();

  /// Sends SIGINT, as soon as the program has installed its handler.
  void interrupt() const;
  [[nodiscard]] std::string output_so_far() const { return folder_.read("out"); }
  ProgramResult wait();

 private:
  TemporaryFolder folder_;
  pid_t process_ = 0;
};

/// Runs the program to its end, as in `run_program({"score", "1234", "1122"}, {.environment = {{"LANG", "fr"}}})`.
ProgramResult run_program(std::vector<std::string> arguments, const Launch& launch = {});

std::ostream& operator<<(std::ostream& out, const ProgramResult& result);

}  // namespace mastermind
