#pragma once

#include <string>
#include <vector>

#include "classroom/gradebook/gradebook.hpp"
#include "classroom/work/files.hpp"
#include "classroom/work/zip.hpp"

namespace mastermind::cli {

class DiskFiles : public classroom::Files {
 public:
  [[nodiscard]] std::string read(const std::string& path, std::size_t max_bytes) const override;
};

/// Lists each named file, whatever its extension, and each file in the named folders at any depth. No file comes twice.
/// Throws Error if a path cannot be read, or if there are too many files.
classroom::ClassFiles find_class_files(const std::vector<std::string>& paths);

/// Whether a path is that of a file which is meant as a saved class.
bool is_saved_class(const std::string& path);
/// Throws Error, naming the cause, if it cannot be read whole.
classroom::Gradebook read_saved_class(const std::string& path);

/// The codecs with which the program unpacks archives: zlib and utf8proc.
classroom::ZipCodecs system_zip_codecs();

}  // namespace mastermind::cli
