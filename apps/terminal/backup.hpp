#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "terminal/stamp.hpp"

// What a file held is kept in FILE.bak, FILE.bak2 and so on. These throw Error, naming the file and the cause.

namespace mastermind::cli {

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
