#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "cli/options/arguments.hpp"

namespace mastermind::cli {

inline bool names_stdout(std::string_view path) { return path == "-" || path == "/dev/stdout"; }

/// Keeps the files that a command writes apart from those that it reads, and from each other, under any of their
/// names. `write_outputs` then sees to it that nothing else is lost.
class Outputs {
 public:
  /// --json takes stdout, and --file names an input.
  explicit Outputs(const Arguments& arguments);

  /// Inputs come first. "-" is the file that stdin comes from, if any.
  void add_input(const std::string& path);

  /// Throws Error now, before long work, if `path` is an input or another output, or cannot be written.
  void add(std::string_view option, const std::string& path);

 private:
  std::set<std::string> inputs_;
  std::map<std::string, std::string_view> options_;  // by the identity of their file
};

}  // namespace mastermind::cli
