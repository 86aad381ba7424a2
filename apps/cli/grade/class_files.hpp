#pragma once

#include <string>
#include <vector>

#include "classroom/work/files.hpp"

namespace mastermind::cli {

class DiskFiles : public classroom::Files {
 public:
  [[nodiscard]] std::string read(const std::string& path, std::size_t max_bytes) const override;
};

/// The files named, whatever they are called, and the files in the folders named, at any depth; each once.
/// Throws Error if a path cannot be read, or if that makes too many files.
classroom::ClassFiles find_class_files(const std::vector<std::string>& paths);

}  // namespace mastermind::cli
