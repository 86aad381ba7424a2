#include "terminal/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"
#include "terminal/interrupt.hpp"

namespace mastermind::cli {

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  const Descriptor old(std::exchange(number_, std::exchange(other.number_, -1)));
  return *this;
}

bool Descriptor::try_lock() const {
  // The lock covers one byte far past the end of the file, since on a Windows share locked bytes cannot be read.
  struct flock lock{};
  lock.l_type = F_WRLCK;
  lock.l_start = INT32_MAX - 1;
  lock.l_len = 1;
  return fcntl(number_, F_OFD_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool is_same_file(int descriptor, const std::string& path) {
  FileStatus opened{};
  FileStatus named{};
  return fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 && opened.st_dev == named.st_dev &&
         opened.st_ino == named.st_ino;
}

int write_fully(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {  // the parent process may have made the descriptor non-blocking
      pollfd ready{descriptor, POLLOUT, 0};
      poll(&ready, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

Message system_cause(int error) {
  static constexpr std::array<std::pair<int, const char*>, 13> causes{{
      {ENOENT, "io.cause.missing"},
      {EACCES, "io.cause.denied"},
      {EPERM, "io.cause.denied"},
      {EISDIR, "io.cause.folder"},
      {ENOTDIR, "io.cause.not_folder"},
      {ENOSPC, "io.cause.full"},
      {EDQUOT, "io.cause.full"},
      {EFBIG, "io.cause.too_big"},
      {EROFS, "io.cause.read_only"},
      {ENAMETOOLONG, "io.cause.long_name"},
      {ELOOP, "io.cause.loop"},
      {EIO, "io.cause.device"},
      {EBADF, "io.cause.closed"},
  }};
  for (const auto& [number, key] : causes) {
    if (number == error) return Message(key);
  }
  return Message::text(std::strerror(error));
}

Message about_file(const char* key, const std::string& path) {
  constexpr std::size_t max_shown_characters = 300;
  return Message(key).with("path", excerpt(path, max_shown_characters));
}

void fail_on_file(const char* key, const std::string& path, int error) {
  if (error == EINTR) throw_if_interrupted();
  throw Error(about_file(key, path).with("cause", system_cause(error)));
}

void fail_to_write(const std::string& path, int error) { fail_on_file("io.cannot_write", path, error); }

}  // namespace mastermind::cli
