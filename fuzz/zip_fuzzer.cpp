#include "classroom/work/zip.hpp"
#include "fuzzing.hpp"

/// The input is a ZIP archive. Decompression is a library's job, so a stub that only copies stands in for it.
void mastermind::fuzz(std::string_view input) {
  const classroom::ZipCodecs codecs{
      .inflate = [](std::string_view data, std::size_t max_bytes) { return std::string(data.substr(0, max_bytes)); },
      .compose = [](std::string_view text) { return std::string(text); }};
  const auto entries = classroom::list_zip(input, 100, codecs);
  if (!entries) return;
  std::size_t packed_bytes = 0;
  for (const classroom::ZipEntry& entry : *entries) {
    expect(encode_utf8(decode_utf8(entry.name)) == entry.name);
    packed_bytes += entry.data.value_or("").size();
    expect(classroom::read_zip_entry(entry, codecs).value_or("").size() <= entry.size);
  }
  expect(packed_bytes <= input.size());  // entries that overlap could be unpacked without end
}
