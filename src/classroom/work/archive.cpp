#include "classroom/work/archive.hpp"

#include <algorithm>

#include "classroom/python/hex.hpp"
#include "classroom/work/file_names.hpp"
#include "classroom/work/sketch.hpp"
#include "mastermind/base/json.hpp"
#include "mastermind/text/fold.hpp"

// harness/unpacking.py is the other side.

namespace mastermind::classroom {
namespace {

struct ArchiveEntry {
  std::string name;
  std::size_t index;
  std::size_t size;
};

/// How long a file may be. Pictures and documents are of no use, so they are not unpacked at all.
std::size_t room_in_archive(const std::string& path) {
  if (kind_of(path) == FileKind::archive) return max_inner_archive_bytes;
  return is_code(path) || may_hold_code(path) || path.ends_with(".csv") ? room_for(path) : 0;
}

class Unpacker {
 public:
  Unpacker(MemoryFiles& store, const StartPython& start_python) : store_(store), start_python_(start_python) {}

  void add(const std::string& path, int depth) {
    if (kind_of(path) != FileKind::archive) {
      found.python.push_back(path);
      return;
    }
    std::vector<std::string> paths;
    try {
      if (depth > max_archive_depth) throw Error(about(path, "deep").with("limit", max_archive_depth));
      if (!fold(path).ends_with(U".zip")) throw Error(about(path, "foreign"));
      paths = unpack(path);
    } catch (const Error& error) {
      store_.put(path, error.message());
      found.python.push_back(path);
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

  Json ask(const std::string& path, std::string request) {
    constexpr double seconds = 120;
    if (!python_) python_ = start_python_();
    request += R"(,"seconds":120,"output":0})";
    const Python::Answer answer = python_->ask(std::move(request), seconds);
    if (!answer.line) {
      python_.reset();
      throw Error(about(path, "damaged"));
    }
    Json reply = parse_json(*answer.line, answer.line->size());
    if (!reply.contains("refusal")) return reply;
    throw Error(about(path, string_field(reply, "refusal")).with("limit", max_class_files));
  }

  std::vector<ArchiveEntry> open(const std::string& path) {
    constexpr std::size_t most_entries = 5 * max_class_files;  // with those of pupils' virtual environments
    std::string request = R"({"do":"open_archive","most_entries":)" + std::to_string(most_entries) + R"(,"bytes":")";
    append_hex(request, store_.read(path, max_archive_bytes));
    request += '"';
    const Json listed = ask(path, std::move(request)).at("entries");
    std::vector<std::string> names;
    for (const Json& entry : listed) names.push_back(confined_path(entry.at(0).get<std::string>()));
    const std::vector<std::string> tools = parts_left_by_tools(names);
    std::vector<ArchiveEntry> entries;
    for (std::size_t index = 0; index < names.size(); ++index) {
      const auto size = std::min<std::uint64_t>(listed[index].at(1).get<std::uint64_t>(), max_unpacked_bytes);
      if (!tools[index].empty()) {
        found.leave_out(path + '/' + tools[index], Omission::tool);
      } else if (!names[index].empty()) {
        entries.push_back({names[index], index, static_cast<std::size_t>(size)});
      }
    }
    std::uint64_t bytes = 0;
    for (const ArchiveEntry& entry : entries) bytes += entry.size <= room_in_archive(entry.name) ? entry.size : 0;
    if (entries.size() > files_left_) throw Error(about(path, "crowded").with("limit", max_class_files));
    if (bytes > bytes_left_) throw Error(about(path, "swollen").with("limit", max_unpacked_bytes >> 20));
    files_left_ -= entries.size();
    bytes_left_ -= bytes;
    return entries;
  }

  MemoryFiles::Content content_of(const ArchiveEntry& entry) {
    if (entry.size == 0) return std::string();
    if (entry.size > room_in_archive(entry.name)) return too_large(entry.name, room_in_archive(entry.name)).message();
    try {
      const Json reply = ask(entry.name, R"({"do":"read_entry","index":)" + std::to_string(entry.index));
      return from_hex(string_field(reply, "bytes"));
    } catch (const Error& error) {
      if (!python_) throw;
      return error.message();
    }
  }

  std::vector<std::string> unpack(const std::string& archive) {
    std::vector<std::string> paths;
    for (const ArchiveEntry& entry : open(archive))
      paths.push_back(store_.add(archive + '/' + entry.name, content_of(entry)));
    std::sort(paths.begin(), paths.end(), comes_before);
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
  }

  MemoryFiles& store_;
  const StartPython& start_python_;
  std::unique_ptr<Python> python_;
  std::size_t files_left_ = max_class_files;
  std::size_t bytes_left_ = max_unpacked_bytes;
};

}  // namespace

ClassFiles unpack_archives(MemoryFiles& store, const ClassFiles& found, const StartPython& start_python) {
  Unpacker unpacker(store, start_python);
  unpacker.found = found;
  unpacker.found.python.clear();
  for (const std::string& path : found.python) unpacker.add(path, 1);
  std::vector<std::string>& code = unpacker.found.python;
  std::erase_if(unpacker.found.skipped, [&](const std::string& path) {
    const bool holds_code = may_hold_code(path) && !sketch_of(store, path).functions.empty();
    if (holds_code) code.push_back(path);
    return holds_code;
  });
  if (code.empty()) throw Error(Message("grade.no_files"));
  if (code.size() == 1 && kind_of(code.front()) == FileKind::archive) {
    std::ignore = store.read(code.front(), 0);  // throws why it was not unpacked
  }
  return unpacker.found;
}

}  // namespace mastermind::classroom
