#include "terminal/backup.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <functional>
#include <set>
#include <sstream>

#include "mastermind/base/checksum.hpp"
#include "mastermind/base/unless_refused.hpp"
#include "terminal/console.hpp"
#include "terminal/descriptor.hpp"
#include "terminal/files.hpp"
#include "terminal/replacement_file.hpp"

namespace mastermind::cli {
namespace {

// This extended attribute holds, separated by spaces, the file's checksum, 1 for a backup or else 0, and any subject
// and costs. An attribute follows its file when that is moved, and adds nothing to the user's folder.
constexpr const char* stamp_attribute = "user.mastermind.written";
constexpr std::size_t longest_stamp = 256;

/// The file that stands in for the extended attribute of `path` on disks that have none, such as USB keys and Windows
/// drives. The result is empty if the user has no home folder.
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

/// Records that this program wrote `bytes` at `path`. A failure is ignored, since the file is then merely treated as
/// someone else's and backed up.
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

bool is_no_worse(const Merit& one, const Merit& other) {
  return one.subject == other.subject &&
         std::equal(one.costs.begin(), one.costs.end(), other.costs.begin(), other.costs.end(), std::less_equal());
}

/// Locks a folder, or gives up after ten seconds: the lock may be held by the very script that runs this program.
Descriptor lock_folder(const std::filesystem::path& path) {
  constexpr int most_milliseconds = 10'000;
  Descriptor folder(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  for (int waited = 0; waited < most_milliseconds; ++waited) {
    if (flock(folder.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
    usleep(1000);
  }
  return folder;
}

void replace_output(const Output& output) {
  const auto& [path, bytes, merit] = output;
  std::error_code ignored;
  const std::string held = std::filesystem::exists(path, ignored) ? read_bytes(path) : "";
  const std::optional<Merit> its_merit = read_stamp(path).value_or(Stamp{}).merit;
  if (!held.empty() && held != bytes && !(its_merit && is_no_worse(merit, *its_merit))) {
    const std::optional<std::string> copy = back_up(path, held, its_merit);
    if (copy) print_line(about_file("io.backed_up", path).with("copy", *copy), Stream::err);
  }
  write_file(path, bytes);
  // A quick strategy may write the same bytes as a long search did. The file then keeps the costs of that search.
  const bool keeps_merit = held == bytes && merit.costs.empty() && its_merit && !its_merit->costs.empty();
  write_stamp(path, bytes, {.merit = keeps_merit ? its_merit : merit});
}

}  // namespace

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

std::optional<std::string> back_up(const std::string& path, std::string_view bytes, const std::optional<Merit>& merit) {
  const std::string unused = unused_name(path + ".bak");
  std::string place = unused;
  for (int number = 1;; ++number) {
    std::string copy = numbered_name(path + ".bak", number);
    if (copy == unused) break;
    if (unless_refused([&] { return read_bytes(copy); }) == bytes) return copy;
    // Only real backups are replaced: the user may have renamed an output to FILE.bak in order to keep it.
    const Stamp other = read_stamp(copy).value_or(Stamp{});
    if (!merit || !other.merit || !other.is_copy) continue;
    const bool is_searched = !merit->costs.empty();
    if (is_searched && is_no_worse(*other.merit, *merit)) return std::nullopt;
    if (is_searched ? is_no_worse(*merit, *other.merit) : other.merit->costs.empty()) place = copy;
  }
  write_file(place, bytes, Readers::owner);
  write_stamp(place, bytes, {true, merit});
  return place;
}

void write_outputs(const std::vector<Output>& outputs) {
  std::set<std::filesystem::path> folders;  // sorted, so that two runs cannot deadlock on their locks
  for (const Output& output : outputs) {
    std::error_code ignored;
    if (is_stored_file(output.path)) folders.insert(canonical(link_target(output.path).parent_path() / ".", ignored));
  }
  std::vector<Descriptor> locks;
  for (const std::filesystem::path& folder : folders) locks.push_back(lock_folder(folder));
  for (const Output& output : outputs) {
    if (is_stored_file(output.path)) {
      replace_output(output);
    } else {
      write_file(output.path, output.bytes);
    }
  }
}

}  // namespace mastermind::cli
