#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Reads and writes the zip format in memory, as PKWARE's APPNOTE.TXT describes it. archive.hpp decides what is
// unpacked.

namespace mastermind::classroom {

/// The two jobs that are left to a library of the platform: zlib and utf8proc in the program, fflate and the browser in
/// the page.
struct ZipCodecs {
  /// Decompresses raw DEFLATE data, and stops at `max_bytes`. For damaged data it may return anything up to that size,
  /// since the caller verifies a checksum.
  std::string (*inflate)(std::string_view data, std::size_t max_bytes) = nullptr;
  /// Puts valid UTF-8 in Unicode's composed form, NFC. macOS stores "é" as an "e" and an accent.
  std::string (*compose)(std::string_view text) = nullptr;
};

struct ZipEntry {
  std::string name{};      ///< In UTF-8, as the archive gives it: it may hold `..` or start with `/`.
  std::uint64_t size = 0;  ///< The size once unpacked, as the archive declares it. No more is ever unpacked.
  bool is_encrypted = false;
  unsigned method = 0;
  std::uint32_t crc = 0;
  std::optional<std::string_view> data{};  ///< The packed bytes, within the archive. Nothing if they are out of place.

  /// Whether the entry is stored as it is, or deflated. Other methods of compression are rare.
  [[nodiscard]] bool has_usual_method() const { return method == 0 || method == 8; }
};

/// Lists an archive's entries, or returns nothing if it is damaged. It stops after `max_entries` + 1, so that the
/// caller can refuse a huge list cheaply. The entries point into `archive`.
std::optional<std::vector<ZipEntry>> list_zip(std::string_view archive, std::size_t max_entries,
                                              const ZipCodecs& codecs);

/// Unpacks an entry that has a usual method and no password, or returns nothing if it is damaged.
std::optional<std::string> read_zip_entry(const ZipEntry& entry, const ZipCodecs& codecs);

/// Files to put in an archive: each one's path, in UTF-8, and its bytes.
using ZipContents = std::vector<std::pair<std::string, std::string>>;

/// Writes an archive of fewer than 65,535 files and 4 GiB. They are not compressed, so the same files give the same
/// bytes in the program and in the page.
std::string write_zip(const ZipContents& files);

}  // namespace mastermind::classroom
