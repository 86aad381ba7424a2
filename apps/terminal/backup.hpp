#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Writing a file without losing what it held, which is first copied to FILE.bak, FILE.bak2 and so on. A failure to read
// or write throws Error, naming the file and the cause.

namespace mastermind::cli {

/// Describes an output well enough to tell whether a newer one makes it obsolete, in which case it needs no backup.
struct OutputQuality {
  /// A checksum of what was asked for, such as the rules. Only outputs with the same subject are compared.
  std::uint64_t subject = 0;
  /// The figures of a search's result, such as its total and its worst case; lower is better. Outputs that are quick to
  /// make again have no costs.
  std::vector<std::uint64_t> costs{};
};

/// The record that this program attaches to each output and backup that it writes, to recognise the file later.
struct Provenance {
  bool is_copy = false;                  ///< Whether the file is a backup.
  std::optional<OutputQuality> quality;  ///< Empty for the backup of a file that someone else wrote or changed.
};

/// Returns the record attached to `path`, or nothing if this program did not write the file or it has since changed.
std::optional<Provenance> read_provenance(const std::string& path);

/// Backs up `bytes`, the contents of `path`, in a file that only its owner can read, and returns that file's name. An
/// existing backup with the same bytes is reused.
/// `quality` is given if `path` is an unchanged output of this program, so that backups do not pile up. A quick output
/// then replaces the backup of another quick one. A search's result replaces a backup that is no better, and is not
/// backed up at all (nothing is returned) if a backup is at least as good.
std::optional<std::string> back_up(const std::string& path, std::string_view bytes,
                                   const std::optional<OutputQuality>& quality = {});

struct Output {
  std::string path;
  std::string_view bytes;
  OutputQuality quality;
};

/// Writes the outputs that the user asked for. Each existing file is backed up first, with a note on stderr, unless it
/// is an unchanged output with the same subject and is no better than the new one. Runs that write to one folder take
/// turns, so a worksheet never ends up beside the key of another run.
void write_outputs(const std::vector<Output>& outputs);

}  // namespace mastermind::cli
