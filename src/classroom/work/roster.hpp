#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/work/files.hpp"

namespace mastermind::classroom {

struct Pupil {
  std::string name{};
  std::vector<std::string> code{};      ///< The paths of the files to grade.
  std::vector<std::string> others{};    ///< Whatever else they handed in.
  std::vector<std::string> borrowed{};  ///< Other files that the pupil's code may use. None is another pupil's.
  std::vector<Message> doubts{};        ///< For the teacher: why these files might not be one pupil's.

  [[nodiscard]] std::vector<std::string> files() const;
};

/// Whether a folder or an archive is the work of one pupil, or holds that of several.
enum class FolderKind : std::uint8_t { pupil, pupils };
constexpr std::array<std::string_view, 2> names_of(FolderKind /*tag*/) { return {"pupil", "class"}; }

/// The kind of some folders, each under its `layout_key`.
using Layout = std::map<std::string, FolderKind>;

/// Normalises a folder's path, so that `./2A` and `2A/` are equal. The folder that holds all the paths is `.`.
std::string layout_key(const std::string& folder);

/// A question to the teacher, about a folder that could be one pupil's or a class's.
struct Question {
  std::string folder;  ///< The folder's `layout_key`.
  Message words;
};

struct Roster {
  std::vector<Pupil> pupils{};        ///< Sorted by name.
  LeftOut left_out{};                 ///< The files that are no pupil's.
  std::vector<Question> questions{};  ///< Nobody may be marked until all of these are answered.
  Layout layout{};                    ///< The answers that were used, and the folders that were taken for classes.
};

/// Finds the pupils in what Moodle or Capytale gives, or in folders with a file, a folder or an archive for each.
/// Within a class, only its path says whose a file is, so nothing that a pupil writes can take a file from another.
Roster build_roster(const Files& store, const ClassFiles& files, const Layout& answers = {});

}  // namespace mastermind::classroom
