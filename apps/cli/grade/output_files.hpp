#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/gradebook/gradebook.hpp"
#include "cli/options/outputs.hpp"

namespace mastermind::cli {

/// Whether --reports names a zip archive, and not a folder.
bool wants_reports_archive(const Arguments& arguments);

/// Writes the files that the options ask for. Each step throws Error if one would replace a pupil's work.
class OutputFiles {
 public:
  /// `saved` is the class that was opened, if any. Throws Error if --save would replace the entries of another.
  OutputFiles(const Arguments& arguments, const std::optional<std::string>& saved);

  /// Removes from `files` this run's outputs, and those of earlier runs with their backups, so that none is graded.
  void set_aside(classroom::ClassFiles& files);

  /// Once the class is unpacked, checks that no file which was removed as an output is in fact a pupil's.
  void protect_pupils_files(const classroom::Files& store, classroom::ClassFiles files,
                            const classroom::Layout& layout);

  void write(classroom::Gradebook& book);

 private:
  [[nodiscard]] bool is_output(const std::string& path) const;

  const Arguments& arguments_;
  Outputs outputs_;
  std::vector<std::string> in_doubt_;  // files at an output's path that this program did not write, or that were edited
};

}  // namespace mastermind::cli
