#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "cli/options/arguments.hpp"

namespace mastermind::cli {

inline bool names_stdout(std::string_view path) { return path == "-" || path == "/dev/stdout"; }

/// Checks that no file that a command writes is also one of its inputs or another of its outputs, under any name.
/// Backing up what the outputs held before is the job of `write_outputs`.
class Outputs {
 public:
  /// Registers stdout as an output if --json was given, and the file of --file as an input.
  explicit Outputs(const Arguments& arguments);

  /// Registers an input, which must be done before outputs are added. "-" stands for the file that stdin comes from.
  void add_input(const std::string& path);

  /// Registers the output of `option`. Throws Error if `path` is an input or another output, or cannot be written.
  void add(std::string_view option, const std::string& path);

 private:
  std::set<std::string> inputs_;
  std::map<std::string, std::string_view> options_;  // maps each output file's identity to the option that names it
};

}  // namespace mastermind::cli
