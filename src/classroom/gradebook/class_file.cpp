#include "classroom/gradebook/class_file.hpp"

#include <algorithm>
#include <set>

#include "classroom/gradebook/stored_members.hpp"
#include "classroom/work/archive.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {
namespace {

constexpr int class_file_version = 1;
constexpr const char* index_entry = "mastermind-class.json";  // it comes first, and so tells the kind of file
constexpr const char* sheet_entry = "worksheet.csv";

struct SavedFile {
  std::string path{};
  std::string entry{};             // its name in the archive, if its content is kept
  std::optional<Message> cause{};  // why it could not be read
};

void stored_members(StoredJson& io, SavedFile& file) {
  io("path", file.path);
  io("entry", file.entry);
  io("cause", file.cause);
}

std::vector<SavedFile> save_files(const Gradebook::Contents& book, ZipContents& entries) {
  const std::set<std::string> code(book.list.code.begin(), book.list.code.end());
  std::set<std::string> paths = code;
  paths.insert(book.list.others.begin(), book.list.others.end());
  for (const ListedPupil& pupil : book.list.pupils) paths.insert(pupil.borrowed.begin(), pupil.borrowed.end());
  std::vector<SavedFile> files;
  for (const std::string& path : paths) {
    SavedFile& file = files.emplace_back(SavedFile{path});
    if (!code.contains(path) && !is_code_or_data(path)) continue;
    try {
      std::string bytes = book.files->read(path, max_bytes_for(path));
      file.entry = "work/" + std::to_string(files.size()) + '/' + safe_file_name(original_name(path));
      entries.emplace_back(file.entry, std::move(bytes));
    } catch (const Error& error) {
      file.cause = error.message();
    }
  }
  return files;
}

std::map<std::string, std::string> unzip_class(std::string_view bytes, const ZipCodecs& codecs) {
  const std::optional<std::vector<ZipEntry>> listed = list_zip(bytes, 2 * max_class_files, codecs);
  if (!listed) throw Error(Message(bytes.starts_with("PK") ? "gradebook.file.cut" : "gradebook.file.foreign"));
  std::map<std::string, std::string> entries;
  std::uint64_t room = max_unpacked_bytes;
  for (const ZipEntry& entry : *listed) {
    const bool may_be_read = entry.size <= room && entry.has_usual_method() && !entry.is_encrypted;
    std::optional<std::string> content = may_be_read ? read_zip_entry(entry, codecs) : std::nullopt;
    if (!content) throw Error(Message("gradebook.file.altered").with("entry", entry.name));
    room -= entry.size;
    entries.emplace(entry.name, std::move(*content));
  }
  if (!entries.contains(index_entry)) throw Error(Message("gradebook.file.foreign"));
  return entries;
}

/// Checks what the rest of the library takes for granted, since someone may have edited the file.
void require_coherent(const Gradebook::Contents& book) {
  constexpr int most_ids = 1 << 30;
  std::set<int> ids;
  for (const ListedPupil& pupil : book.list.pupils) {
    if (pupil.id < 1 || pupil.id > book.list.last_id || !ids.insert(pupil.id).second) throw bad_field("id");
  }
  if (book.list.last_id > most_ids || book.last_criterion > most_ids) throw bad_field("last_id");
  for (const auto& [id, review] : book.reviews) {
    if (!review.comment) continue;
    const std::optional<Comment> clean = typed_comment(review.comment->text, "");
    if (!clean || clean->text != review.comment->text) throw bad_field("comment");
  }
}

Gradebook class_in(std::map<std::string, std::string> entries) {
  const auto take = [&](const std::string& entry) {
    if (!entries.contains(entry)) throw Error(Message("gradebook.file.lacks").with("entry", entry));
    return std::move(entries.extract(entry).mapped());
  };
  constexpr std::size_t deepest = 64;  // a pupil's function may return lists within lists
  const Json index = parse_json(take(index_entry), max_archive_bytes, deepest);
  if (const int version = int_field(index, "version"); version != class_file_version) {
    throw Error(Message("gradebook.file.newer").with("version", version).with("known", class_file_version));
  }
  auto book = StoredJson::read<Gradebook::Contents>(field(index, "class"), "class");
  require_coherent(book);
  const auto store = std::make_shared<MemoryFiles>();
  for (const SavedFile& file : StoredJson::read<std::vector<SavedFile>>(field(index, "files"), "files")) {
    if (file.cause) store->put(file.path, *file.cause);
    if (!file.entry.empty()) store->put(file.path, take(file.entry));
    book.files->add(file.path, store, file.path);
  }
  if (!book.list.sheet_name.empty()) {
    book.list.sheet_bytes = take(sheet_entry);
    book.list.sheet = std::make_shared<const GradingSheet>(book.list.sheet_name, book.list.sheet_bytes);
  }
  return Gradebook(std::move(book),
                   StoredJson::read<std::map<int, Gradebook::Results>>(field(index, "results"), "results"));
}

}  // namespace

bool is_class_file(std::string_view path, std::string_view bytes) {
  constexpr std::size_t first_name = 30;  // where a zip archive has the name of its first entry
  return encode_utf8(fold(path)).ends_with(class_file_ending) ||
         (bytes.starts_with("PK") && bytes.substr(std::min(first_name, bytes.size())).starts_with(index_entry));
}

std::string write_class_file(const Gradebook& book) {
  Gradebook::Contents contents = book.contents();
  std::map<int, Review> reviews;
  Json results = Json::array();
  for (const ListedPupil& pupil : contents.list.pupils) {
    const Review& review = contents.reviews[pupil.id];
    if (review.has_entries() || !review.ticks.empty()) reviews[pupil.id] = review;
    const Gradebook::Results* files = book.results_of(pupil.id);
    if (files != nullptr) results.push_back(Json::array({pupil.id, StoredJson::write(*files)}));
  }
  contents.reviews = std::move(reviews);

  ZipContents entries{{index_entry, ""}};
  if (contents.list.sheet) entries.emplace_back(sheet_entry, contents.list.sheet_bytes);
  Json index;
  index["format"] = "mastermind-class";
  index["version"] = class_file_version;
  index["class"] = StoredJson::write(contents);
  index["files"] = StoredJson::write(save_files(contents, entries));
  index["results"] = std::move(results);
  entries.front().second = index.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string bytes = write_zip(entries);
  if (bytes.size() > max_archive_bytes)
    throw Error(Message("gradebook.too_large").with("limit", max_archive_bytes >> 20));
  return bytes;
}

Gradebook read_class_file(const std::string& name, std::string_view bytes, const ZipCodecs& codecs) {
  try {
    if (bytes.empty()) throw Error(Message("gradebook.file.empty"));
    return class_in(unzip_class(bytes, codecs));
  } catch (const Error& error) {
    throw Error(Message("gradebook.file.refused").with("name", name).with("cause", error.message()));
  }
}

}  // namespace mastermind::classroom
