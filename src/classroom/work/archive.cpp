#include "classroom/work/archive.hpp"

#include <algorithm>
#include <tuple>

#include "classroom/work/declared_names.hpp"
#include "classroom/work/file_names.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

/// The largest size at which a file is unpacked. It is 0 for pictures and documents, which grading does not need.
std::size_t max_unpacked_size(const std::string& path) {
  if (kind_of(path) == FileKind::archive) return max_inner_archive_bytes;
  return is_code_or_data(path) ? max_bytes_for(path) : 0;
}

class Unpacker {
 public:
  Unpacker(MemoryFiles& store, const ZipCodecs& codecs, const Work& work)
      : store_(store), codecs_(codecs), work_(work) {}

  void add(const std::string& path, int depth) {
    if (kind_of(path) != FileKind::archive) {
      found.code.push_back(path);
      return;
    }
    std::vector<std::string> paths;
    try {
      if (depth > max_archive_depth) throw Error(about(path, "deep").with("limit", max_archive_depth));
      if (!fold(path).ends_with(U".zip")) throw Error(about(path, "foreign"));
      paths = unpack(path);
    } catch (const Error& error) {
      store_.put(path, error.message());
      found.code.push_back(path);
      return;
    }
    found.folders.push_back(path + '/');
    for (const std::string& inner : paths) {
      kind_of(inner) == FileKind::archive ? add(inner, depth + 1) : found.add(inner);
    }
  }

  ClassFiles found;

 private:
  static Message about(const std::string& path, const std::string& refusal) {
    return Message("class.archive." + refusal).with("name", name_of_file(path));
  }

  /// Lists the entries to unpack, under safe names, and counts them against the limits of the class.
  std::vector<ZipEntry> entries_of(const std::string& path, std::string_view archive) {
    constexpr std::size_t most_entries = 5 * max_class_files;  // leaves room for pupils' virtual environments
    std::optional<std::vector<ZipEntry>> listed = list_zip(archive, most_entries, codecs_);
    if (!listed) throw Error(about(path, "damaged"));
    if (listed->size() > most_entries) throw Error(about(path, "crowded").with("limit", max_class_files));
    std::vector<std::string> names;
    for (ZipEntry& entry : *listed) names.push_back(entry.name = sanitized_path(entry.name));
    const std::vector<std::string> tools = parts_left_by_tools(names);
    std::vector<ZipEntry> entries;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (!tools[index].empty()) {
        found.leave_out(path + '/' + tools[index], LeftOutReason::tool);
      } else if (!names[index].empty()) {
        entries.push_back(std::move((*listed)[index]));
      }
    }
    std::uint64_t bytes = 0;
    for (const ZipEntry& entry : entries) bytes += entry.size <= max_unpacked_size(entry.name) ? entry.size : 0;
    if (entries.size() > files_left_) throw Error(about(path, "crowded").with("limit", max_class_files));
    if (bytes > bytes_left_) throw Error(about(path, "swollen").with("limit", max_unpacked_bytes >> 20));
    files_left_ -= entries.size();
    bytes_left_ -= bytes;
    return entries;
  }

  [[nodiscard]] MemoryFiles::Content content_of(const ZipEntry& entry) const {
    if (work_.stop_requested()) throw Stopped();
    const std::size_t max_size = max_unpacked_size(entry.name);
    if (entry.size == 0) return std::string();
    if (entry.size > max_size) return too_large(entry.name, max_size).message();
    if (entry.is_encrypted) return about(entry.name, "encrypted");
    if (!entry.has_usual_method()) return about(entry.name, "method");
    if (std::optional<std::string> bytes = read_zip_entry(entry, codecs_)) return std::move(*bytes);
    return about(entry.name, "damaged");
  }

  std::vector<std::string> unpack(const std::string& path) {
    const std::string archive = store_.read(path, max_archive_bytes);
    std::vector<std::string> paths;
    for (const ZipEntry& entry : entries_of(path, archive)) {
      paths.push_back(store_.add(path + '/' + entry.name, content_of(entry)));
    }
    std::sort(paths.begin(), paths.end(), natural_less);
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
  }

  MemoryFiles& store_;
  const ZipCodecs& codecs_;
  const Work& work_;
  std::size_t files_left_ = max_class_files;
  std::size_t bytes_left_ = max_unpacked_bytes;
};

}  // namespace

ClassFiles unpack_archives(MemoryFiles& store, const ClassFiles& found, const ZipCodecs& codecs, const Work& work) {
  Unpacker unpacker(store, codecs, work);
  unpacker.found = found;
  unpacker.found.code.clear();
  for (const std::string& path : found.code) unpacker.add(path, 1);
  std::vector<std::string>& code = unpacker.found.code;
  std::erase_if(unpacker.found.skipped, [&](const std::string& path) {
    const bool holds_code = may_hold_code(path) && !declared_names(store, path).functions.empty();
    if (holds_code) code.push_back(path);
    return holds_code;
  });
  if (code.empty()) throw Error(Message("grade.no_files"));
  if (code.size() == 1 && kind_of(code.front()) == FileKind::archive) {
    std::ignore = store.read(code.front(), 0);  // throws the reason why it was not unpacked
  }
  return unpacker.found;
}

}  // namespace mastermind::classroom
