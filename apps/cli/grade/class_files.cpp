#include "cli/grade/class_files.hpp"

#include <unistd.h>
#include <utf8proc.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>
#include <new>
#include <set>

#include "classroom/gradebook/class_file.hpp"
#include "classroom/work/archive.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/base/error.hpp"
#include "terminal/descriptor.hpp"
#include "terminal/files.hpp"
#include "terminal/interrupt.hpp"

namespace mastermind::cli {
namespace {

namespace fs = std::filesystem;

/// A folder's entries, with numbers in order (2 before 10). Empty if the folder cannot be read.
std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::sort(entries.begin(), entries.end(),
            [](const fs::path& a, const fs::path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
  return entries;
}

/// Whether a path is a symbolic link to somewhere outside its folder. Such a link could pass a classmate's work, or the
/// teacher's files, for a pupil's own.
bool leaves_its_folder(const fs::path& path) {
  std::error_code error;
  return fs::is_symlink(path, error) && !fs::weakly_canonical(path, error)
                                             .string()
                                             .starts_with((fs::canonical(path.parent_path(), error) / "").string());
}

class ClassWalk {
 public:
  /// `depth` is 0 for a path that the teacher named.
  void add(const fs::path& path, int depth) {
    constexpr std::size_t max_entries = classroom::max_class_files;
    throw_if_interrupted();
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    const bool is_folder = fs::is_directory(status);
    // To be visited once, a folder is identified by its real path. A file is identified by its folder and its name
    // instead, since two pupils may both link to one file.
    const fs::path place = is_folder ? path : fs::absolute(path).parent_path();
    const fs::path identity = fs::canonical(place, error) / (is_folder ? "" : path.filename());
    const bool is_link = depth > 0 && fs::is_symlink(path, error);
    if (is_link && (depth > 1 ? is_folder || leaves_its_folder(path) : is_folder && !leaves_its_folder(path))) {
      found.leave_out(is_folder ? path / "" : path, classroom::LeftOutReason::link);
      return;
    }
    if (!seen_.insert(identity).second) {
      if (is_link && is_folder) found.leave_out(path / "", classroom::LeftOutReason::link);
      return;
    }
    if (seen_.size() > max_entries) throw Error(Message("grade.too_many_files").with("limit", max_entries));

    const bool is_special = fs::exists(status) && !fs::is_regular_file(status);
    if (is_folder && access(path.c_str(), R_OK | X_OK) == 0) {
      add_entries(path, depth);
    } else if (depth == 0 || is_folder ||
               (classroom::kind_of(path.string()) != classroom::FileKind::other && !is_special)) {
      found.code.push_back(path);  // if it cannot be read, the report says so
    } else if (is_special) {
      found.leave_out(path, classroom::LeftOutReason::tool);
    } else {
      found.skipped.push_back(path);
    }
  }

  /// Lists the scripts in the folder of a file that was named alone, since that file may import them.
  void add_neighbours(const std::string& folder) {
    for (const fs::path& path : entries_of(folder.empty() ? "." : folder)) {
      std::error_code error;
      const bool is_script = path.extension() == ".py" && fs::is_regular_file(fs::symlink_status(path, error));
      if (is_script && !seen_.contains(fs::canonical(path, error)))
        found.neighbours.push_back(folder + path.filename().string());
    }
  }

  classroom::ClassFiles found;

 private:
  void add_entries(const fs::path& folder, int depth) {
    found.folders.push_back(folder / "");
    const bool is_environment = access((folder / "pyvenv.cfg").c_str(), F_OK) == 0;
    for (const fs::path& entry : entries_of(folder)) {
      std::error_code error;
      if (classroom::is_left_by_a_tool(entry.filename().string(), is_environment)) {
        found.leave_out(fs::is_directory(entry, error) ? entry / "" : entry, classroom::LeftOutReason::tool);
      } else {
        add(entry, depth + 1);
      }
    }
  }

  std::set<std::string> seen_;
};

/// `read_file` would refuse a long file that is not text.
std::string read_binary(const std::string& path, std::size_t max_bytes) {
  std::error_code error;
  if (fs::file_size(path, error) > max_bytes && !error) throw classroom::too_large(path, max_bytes);
  return read_bytes(path);
}

std::string inflate_with_zlib(std::string_view data, std::size_t max_bytes) {
  std::string bytes(max_bytes, '\0');
  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();  // a negative size means raw DEFLATE
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(data.data()));
  stream.avail_in = data.size();
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = bytes.size();
  inflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  return bytes;
}

std::string compose_with_utf8proc(std::string_view text) {
  const std::string terminated(text);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(terminated.c_str())), std::free);
  return composed ? reinterpret_cast<const char*>(composed.get()) : terminated;
}

}  // namespace

classroom::ClassFiles find_class_files(const std::vector<std::string>& paths) {
  ClassWalk walk;
  std::set<std::string> folders;
  for (const std::string& path : paths) {
    if (access(path.c_str(), F_OK) != 0) {
      throw Error(Message("io.cannot_read").with("path", path).with("cause", system_cause(errno)));
    }
    walk.add(path, 0);
    if (classroom::is_code(path)) folders.insert(classroom::folder_of(path));
  }
  for (const std::string& folder : folders) walk.add_neighbours(folder);
  return walk.found;
}

std::string DiskFiles::read(const std::string& path, std::size_t max_bytes) const {
  return (classroom::kind_of(path) == classroom::FileKind::archive ? read_binary : read_file)(path, max_bytes);
}

bool is_saved_class(const std::string& path) {
  std::error_code error;
  if (!fs::is_regular_file(path, error)) return false;
  std::string head(classroom::class_file_head_bytes, '\0');
  std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
  return classroom::is_class_file(path, head);
}

classroom::Gradebook read_saved_class(const std::string& path) {
  return classroom::read_class_file(path, read_binary(path, classroom::max_archive_bytes), system_zip_codecs());
}

classroom::ZipCodecs system_zip_codecs() { return {inflate_with_zlib, compose_with_utf8proc}; }

}  // namespace mastermind::cli
