#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "mastermind/base/error.hpp"

namespace mastermind::classroom {

inline constexpr std::size_t max_source_bytes = 1 << 20;
inline constexpr std::size_t max_notebook_bytes = 1 << 24;  ///< A notebook may hold pictures.
inline constexpr std::size_t max_class_files = 20'000;

/// A source of the pupils' files, on a disk or in memory. The parts of a path are joined by `/`.
class Files {
 public:
  Files() = default;
  Files(const Files&) = delete;
  Files& operator=(const Files&) = delete;
  virtual ~Files() = default;

  /// Returns a file's bytes. Throws Error if it cannot be read, or is longer than `max_bytes`.
  [[nodiscard]] virtual std::string read(const std::string& path, std::size_t max_bytes) const = 0;
};

Error too_large(const std::string& path, std::size_t max_bytes);

/// Files that were dropped on the page or unpacked from an archive. An archive acts as a folder: `class.zip/a.py`.
class MemoryFiles : public Files {
 public:
  /// A file's bytes, or why it cannot be read.
  using Content = std::variant<std::string, Message>;

  /// A file that is not in memory is read from `beneath`, if there is one.
  explicit MemoryFiles(const Files* beneath = nullptr) : beneath_(beneath) {}

  void put(const std::string& path, Content content) { contents_.insert_or_assign(path, std::move(content)); }
  /// Adds a file and returns its path. If a different file already has that path, the new one gets a number, since
  /// either may be the right one.
  std::string add(const std::string& path, Content content);

  [[nodiscard]] std::string read(const std::string& path, std::size_t max_bytes) const override;

 private:
  const Files* beneath_;
  std::map<std::string, Content> contents_;
  std::map<std::string, int> copies_;
};

/// Why a file, or a folder with all that it holds, is no pupil's work.
enum class LeftOutReason : std::uint8_t { outside, teachers, provided, paperwork, link, tool, set_aside };
constexpr std::array<std::string_view, 7> names_of(LeftOutReason /*tag*/) {
  return {"outside", "teachers", "provided", "paperwork", "link", "tool", "set-aside"};
}

/// The reason for each path that is left out. A folder's path ends in `/`.
using LeftOut = std::map<std::string, LeftOutReason>;

/// Groups the paths that are left out by their reason, which is put into words.
std::vector<std::pair<Message, std::vector<std::string>>> by_reason(const LeftOut& left_out);

/// All that was handed in. Each file is in `code`, in `skipped` or in `left_out`.
struct ClassFiles {
  std::vector<std::string> code{};     ///< Scripts and notebooks, and archives that have not been unpacked.
  std::vector<std::string> skipped{};  ///< Other files, which may be a pupil's work in the wrong format.
  std::vector<std::string> folders{};  ///< Folder paths, ending in `/`. An empty folder may stand for a pupil.
  LeftOut left_out{};
  std::vector<std::string> neighbours{};  ///< Scripts that were not handed in, but lie beside a file that was named.

  /// Adds a path to `code`, `skipped` or `folders`, according to its name.
  void add(const std::string& path);
  /// Adds paths in sorted order and without duplicates, leaving out those that tools made.
  void add_all(std::vector<std::string> paths);
  /// Leaves a path out but keeps its folder, which may be the only sign of a pupil.
  void leave_out(const std::string& path, LeftOutReason reason);
};

}  // namespace mastermind::classroom
