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

/// Notes that this program wrote `bytes` at `path`. A failure is ignored: the file will pass for someone else's.
void stamp(const std::string& path, std::string_view bytes, const Merit& merit);

/// Nothing unless this program wrote the file, and `bytes`, which it now holds, are still what was written.
std::optional<Merit> stamped_merit(const std::string& path, std::string_view bytes);

}  // namespace mastermind::cli
