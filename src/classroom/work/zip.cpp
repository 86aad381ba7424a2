#include "classroom/work/zip.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

#include "mastermind/base/utf8.hpp"

namespace mastermind::classroom {
namespace {

/// A number that does not fit in 32 bits has this value, and is found in a Zip64 record instead.
constexpr std::uint64_t in_zip64_record = 0xFFFF'FFFF;

/// Every read of an archive goes through this check, which throws std::out_of_range.
std::string_view zip_slice(std::string_view bytes, std::uint64_t start, std::uint64_t length) {
  if (start > bytes.size() || length > bytes.size() - start) throw std::out_of_range("zip");
  return bytes.substr(start, length);
}

std::uint64_t little_endian(std::string_view bytes, std::uint64_t start, int length) {
  const std::string_view digits = zip_slice(bytes, start, length);
  std::uint64_t number = 0;
  for (int i = length - 1; i >= 0; --i) number = number << 8U | static_cast<unsigned char>(digits[i]);
  return number;
}

std::uint32_t zip_crc(std::string_view bytes) {
  static constexpr auto table = [] {
    std::array<std::uint32_t, 256> crcs{};
    for (std::uint32_t byte = 0; byte < crcs.size(); ++byte) {
      std::uint32_t crc = byte;
      for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB8'8320);
      crcs[byte] = crc;
    }
    return crcs;
  }();
  const std::uint32_t* crcs = table.data();
  std::uint32_t crc = 0xFFFF'FFFF;
  for (const unsigned char byte : bytes) crc = crcs[(crc ^ byte) & 0xFFU] ^ (crc >> 8U);
  return ~crc;
}

/// The content of one of an entry's extra fields. Empty if the entry has none of that kind.
std::string_view extra_field(std::string_view fields, unsigned kind) {
  while (fields.size() >= 4) {
    const std::string_view content = zip_slice(fields, 4, little_endian(fields, 2, 2));
    if (little_endian(fields, 0, 2) == kind) return content;
    fields.remove_prefix(4 + content.size());
  }
  return {};
}

/// macOS writes names in UTF-8 without saying so, and Windows writes them in its old Western code page, 850. WinZip,
/// WinRAR and 7-Zip may add the exact name in an extra field.
std::string zip_entry_name(std::string_view stored, std::string_view extra_fields, const ZipCodecs& codecs) {
  constexpr std::u32string_view upper_half_of_850 =
      U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
      U"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";
  static_assert(upper_half_of_850.size() == 128);
  constexpr std::size_t version_and_checksum = 5;
  const std::string_view exact = extra_field(extra_fields, 0x7075);
  const bool has_exact = exact.size() > version_and_checksum;
  stored = has_exact ? exact.substr(version_and_checksum) : stored.substr(0, stored.find('\0'));
  std::u32string name = decode_utf8(stored);
  if (!has_exact && encode_utf8(name) != stored) {
    name.clear();
    for (const unsigned char byte : stored) name += byte < 0x80 ? char32_t{byte} : upper_half_of_850[byte - 0x80];
  }
  return codecs.compose(encode_utf8(name));
}

struct ZipDirectory {
  std::string_view records;
  std::uint64_t start;
  std::uint64_t shift;  ///< To add to every offset, since a self-extracting archive has a program in front.
};

/// The central directory lists the entries. It is followed by a record that gives its size, then by any comment.
ZipDirectory central_directory(std::string_view archive) {
  constexpr std::size_t end_record_bytes = 22;
  constexpr std::size_t locator_bytes = 20;
  constexpr std::size_t zip64_bytes = 56 + locator_bytes;
  constexpr std::size_t max_comment_bytes = 1 << 16;
  std::size_t end = archive.rfind("PK\5\6", archive.size() - end_record_bytes);
  if (end == std::string_view::npos || archive.size() - end > end_record_bytes + max_comment_bytes) {
    throw std::out_of_range("zip");
  }
  std::uint64_t size = little_endian(archive, end + 12, 4);
  std::uint64_t offset = little_endian(archive, end + 16, 4);
  if (end >= zip64_bytes && archive.substr(end - locator_bytes).starts_with("PK\6\7") &&
      archive.substr(end - zip64_bytes).starts_with("PK\6\6")) {
    end -= zip64_bytes;
    size = little_endian(archive, end + 40, 8);
    offset = little_endian(archive, end + 48, 8);
  }
  return {zip_slice(archive, end - size, size), end - size, end - size - offset};
}

/// Where the central directory says that an entry is.
struct ZipPlace {
  std::size_t entry;
  std::string_view stored_name;
  std::uint64_t packed_size;
};

/// The bytes that follow an entry's local header, if that header is at `start` and they stop before `end`.
std::optional<std::string_view> packed_data(std::string_view archive, std::uint64_t start, std::uint64_t end,
                                            const ZipPlace& place) {
  constexpr std::size_t header_bytes = 30;
  try {
    const std::string_view local = zip_slice(archive, start, end - start);
    const std::string_view name = zip_slice(local, header_bytes, little_endian(local, 26, 2));
    if (!local.starts_with("PK\3\4") || name != place.stored_name) return std::nullopt;
    return zip_slice(local, header_bytes + name.size() + little_endian(local, 28, 2), place.packed_size);
  } catch (const std::out_of_range&) {
    return std::nullopt;
  }
}

std::vector<ZipEntry> zip_entries(std::string_view archive, std::size_t max_entries, const ZipCodecs& codecs) {
  constexpr std::size_t header_bytes = 46;
  const ZipDirectory directory = central_directory(archive);
  std::vector<ZipEntry> entries;
  std::map<std::uint64_t, ZipPlace> places;  // by the offset of the local header
  for (std::string_view record = directory.records; !record.empty() && entries.size() <= max_entries;) {
    if (!record.starts_with("PK\1\2")) throw std::out_of_range("zip");
    const std::string_view name = zip_slice(record, header_bytes, little_endian(record, 28, 2));
    const std::string_view extra = zip_slice(record, header_bytes + name.size(), little_endian(record, 30, 2));
    const std::string_view zip64 = extra_field(extra, 1);
    std::size_t zip64_read = 0;
    const auto wide_number = [&](int start) {
      const std::uint64_t number = little_endian(record, start, 4);
      return number == in_zip64_record && !zip64.empty() ? little_endian(zip64, 8 * zip64_read++, 8) : number;
    };
    // The Zip64 field holds its numbers in this order.
    const std::uint64_t size = wide_number(24);
    const std::uint64_t packed_size = wide_number(20);
    const std::uint64_t offset = wide_number(42);
    places.emplace(offset + directory.shift, ZipPlace{entries.size(), name, packed_size});
    entries.push_back({.name = zip_entry_name(name, extra, codecs),
                       .size = size,
                       .is_encrypted = (little_endian(record, 8, 2) & 1U) != 0,
                       .method = static_cast<unsigned>(little_endian(record, 10, 2)),
                       .crc = static_cast<std::uint32_t>(little_endian(record, 16, 4))});
    const std::size_t length = header_bytes + name.size() + extra.size() + little_endian(record, 32, 2);
    record.remove_prefix(std::min(length, record.size()));
  }
  // Entries may not overlap, or a small archive could have the same bytes decompressed thousands of times.
  std::uint64_t end = directory.start;
  for (auto place = places.rbegin(); place != places.rend(); ++place) {
    entries[place->second.entry].data = packed_data(archive, place->first, end, place->second);
    end = std::min(end, place->first);
  }
  return entries;
}

/// Writes numbers, each with its length in bytes.
std::string zip_numbers(std::initializer_list<std::pair<std::uint64_t, int>> numbers) {
  std::string bytes;
  for (const auto& [number, length] : numbers) {
    for (int i = 0; i < length; ++i) bytes += static_cast<char>(number >> (8 * i));
  }
  return bytes;
}

}  // namespace

std::string write_zip(const ZipContents& files) {
  constexpr unsigned version = 20;
  constexpr unsigned name_is_utf8 = 1U << 11U;
  constexpr unsigned first_of_1980 = 0x21;
  std::string archive;
  std::string directory;
  for (const auto& [name, bytes] : files) {
    // The local header and the directory's record have these fields in common.
    const std::string fields = zip_numbers({{version, 2},
                                            {name_is_utf8, 2},
                                            {0, 4},
                                            {first_of_1980, 2},
                                            {zip_crc(bytes), 4},
                                            {bytes.size(), 4},
                                            {bytes.size(), 4},
                                            {name.size(), 2},
                                            {0, 2}});
    // The archive says that it is from Unix, since some readers take any other's names to be in a DOS code page.
    constexpr unsigned from_unix = 3U << 8U;
    constexpr std::uint64_t readable_file = std::uint64_t{0100644} << 16U;
    directory.append("PK\1\2").append(zip_numbers({{from_unix | version, 2}})).append(fields);
    directory.append(zip_numbers({{0, 6}, {readable_file, 4}, {archive.size(), 4}})).append(name);
    archive.append("PK\3\4").append(fields).append(name).append(bytes);
  }
  return archive + directory + "PK\5\6" +
         zip_numbers(
             {{0, 4}, {files.size(), 2}, {files.size(), 2}, {directory.size(), 4}, {archive.size(), 4}, {0, 2}});
}

std::optional<std::vector<ZipEntry>> list_zip(std::string_view archive, std::size_t max_entries,
                                              const ZipCodecs& codecs) {
  try {
    return zip_entries(archive, max_entries, codecs);
  } catch (const std::out_of_range&) {
    return std::nullopt;
  }
}

std::optional<std::string> read_zip_entry(const ZipEntry& entry, const ZipCodecs& codecs) {
  if (!entry.data) return std::nullopt;
  std::string bytes =
      entry.method == 0 ? std::string(entry.data->substr(0, entry.size)) : codecs.inflate(*entry.data, entry.size);
  if (zip_crc(bytes) != entry.crc) return std::nullopt;
  return bytes;
}

}  // namespace mastermind::classroom
