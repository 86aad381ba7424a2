#include "terminal/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <optional>

#include "mastermind/base/error.hpp"
#include "terminal/console.hpp"
#include "terminal/descriptor.hpp"
#include "terminal/interrupt.hpp"
#include "terminal/replacement_file.hpp"

namespace mastermind::cli {
namespace {

/// The standard stream that `path` is another name for, as /dev/stdout is. If that stream is redirected to a file,
/// replacing the file would lose the rest of the output.
std::optional<Stream> stream_named(const std::string& path) {
  if (path == "-") return Stream::out;
  for (const Stream stream : {Stream::out, Stream::err}) {
    if (is_same_file(static_cast<int>(stream), path)) return stream;
  }
  return std::nullopt;
}

/// Whether `path` is a device, a pipe or an inherited descriptor. Throws Error if it exists and may not be written.
bool is_written_in_place(const std::string& path) {
  FileStatus file{};
  if (stat(path.c_str(), &file) != 0) {
    if (errno != ENOENT) fail_to_write(path, errno);
    return false;
  }
  if (S_ISDIR(file.st_mode)) fail_to_write(path, EISDIR);
  if (access(path.c_str(), W_OK) != 0) fail_to_write(path, errno);
  return !S_ISREG(file.st_mode) || path.starts_with("/dev/fd/");
}

/// Three zero bytes in a row show that a file is binary: even UTF-16 text has at most two.
bool could_be_text(std::string_view bytes) {
  return bytes.find(std::string_view("\0\0\0", 3)) == std::string_view::npos;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) fail_on_file("io.cannot_read", path, errno);
  const auto require_within_limit = [&](std::size_t size) {
    if (size > max_bytes) throw Error(about_file("io.too_long", path).with("limit", max_bytes));
  };
  std::string bytes;
  if (FileStatus status{}; fstat(file.number(), &status) == 0 && S_ISREG(status.st_mode)) {
    require_within_limit(status.st_size);
    bytes.reserve(status.st_size);
  }
  std::array<char, 1 << 16> block{};
  for (;;) {
    throw_if_interrupted();
    const ssize_t count = read(file.number(), block.data(), block.size());
    if (count == 0) return bytes;
    if (count < 0 && errno != EINTR) fail_on_file("io.cannot_read", path, errno);
    if (count < 0) continue;
    const std::string_view more(block.data(), count);
    require_within_limit(bytes.size() + more.size());
    if (bytes.size() >= max_binary_bytes && !could_be_text(more)) throw Error(about_file("io.not_text", path));
    bytes += more;
  }
}

std::string read_bytes(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  std::string bytes(error ? 0 : size, '\0');
  if (error || !std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw Error(about_file("io.cannot_read", path).with("cause", system_cause(error ? error.value() : errno)));
  }
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes, Readers readers) {
  if (const auto stream = stream_named(path)) {
    write_text(bytes, *stream);
  } else if (is_written_in_place(path)) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (const int error = file.is_open() ? write_fully(file.number(), bytes) : errno; error != 0) {
      fail_to_write(path, error);
    }
  } else {
    ReplacementFile(path, readers).commit(bytes);
  }
}

bool is_stored_file(const std::string& path) { return !stream_named(path) && !is_written_in_place(path); }

bool is_screen(const std::string& path) {
  const std::optional<Stream> stream = stream_named(path);
  return stream ? is_terminal(*stream) : path == "/dev/tty";
}

void require_writable(const std::string& path) {
  if (!is_stored_file(path)) return;
  remove_abandoned_drafts(path);
  const ReplacementFile trial(path, Readers::owner);
}

std::string numbered_name(const std::string& path, int number) {
  return number == 1 ? path : path + std::to_string(number);
}

std::string unused_name(const std::string& path) {
  std::string name = path;
  FileStatus file{};
  for (int number = 2; lstat(name.c_str(), &file) == 0; ++number) name = numbered_name(path, number);
  return name;
}

void make_folders(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) fail_on_file("io.cannot_make_folder", path, error.value() == EEXIST ? ENOTDIR : error.value());
}

std::filesystem::path state_folder() {
  const std::string_view state = environment("XDG_STATE_HOME");
  const std::string_view home = environment("HOME");
  // The XDG specification says to ignore a relative path.
  if (state.starts_with('/')) return std::filesystem::path(state) / "mastermind";
  return home.empty() ? "" : std::filesystem::path(home) / ".local/state/mastermind";
}

}  // namespace mastermind::cli
