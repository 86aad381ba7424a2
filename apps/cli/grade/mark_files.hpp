#pragma once

#include <string>
#include <vector>

#include "classroom/check/findings.hpp"
#include "classroom/marks/marks.hpp"
#include "classroom/work/pupils.hpp"
#include "cli/options/outputs.hpp"

namespace mastermind::cli {

/// Where --marks, --csv and --reports go. Each step throws Error for an output that would replace a pupil's work.
class MarkFiles {
 public:
  /// Takes these outputs out of `files`, and those of earlier runs and their copies, so that none passes for work.
  MarkFiles(const Arguments& arguments, classroom::ClassFiles& files);

  /// Once the class is unpacked, finds out whether any file that was taken out is a pupil's after all.
  void spare_pupils_work(const classroom::Files& store, classroom::ClassFiles files, const classroom::Layout& layout);

  void write(const classroom::ClassFindings& findings, const classroom::ClassMarks& marks);

 private:
  [[nodiscard]] bool is_output(const std::string& path) const;

  const Arguments& arguments_;
  Outputs outputs_;
  std::vector<std::string> in_doubt_;  // taken out, though this program did not write them as they are
};

}  // namespace mastermind::cli
