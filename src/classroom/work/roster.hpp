#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/work/file_names.hpp"
#include "classroom/work/files.hpp"

namespace mastermind::classroom {

/// What gave a pupil's name: a file or a folder, a platform's archive, or a row of Moodle's worksheet.
enum class Origin : std::uint8_t { file, capytale, moodle, worksheet };
constexpr std::array<std::string_view, 4> names_of(Origin /*tag*/) {
  return {"file", "capytale", "moodle", "worksheet"};
}

struct Pupil {
  std::string name{};
  std::vector<std::string> code{};      ///< The paths of the files to grade.
  std::vector<std::string> others{};    ///< Whatever else they handed in.
  std::vector<std::string> borrowed{};  ///< Other files that the pupil's code may use. None is another pupil's.
  std::vector<Message> doubts{};        ///< For the teacher: why these files might not be one pupil's.
  Origin origin = Origin::file;
  std::optional<MoodleName> sender{};     ///< Who they are in Moodle.
  std::vector<std::string> replaced{};    ///< Files that no longer count, since a later copy came.
  std::map<std::string, int> arrivals{};  ///< For the files that were added later: the later, the higher.

  [[nodiscard]] std::vector<std::string> files() const;
};

/// A key that is equal for `Léa Martin` and `martin_lea`, and also for `Léa Martin (1)` unless `keeps_number`.
std::u32string namesake_key(const std::string& name, bool keeps_number);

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
/// `joins_class` says that the files are added to a class, and so may hold nobody's work at all.
Roster build_roster(const Files& store, const ClassFiles& files, const Layout& answers = {}, bool joins_class = false);

/// Takes all the files for one pupil's, who has no name. Throws Error if Moodle says that they are several pupils'.
Roster roster_of_one(const ClassFiles& files);

}  // namespace mastermind::classroom
