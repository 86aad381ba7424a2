#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "classroom/work/declared_names.hpp"

// A tree of the files that were handed in, and the signs of whether a folder is one pupil's or a class's.

namespace mastermind::classroom {

/// A file, or a folder or an archive with everything in it.
struct Entry {
  std::string path{};                ///< Ends in `/` for a folder or an unpacked archive.
  std::vector<std::string> paths{};  ///< The paths of everything inside it or, for a file, its own.
  std::vector<std::string> code{};   ///< The paths, among those, of the files to grade.

  [[nodiscard]] bool is_folder() const { return path.empty() || path.ends_with('/'); }
  /// The entry's name, without the extension of a file or an archive.
  [[nodiscard]] std::string name() const;
  /// The files and folders directly inside this entry.
  [[nodiscard]] std::vector<Entry> entries() const;
  /// If all its code is in a single subfolder, that subfolder, and so on down. Otherwise the entry itself.
  [[nodiscard]] Entry unwrapped() const;
};

/// Looks into files for signs of who wrote them. It reads each file only once.
class FolderInspector {
 public:
  explicit FolderInspector(const Files& store) : store_(store) {}

  const DeclaredNames& of(const std::string& path);

  /// The names of the largest group of a folder's entries that define the same function and may be different pupils'.
  /// Versions of a file count once. Names such as `tp2` or `essai` do not count, unless there are many.
  std::vector<std::string> likely_pupils_in(const Entry& folder);

  /// Whether two entries define the same function, without being versions or parts of one program.
  bool repeats_a_function(const std::vector<Entry>& entries);

  /// Whether one of these files imports another.
  bool has_imports_among(const std::vector<Entry>& entries);

 private:
  /// Finds the function that the most entries define, and returns the file names of those entries. `work_of` names the
  /// piece of work that an entry belongs to. Each piece counts once, and an empty name leaves the entry out.
  std::vector<std::string> files_with_same_function(const std::vector<Entry>& entries,
                                                    const std::function<std::string(const Entry&)>& work_of);

  const Files& store_;
  std::map<std::string, DeclaredNames> declared_;
};

}  // namespace mastermind::classroom
