#include "terminal/stamp.hpp"

#include <sys/xattr.h>

#include <filesystem>
#include <sstream>

#include "mastermind/base/checksum.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "terminal/files.hpp"

namespace mastermind::cli {
namespace {

// A stamp is the checksum of the bytes, the subject and the costs. As an extended attribute it follows its file, and
// adds nothing to the user's folder.
constexpr const char* stamp_attribute = "user.mastermind.written";
constexpr std::size_t longest_stamp = 256;

/// Where the stamp goes if the disk has no such attributes, as with USB keys and Windows drives. Empty without a home.
std::filesystem::path stamp_file(const std::string& path) {
  const std::filesystem::path folder = state_folder();
  std::error_code ignored;
  const std::string name = std::to_string(checksum(std::filesystem::canonical(path, ignored).string()));
  return folder.empty() ? folder : folder / "written" / name;
}

std::string read_stamp(const std::string& path) {
  std::string text(longest_stamp, '\0');
  const ssize_t size = getxattr(path.c_str(), stamp_attribute, text.data(), text.size());
  if (size >= 0) return text.substr(0, size);
  return unless_refused([&] { return read_bytes(stamp_file(path)); }).value_or("");
}

}  // namespace

void stamp(const std::string& path, std::string_view bytes, const Merit& merit) {
  std::string text = std::to_string(checksum(bytes)) + ' ' + std::to_string(merit.subject);
  for (const std::uint64_t cost : merit.costs) text += ' ' + std::to_string(cost);
  if (setxattr(path.c_str(), stamp_attribute, text.data(), text.size(), 0) == 0) return;
  const std::filesystem::path file = stamp_file(path);
  unless_refused([&] {
    make_folders(file.parent_path());
    write_file(file, text, Readers::owner);
    return true;
  });
}

std::optional<Merit> stamped_merit(const std::string& path, std::string_view bytes) {
  std::istringstream words(read_stamp(path));
  std::uint64_t written = 0;
  Merit merit;
  if (!(words >> written >> merit.subject) || written != checksum(bytes)) return std::nullopt;
  for (std::uint64_t cost = 0; words >> cost;) merit.costs.push_back(cost);
  return merit;
}

}  // namespace mastermind::cli
