#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "classroom/work/sketch.hpp"

// What a folder holds, and what that tells of whether it is one pupil's or a class's.

namespace mastermind::classroom {

/// A file, or a folder or an archive with all that is in it.
struct Entry {
  std::string path{};                ///< It ends in `/`, unless it is a file's.
  std::vector<std::string> paths{};  ///< Of the files and folders within it, or its own.
  std::vector<std::string> code{};   ///< Those that are to be graded.

  [[nodiscard]] bool is_folder() const { return path.empty() || path.ends_with('/'); }
  /// Without its ending.
  [[nodiscard]] std::string name() const;
  /// What lies directly in it.
  [[nodiscard]] std::vector<Entry> entries() const;
  /// Itself, or the folder that it only wraps.
  [[nodiscard]] Entry unwrapped() const;
};

/// Sketches each file once.
class Evidence {
 public:
  explicit Evidence(const Files& store) : store_(store) {}

  const Sketch& of(const std::string& path);

  /// The most entries of a folder that define one same function, and are named as different people might name them.
  /// Versions of a file count once, and names such as `tp2` or `essai` not at all, unless there are many.
  std::vector<std::string> rivals_in(const Entry& folder);

  /// Whether two entries define the same function, without being versions or parts of one program.
  bool repeats_a_function(const std::vector<Entry>& entries);

  /// Whether one of these files imports another.
  bool has_imports_among(const std::vector<Entry>& entries);

 private:
  /// `work_of` gives entries the same name if they count once, and none if they do not count.
  std::vector<std::string> rivals_among(const std::vector<Entry>& entries,
                                        const std::function<std::string(const Entry&)>& work_of);

  const Files& store_;
  std::map<std::string, Sketch> sketches_;
};

}  // namespace mastermind::classroom
