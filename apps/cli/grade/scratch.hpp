#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "cli/grade/process.hpp"

namespace mastermind::cli {

/// A new folder that only this user can enter. It is removed with this object. Its members throw Error.
class ScratchFolder {
 public:
  explicit ScratchFolder(const std::filesystem::path& parent);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Unlike `write_file`, it does not wait for the disk.
  void write(const std::string& name, std::string_view bytes) const;

  /// Whether it holds far more than any pupil's program needs.
  [[nodiscard]] bool overflows() const;

 private:
  std::filesystem::path path_;
};

/// Removes a folder when this object ends, or when the program is killed: it is another process that does it.
class Sweeper {
 public:
  explicit Sweeper(const std::filesystem::path& folder);
  Sweeper(const Sweeper&) = delete;
  Sweeper& operator=(const Sweeper&) = delete;
  ~Sweeper();

 private:
  ChildProcess shell_;
};

}  // namespace mastermind::cli
