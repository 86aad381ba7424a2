#pragma once

#include <string>

namespace mastermind {

/// Converts a file's bytes to UTF-8 without a byte-order mark. An editor may have saved them as UTF-8, as UTF-16 in
/// either byte order, or as Windows-1252. Line ends are kept. The result is invalid UTF-8 only if the file is cut
/// within a character, or has stray bytes after a UTF-8 byte-order mark.
std::string decode_file(std::string bytes);

}  // namespace mastermind
