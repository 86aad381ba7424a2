#include "mastermind/text/decode.hpp"

#include <iconv.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <string_view>
#include <system_error>

namespace mastermind {
namespace {

/// Converts with iconv. A code unit of `unit_bytes` that is invalid in `encoding` becomes U+FFFD.
std::string converted_to_utf8(std::string bytes, const char* encoding, std::size_t unit_bytes) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) throw std::system_error(errno, std::generic_category(), encoding);
  const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);

  const std::size_t units = bytes.size() / unit_bytes;
  std::string text(3 * units, '\0');  // no code unit takes more than three bytes of UTF-8
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = units * unit_bytes;
  std::size_t out_left = text.size();
  while (iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1)) {
    out = utf8::append(U'\uFFFD', out);
    out_left -= 3;
    in += unit_bytes;
    in_left -= unit_bytes;
  }
  text.resize(text.size() - out_left);
  return text;
}

/// Whether a line is valid UTF-8, or UTF-8 that was cut within its last character. The Windows-1252 "doré" also ends
/// as if it were cut, so a cut counts only after another character that is not ASCII.
bool is_utf8_line(std::string_view line) {
  // The Windows-1252 "É" before a no-break space, as in "PLACÉ :", is by chance the UTF-8 of a phonetic letter.
  if (line.find('\xC9') != std::string_view::npos) return false;
  const std::string_view valid = line.substr(0, utf8::find_invalid(line));
  const std::size_t bytes_left = line.size() - valid.size();
  return bytes_left == 0 || (bytes_left < 4 && !line.ends_with('\n') &&
                             std::any_of(valid.begin(), valid.end(), [](char byte) { return (byte & 0x80) != 0; }));
}

/// Converts the lines that are not UTF-8 from Windows-1252. Deciding for each line keeps one that another editor added
/// from garbling the rest of the file.
std::string from_utf8_or_windows_1252(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::string line(bytes.substr(0, std::min(bytes.find('\n'), bytes.size()) + 1));
    text += is_utf8_line(line) ? line : converted_to_utf8(line, "WINDOWS-1252", 1);
    bytes.remove_prefix(line.size());
  }
  return text;
}

}  // namespace

std::string decode_file(std::string bytes) {
  // UTF-16 without a byte-order mark shows by the zero byte of an ASCII first character.
  const bool starts_wide = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
  if (bytes.starts_with("\xFE\xFF") || (starts_wide && bytes[0] == '\0')) {
    bytes = converted_to_utf8(bytes, "UTF-16BE", 2);
  } else if (bytes.starts_with("\xFF\xFE") || starts_wide) {
    bytes = converted_to_utf8(bytes, "UTF-16LE", 2);
  } else if (!utf8::starts_with_bom(bytes) && !utf8::is_valid(bytes)) {
    bytes = from_utf8_or_windows_1252(bytes);
  }
  if (utf8::starts_with_bom(bytes)) bytes.erase(0, sizeof utf8::bom);
  return bytes;
}

}  // namespace mastermind
