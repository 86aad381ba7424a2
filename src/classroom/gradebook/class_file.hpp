#pragma once

#include <string>
#include <string_view>

#include "classroom/gradebook/gradebook.hpp"
#include "classroom/work/zip.hpp"

// A saved class. docs/gradebook.md describes the format, and tests/classroom/samples/ has a file of each version.

namespace mastermind::classroom {

inline constexpr std::string_view class_file_ending = ".mmclass";

/// How many of a file's first bytes `is_class_file` needs.
inline constexpr std::size_t class_file_head_bytes = 64;

/// Whether a file is meant as a saved class, by its name or by its first bytes, even if it is damaged.
bool is_class_file(std::string_view path, std::string_view bytes);

/// Throws Error if the file would be too large to open again.
std::string write_class_file(const Gradebook& book);

/// Throws Error, naming the file and the cause, unless the whole class can be read.
Gradebook read_class_file(const std::string& name, std::string_view bytes, const ZipCodecs& codecs);

}  // namespace mastermind::classroom
