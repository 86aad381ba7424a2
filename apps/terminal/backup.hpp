#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a file held is kept in FILE.bak, FILE.bak2 and so on. These throw Error, naming the file and the cause.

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

/// Nothing unless this program wrote the file, and it still holds what was written.
std::optional<Stamp> read_stamp(const std::string& path);

/// Keeps `bytes`, which `path` holds, for their owner alone to read, and returns the name of the copy. A copy that
/// already holds them serves. An unchanged output, which has a `merit`, takes the place of an earlier copy if it can.
/// For the result of a search, that is a worse copy, and if there is a better one nothing is kept or returned.
std::optional<std::string> back_up(const std::string& path, std::string_view bytes,
                                   const std::optional<Merit>& merit = {});

struct Output {
  std::string path;
  std::string_view bytes;
  Merit merit;
};

/// `write_file` for outputs that the user asked for. It first backs up whatever would be lost, and says so on stderr.
/// Nothing is lost with an unchanged output that answers the same question no better than the new one.
/// Runs that write at the same time take turns, so outputs that are given together stay together.
void write_outputs(const std::vector<Output>& outputs);

}  // namespace mastermind::cli
