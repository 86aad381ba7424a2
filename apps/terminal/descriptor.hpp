#pragma once

#include <sys/stat.h>

#include <string>
#include <string_view>
#include <utility>

#include "mastermind/base/message.hpp"

namespace mastermind::cli {

using FileStatus = struct stat;

/// Owns a file descriptor, or the -1 of a call that failed.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

  /// Locks the file, which must be open for writing, until it is closed. Returns false if another descriptor holds the
  /// lock. On a disk that has no locks, it always succeeds.
  [[nodiscard]] bool try_lock() const;

 private:
  int number_ = -1;
};

bool is_same_file(int descriptor, const std::string& path);

/// Writes all the bytes, going on after partial writes. Returns 0, or the errno of the failure.
int write_fully(int descriptor, std::string_view bytes);

/// Describes an errno, as in "the disk is full". `strerror` would be in English unless a French locale is installed.
Message system_cause(int error);

/// The message `key`, with its {path} argument set to `path`, shortened if that is very long.
Message about_file(const char* key, const std::string& path);

/// Throws Error with the message `key`, the path and the errno in words; or Stopped if Ctrl-C caused the failure.
[[noreturn]] void fail_on_file(const char* key, const std::string& path, int error);
[[noreturn]] void fail_to_write(const std::string& path, int error);

}  // namespace mastermind::cli
