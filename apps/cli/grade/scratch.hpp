#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "cli/grade/process.hpp"

namespace mastermind::cli {

/// A new folder that only this user can enter, and that is removed with this object. Its members may throw Error.
class ScratchFolder {
 public:
  explicit ScratchFolder(const std::filesystem::path& parent);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Writes a file in the folder. Unlike `write_file`, it does not wait for the data to reach the disk.
  void write(const std::string& name, std::string_view bytes) const;

  /// Whether the folder holds far more than any pupil's program needs.
  [[nodiscard]] bool overflows() const;

 private:
  std::filesystem::path path_;
};

/// Removes a folder when this object is destroyed. Another process does it, so it also works if this one is killed.
class FolderRemover {
 public:
  explicit FolderRemover(const std::filesystem::path& folder);
  FolderRemover(const FolderRemover&) = delete;
  FolderRemover& operator=(const FolderRemover&) = delete;
  ~FolderRemover();

 private:
  ChildProcess shell_;
};

}  // namespace mastermind::cli
