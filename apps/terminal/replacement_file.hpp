#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "terminal/descriptor.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {

/// A locked draft beside the file that it is to replace, removed again unless it does. Throws Error.
class ReplacementFile {
 public:
  /// `path` must pass `is_stored_file`.
  ReplacementFile(const std::string& path, Readers readers);
  ReplacementFile(const ReplacementFile&) = delete;
  ReplacementFile& operator=(const ReplacementFile&) = delete;
  ~ReplacementFile();

  /// Returns the draft, still locked, if it took the file's name; or a closed descriptor if it was copied into it.
  Descriptor commit(std::string_view bytes);

 private:
  [[nodiscard]] bool copy_ownership() const;
  void copy_into_target(std::string_view bytes) const;
  void sync_folder() const;

  std::string path_;  // as the user wrote it
  std::filesystem::path target_;
  std::filesystem::path draft_;
  bool target_exists_;
  Descriptor file_;
};

/// Where the links lead, even if nothing is there yet. `path` must pass `is_stored_file`, which refuses loops.
std::filesystem::path link_target(std::filesystem::path path);

/// Removes the drafts that killed programs left in the folder of `path`, which must pass `is_stored_file`.
void remove_abandoned_drafts(const std::string& path);

}  // namespace mastermind::cli
