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
inline constexpr std::size_t max_notebook_bytes = 1 << 24;  ///< With its pictures.
inline constexpr std::size_t max_class_files = 20'000;

/// Where the pupils' work is: on a disk, or in memory. The parts of a path are joined by `/`.
class Files {
 public:
  Files() = default;
  Files(const Files&) = delete;
  Files& operator=(const Files&) = delete;
  virtual ~Files() = default;

  /// Throws Error if it cannot be read, or is longer than `max_bytes`.
  [[nodiscard]] virtual std::string read(const std::string& path, std::size_t max_bytes) const = 0;
};

Error too_large(const std::string& path, std::size_t max_bytes);

/// Files that were dropped on a page, or unpacked from an archive, whose path is then that of their folder.
class MemoryFiles : public Files {
 public:
  /// A file's bytes, or why it cannot be read.
  using Content = std::variant<std::string, Message>;

  /// What is not here is looked for `beneath`.
  explicit MemoryFiles(const Files* beneath = nullptr) : beneath_(beneath) {}

  void put(const std::string& path, Content content) { contents_.insert_or_assign(path, std::move(content)); }
  /// Returns its path, which gets a number if other bytes have it: of two files of one name, either may be the right
  /// one.
  std::string add(const std::string& path, Content content);

  [[nodiscard]] std::string read(const std::string& path, std::size_t max_bytes) const override;

 private:
  const Files* beneath_;
  std::map<std::string, Content> contents_;
  std::map<std::string, int> copies_;
};

/// Why a file, or a folder with all that it holds, is no pupil's work.
enum class Omission : std::uint8_t { outside, teachers, provided, paperwork, link, tool };
constexpr std::array<std::string_view, 6> names_of(Omission /*tag*/) {
  return {"outside", "teachers", "provided", "paperwork", "link", "tool"};
}

/// By their paths. Those of folders end in `/`.
using LeftOut = std::map<std::string, Omission>;

/// The reason for leaving them out, with the paths that it applies to.
std::vector<std::pair<Message, std::vector<std::string>>> by_reason(const LeftOut& left_out);

/// All that was handed in: each file is in one of the first two lists, or is left out.
struct ClassFiles {
  std::vector<std::string> python{};   ///< Scripts and notebooks, and archives that have not been unpacked.
  std::vector<std::string> skipped{};  ///< Other files: one may be a pupil's work, in the wrong form.
  std::vector<std::string> folders{};  ///< An empty one may be a pupil's. Each ends in `/`.
  LeftOut left_out{};
  std::vector<std::string> beside{};  ///< Scripts that were not handed in, but lie beside a file that was named.

  /// Puts it in the list that its name calls for.
  void add(const std::string& path);
  /// The same for each, once and in order, but it leaves out what tools made.
  void add_all(std::vector<std::string> paths);
  /// Its folder stays, since that may be all that shows a pupil.
  void leave_out(const std::string& path, Omission reason);
};

}  // namespace mastermind::classroom
