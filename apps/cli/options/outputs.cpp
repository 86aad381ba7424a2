#include "cli/options/outputs.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "mastermind/base/error.hpp"
#include "terminal/descriptor.hpp"
#include "terminal/files.hpp"
#include "terminal/replacement_file.hpp"

namespace mastermind::cli {
namespace {

/// A file's device and inode, which are the same under all its names. The result is empty if there is no such file.
std::string inode_of(const std::string& path) {
  FileStatus file{};
  const int failed = path == "-" ? fstat(STDIN_FILENO, &file) : stat(path.c_str(), &file);
  return failed != 0 ? "" : std::to_string(file.st_dev) + ':' + std::to_string(file.st_ino);
}

/// A key that is the same for all the names of a file: its inode, or its canonical path if it does not exist yet.
std::string identity_of(const std::string& path) {
  const std::string inode = inode_of(path);
  std::error_code ignored;
  return inode.empty() ? weakly_canonical(absolute(link_target(path)), ignored).string() : inode;
}

}  // namespace

Outputs::Outputs(const Arguments& arguments) {
  if (arguments.has("json")) add("json", "-");
  if (const auto path = arguments.text("file")) add_input(*path);
}

void Outputs::add_input(const std::string& path) { inputs_.insert(inode_of(path)); }

void Outputs::add(std::string_view option, const std::string& path) {
  const bool is_stdout = names_stdout(path);
  if (!is_stdout && !is_stored_file(path)) return;
  const std::string identity = is_stdout ? "-" : identity_of(path);
  if (inputs_.contains(identity)) throw Error(about_file("io.output_is_input", path).with("option", option));
  if (const auto [taken, is_new] = options_.emplace(identity, option); !is_new) {
    const Message clash = about_file(is_stdout ? "io.stdout_twice" : "io.output_twice", path);
    throw Error(clash.with("option", option).with("other", taken->second));
  }
  if (is_stdout) return;
  require_writable(path);
  // A file that cannot be read could not be backed up before it is replaced.
  if (access(path.c_str(), R_OK) != 0 && errno != ENOENT) fail_on_file("io.cannot_read", path, errno);
}

}  // namespace mastermind::cli
