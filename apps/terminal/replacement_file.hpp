#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "terminal/descriptor.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {

/// Replaces a file through a draft: a locked temporary file in the same folder, which is removed if it is never
/// committed. Failures throw Error.
class ReplacementFile {
 public:
  /// Creates the temporary file (the draft) that will replace `path`. The path must pass `is_stored_file`.
  ReplacementFile(const std::string& path, Readers readers);
  ReplacementFile(const ReplacementFile&) = delete;
  ReplacementFile& operator=(const ReplacementFile&) = delete;
  ~ReplacementFile();

  /// Writes `bytes` and renames the draft over the file, then returns the draft's descriptor, still locked. If the file
  /// had to be overwritten in place instead, the descriptor returned is closed.
  Descriptor commit(std::string_view bytes);

 private:
  [[nodiscard]] bool copy_ownership() const;
  void copy_into_target(std::string_view bytes) const;
  void sync_folder() const;

  std::string path_;  // the path as the user wrote it, for messages
  std::filesystem::path target_;
  std::filesystem::path draft_;
  bool target_exists_;
  Descriptor file_;
};

/// Follows symbolic links to their end, even if no file is there yet. `path` must pass `is_stored_file`, which refuses
/// a loop of links.
std::filesystem::path link_target(std::filesystem::path path);

/// Removes the temporary files that killed programs left in the folder of `path`, which must pass `is_stored_file`.
void remove_abandoned_drafts(const std::string& path);

}  // namespace mastermind::cli
