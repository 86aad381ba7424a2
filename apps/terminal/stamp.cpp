#include "terminal/stamp.hpp"

#include <sys/xattr.h>

#include <filesystem>
#include <sstream>

#include "mastermind/base/checksum.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

// A stamp is written as the checksum of the bytes, 1 for a copy or else 0, and any subject and costs. As an extended
// attribute it follows its file, and adds nothing to the user's folder.
constexpr const char* stamp_attribute = "user.mastermind.written";
constexpr std::size_t longest_stamp = 256;

/// Where the stamp goes if the disk has no such attributes, as with USB keys and Windows drives. Empty without a home.
std::filesystem::path stamp_file(const std::string& path) {
  const std::filesystem::path folder = state_folder();
  std::error_code ignored;
  const std::string name = std::to_string(checksum(std::filesystem::canonical(path, ignored).string()));
  return folder.empty() ? folder : folder / "written" / name;
}

std::string stamp_text(const std::string& path) {
  std::string text(longest_stamp, '\0');
  const ssize_t size = getxattr(path.c_str(), stamp_attribute, text.data(), text.size());
  if (size >= 0) return text.substr(0, size);
  return unless_refused([&] { return read_bytes(stamp_file(path)); }).value_or("");
}

}  // namespace

void write_stamp(const std::string& path, std::string_view bytes, const Stamp& stamp) {
  std::string text = std::to_string(checksum(bytes)) + (stamp.is_copy ? " 1" : " 0");
  if (stamp.merit) {
    text += ' ' + std::to_string(stamp.merit->subject);
    for (const std::uint64_t cost : stamp.merit->costs) text += ' ' + std::to_string(cost);
  }
  if (setxattr(path.c_str(), stamp_attribute, text.data(), text.size(), 0) == 0) return;
  const std::filesystem::path file = stamp_file(path);
  unless_refused([&] {
    make_folders(file.parent_path());
    write_file(file, text, Readers::owner);
    return true;
  });
}

std::optional<Stamp> read_stamp(const std::string& path) {
  std::istringstream words(stamp_text(path));
  std::uint64_t written = 0;
  Stamp stamp;
  if (!(words >> written >> stamp.is_copy)) return std::nullopt;
  if (unless_refused([&] { return checksum(read_bytes(path)); }) != written) return std::nullopt;
  if (Merit merit; words >> merit.subject) {
    for (std::uint64_t cost = 0; words >> cost;) merit.costs.push_back(cost);
    stamp.merit = merit;
  }
  return stamp;
}

}  // namespace mastermind::cli
