#pragma once

#include <string>
#include <vector>

#include "classroom/marks/class_result.hpp"
#include "cli/options/outputs.hpp"

namespace mastermind::cli {

/// Writes the files of --marks, --csv and --reports. Each step throws Error if one would replace a pupil's work.
class OutputFiles {
 public:
  /// Removes from `files` this run's outputs, and those of earlier runs with their backups, so that none is graded.
  OutputFiles(const Arguments& arguments, classroom::ClassFiles& files);

  /// Once the class is unpacked, checks that no file which was removed as an output is in fact a pupil's.
  void protect_pupils_files(const classroom::Files& store, classroom::ClassFiles files,
                            const classroom::Layout& layout);

  void write(const classroom::ClassResult& result);

 private:
  [[nodiscard]] bool is_output(const std::string& path) const;

  const Arguments& arguments_;
  Outputs outputs_;
  std::vector<std::string> in_doubt_;  // files at an output's path that this program did not write, or that were edited
};

}  // namespace mastermind::cli
