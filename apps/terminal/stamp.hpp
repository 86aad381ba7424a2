#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mastermind::cli {

/// What an output is worth, beside another that would take its place.
struct Merit {
  std::uint64_t subject = 0;  ///< A checksum of the question that it answers.
  /// For the result of a search, which may have taken hours: its figures, lower being better. Others have none.
  std::vector<std::uint64_t> costs{};
};

/// How this program knows a file of its own.
struct Stamp {
  bool is_copy = false;        ///< It was made as a backup.
  std::optional<Merit> merit;  ///< Nothing for the copy of a file that someone else wrote or changed.
};

/// Notes that this program wrote `bytes` at `path`. A failure is ignored: the file will pass for someone else's.
void write_stamp(const std::string& path, std::string_view bytes, const Stamp& stamp);

/// Nothing unless this program wrote the file, and it still holds what was written.
std::optional<Stamp> read_stamp(const std::string& path);

}  // namespace mastermind::cli
