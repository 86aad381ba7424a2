#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "terminal/stamp.hpp"

// What a file held is kept in FILE.bak, FILE.bak2 and so on. These throw Error, naming the file and the cause.

namespace mastermind::cli {

/// Keeps `bytes`, which `path` holds, for their owner alone to read, and returns the name of the copy. A copy that
/// already holds them serves. An unchanged output, which has a `merit`, takes the place of an earlier copy if it can.
/// For the result of a search, that is a worse copy, and if there is a better one nothing is kept or returned.
std::optional<std::string> back_up(const std::string& path, std::string_view bytes,
                                   const std::optional<Merit>& merit = {});

/// `write_file` for an output that the user asked for. It first backs up whatever would be lost, and says so on stderr.
/// Nothing is lost with an unchanged output that answers the same question no better than the new one.
void write_output(const std::string& path, std::string_view bytes, const Merit& merit);

/// Whether the file is an output of this program that nobody has changed.
bool is_unchanged_output(const std::string& path);

/// FILE for one of its copies, and else `path` itself.
std::string without_backup_ending(const std::string& path);

}  // namespace mastermind::cli
