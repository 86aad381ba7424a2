#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "terminal/descriptor.hpp"

namespace mastermind::cli {

/// A file that one program at a time rewrites. The claim is a lock, so it ends with the program, however that ends.
/// Ctrl-C stops none of this, so that a last save gets through. Throws Error, naming the file and the cause.
class LockedFile {
 public:
  explicit LockedFile(std::string path) : path_(std::move(path)) {}
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;
  ~LockedFile();

  /// Takes or renews the claim; false if another program has it. The path must pass `is_stored_file`.
  /// A missing file is made, empty and for its owner alone, and is removed again if it stays empty.
  [[nodiscard]] bool try_lock();

  /// These need the claim.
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
