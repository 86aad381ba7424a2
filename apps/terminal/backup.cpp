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
constexpr const char* provenance_attribute = "user.mastermind.written";
constexpr std::size_t longest_provenance = 256;

/// The file that stands in for the extended attribute of `path` on disks that have none, such as USB keys and Windows
/// drives. The result is empty if the user has no home folder.
std::filesystem::path provenance_file(const std::string& path) {
  const std::filesystem::path folder = state_folder();
  std::error_code ignored;
  const std::string name = std::to_string(checksum(std::filesystem::canonical(path, ignored).string()));
  return folder.empty() ? folder : folder / "written" / name;
}

std::string provenance_text(const std::string& path) {
  std::string text(longest_provenance, '\0');
  const ssize_t size = getxattr(path.c_str(), provenance_attribute, text.data(), text.size());
  if (size >= 0) return text.substr(0, size);
  return unless_refused([&] { return read_bytes(provenance_file(path)); }).value_or("");
}

/// Records that this program wrote `bytes` at `path`. A failure is ignored, since the file is then merely treated as
/// someone else's and backed up.
void write_provenance(const std::string& path, std::string_view bytes, const Provenance& provenance) {
  std::string text = std::to_string(checksum(bytes)) + (provenance.is_copy ? " 1" : " 0");
  if (provenance.quality) {
    text += ' ' + std::to_string(provenance.quality->subject);
    for (const std::uint64_t cost : provenance.quality->costs) text += ' ' + std::to_string(cost);
  }
  if (setxattr(path.c_str(), provenance_attribute, text.data(), text.size(), 0) == 0) return;
  const std::filesystem::path file = provenance_file(path);
  unless_refused([&] {
    make_folders(file.parent_path());
    write_file(file, text, Readers::owner);
    return true;
  });
}

bool is_no_worse(const OutputQuality& one, const OutputQuality& other) {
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
  const auto& [path, bytes, quality] = output;
  std::error_code ignored;
  const std::string held = std::filesystem::exists(path, ignored) ? read_bytes(path) : "";
  const std::optional<OutputQuality> its_quality = read_provenance(path).value_or(Provenance{}).quality;
  if (!held.empty() && held != bytes && !(its_quality && is_no_worse(quality, *its_quality))) {
    const std::optional<std::string> copy = back_up(path, held, its_quality);
    if (copy) print_line(about_file("io.backed_up", path).with("copy", *copy), Stream::err);
  }
  write_file(path, bytes);
  // A quick strategy may write the same bytes as a long search did. The file then keeps the costs of that search.
  const bool keeps_quality = held == bytes && quality.costs.empty() && its_quality && !its_quality->costs.empty();
  write_provenance(path, bytes, {.quality = keeps_quality ? its_quality : quality});
}

}  // namespace

std::optional<Provenance> read_provenance(const std::string& path) {
  std::istringstream words(provenance_text(path));
  std::uint64_t written = 0;
  Provenance provenance;
  if (!(words >> written >> provenance.is_copy)) return std::nullopt;
  if (unless_refused([&] { return checksum(read_bytes(path)); }) != written) return std::nullopt;
  if (OutputQuality quality; words >> quality.subject) {
    for (std::uint64_t cost = 0; words >> cost;) quality.costs.push_back(cost);
    provenance.quality = quality;
  }
  return provenance;
}

std::optional<std::string> back_up(const std::string& path, std::string_view bytes,
                                   const std::optional<OutputQuality>& quality) {
  const std::string unused = unused_name(path + ".bak");
  std::string place = unused;
  for (int number = 1;; ++number) {
    std::string copy = numbered_name(path + ".bak", number);
    if (copy == unused) break;
    if (unless_refused([&] { return read_bytes(copy); }) == bytes) return copy;
    // Only real backups are replaced: the user may have renamed an output to FILE.bak in order to keep it.
    const Provenance other = read_provenance(copy).value_or(Provenance{});
    if (!quality || !other.quality || !other.is_copy) continue;
    const bool is_searched = !quality->costs.empty();
    if (is_searched && is_no_worse(*other.quality, *quality)) return std::nullopt;
    if (is_searched ? is_no_worse(*quality, *other.quality) : other.quality->costs.empty()) place = copy;
  }
  write_file(place, bytes, Readers::owner);
  write_provenance(place, bytes, {true, quality});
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
