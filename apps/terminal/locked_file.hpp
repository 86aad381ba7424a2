#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "terminal/descriptor.hpp"

namespace mastermind::cli {

/// A file that only one running program at a time may rewrite. The lock ends with the program, even if it is killed. No
/// method stops for Ctrl-C, so that a last save gets through. Failures throw Error, naming the file and the cause.
class LockedFile {
 public:
  explicit LockedFile(std::string path) : path_(std::move(path)) {}
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;
  ~LockedFile();

  /// Locks the file, unless this object already holds it, and returns false if another program does. The path must pass
  /// `is_stored_file`. A missing file is created, empty and private, and is removed again if it stays empty.
  [[nodiscard]] bool try_lock();

  /// The three methods below require a successful `try_lock`.
  [[nodiscard]] std::string first_bytes(std::size_t most) const;
  void replace(std::string_view bytes);
  void remove();

 private:
  [[nodiscard]] bool is_held() const;

  std::string path_;
  Descriptor file_;
  bool is_placeholder_ = false;
};

}  // namespace mastermind::cli
