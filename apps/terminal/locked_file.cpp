#include "terminal/locked_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "terminal/replacement_file.hpp"

namespace mastermind::cli {

LockedFile::~LockedFile() {
  if (is_placeholder_ && is_held() && lseek(file_.number(), 0, SEEK_END) == 0) unlink(link_target(path_).c_str());
}

bool LockedFile::try_lock() {
  if (is_held()) return true;
  remove_abandoned_drafts(path_);
  // Another program may replace the file between our opening and our locking it, so we try again. The tries are limited
  // because on some network disks `is_same_file` is never true.
  for (int tries = 0; tries < 10 && !is_held(); ++tries) {
    file_ = {};
    is_placeholder_ = access(path_.c_str(), F_OK) != 0;
    Descriptor file(open(path_.c_str(), O_RDWR | O_CLOEXEC | (is_placeholder_ ? O_CREAT : 0), 0600));
    if (!file.is_open()) fail_to_write(path_, errno);
    if (!file.try_lock()) return false;
    file_ = std::move(file);
  }
  return true;
}

std::string LockedFile::first_bytes(std::size_t most) const {
  std::string bytes(most, '\0');
  const ssize_t count = pread(file_.number(), bytes.data(), most, 0);
  if (count < 0) fail_on_file("io.cannot_read", path_, errno);
  bytes.resize(count);
  return bytes;
}

void LockedFile::replace(std::string_view bytes) {
  if (Descriptor next = ReplacementFile(path_, Readers::owner).commit(bytes); next.is_open()) file_ = std::move(next);
  is_placeholder_ = false;
}

void LockedFile::remove() {
  unlink(path_.c_str());
  file_ = {};
}

bool LockedFile::is_held() const { return is_same_file(file_.number(), path_); }

}  // namespace mastermind::cli
