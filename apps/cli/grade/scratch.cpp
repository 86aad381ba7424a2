#include "cli/grade/scratch.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdlib>

#include "terminal/files.hpp"

namespace mastermind::cli {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string pattern = fs::absolute(parent) / "mastermind-grade-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) fail_to_write(parent, errno);
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void ScratchFolder::write(const std::string& name, std::string_view bytes) const {
  const fs::path path = path_ / name;
  make_folders(path.parent_path());
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (const int error = file.is_open() ? write_fully(file.number(), bytes) : errno; error != 0) {
    fail_to_write(path, error);
  }
}

bool ScratchFolder::overflows() const {
  constexpr std::uintmax_t most_bytes = 1 << 29;
  constexpr std::uintmax_t bytes_an_entry = 1 << 16;  // so that empty files count too
  std::uintmax_t bytes = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(path_, error); entry != fs::end(entry); entry.increment(error)) {
    const std::uintmax_t size = entry->file_size(error);
    bytes += bytes_an_entry + (error ? 0 : size);
    if (bytes > most_bytes) return true;
  }
  return error && error != std::errc::no_such_file_or_directory;  // an unreadable folder may hide any amount of data
}

// The shell waits for a line or for the end of its input. It runs chmod first, since pupils' code can make folders that
// even their owner may not read.
FolderRemover::FolderRemover(const fs::path& folder)
    : shell_({.command = {"/bin/sh", "-c", R"(read -r _; chmod -R u+rwx "$0"; rm -rf "$0")", folder},
              .variables = {"PATH=/usr/bin:/bin"},
              .outlives_parent = true}) {}

FolderRemover::~FolderRemover() {
  constexpr double seconds = 60;
  shell_.ask("\n", seconds, [] { return false; });
}

}  // namespace mastermind::cli
