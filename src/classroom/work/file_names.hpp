#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/base/message.hpp"

// What a path tells of a file, and of who handed it in.

namespace mastermind::classroom {

std::vector<std::string> split(std::string_view text, char separator);

/// In lower case, without accents or digits.
std::vector<std::string> folded_words(std::string_view text);

/// "a, b and c", cut short if there are many.
Message some_of(const std::vector<std::string>& names, std::size_t most = 5);

/// `a/b/` of `a/b/c.py`.
std::string folder_of(std::string_view path);
/// `c.py` of `a/b/c.py`, and `b` of `a/b/`.
std::string name_of_file(std::string_view path);
/// `c` of `a/b/c.py`.
std::string stem_of(std::string_view path);

/// A path that stays within its archive or its folder, whatever it claims.
std::string confined_path(std::string name);

enum class FileKind : std::uint8_t { python, notebook, archive, other };
FileKind kind_of(std::string_view path);

/// Whether it is named as a script or a notebook is.
bool is_code(std::string_view path);

/// Whether it is named as text is, and may hold code all the same: Notepad's `.txt`, or Moodle's online text.
bool may_hold_code(std::string_view path);

/// The most bytes that are read of a file of this name.
std::size_t room_for(std::string_view path);

/// Whether an editor, Python or the system makes a file or a folder of this name. A folder that has a `pyvenv.cfg`
/// `is_environment`, and may hold a pupil's work too.
bool is_left_by_a_tool(std::string_view name, bool is_environment);

/// For each path, its start up to the first part that a tool left; nothing if there is none.
std::vector<std::string> parts_left_by_tools(const std::vector<std::string>& paths);

// These take a name without its ending.

/// Whether a teacher names the statement or the model answer so.
bool is_teachers(std::string_view name);
/// Whether a teacher names so the folder of the files that every pupil was given.
bool is_provided(std::string_view name);
/// Whether the classic exercise names one of its three files so.
bool is_project_part(std::string_view name);
/// Whether it has a word that is neither a usual one for a piece of work, nor in the name of its `folder`.
bool may_name_a_pupil(std::string_view name, std::string_view folder);

/// Whether it is a table or a note, such as the marks of an earlier run.
bool is_paperwork(std::string_view path);

/// Moodle writes `FULL NAME_ID_assignsubmission_file_`, as a folder's name or at the start of a file's. Its default
/// group has no ID.
struct MoodleName {
  std::string pupil;
  std::string id;
  std::string file;  ///< What follows.
};
std::optional<MoodleName> moodle_name(std::string_view name);

/// The name that the pupil gave a file: without Moodle's start, nor the `.txt` or `.json` that a program added.
std::string own_name(std::string_view path);

/// `dupont_v2` is the work of `dupont`, and comes after `dupont` and before `dupont final`.
struct Version {
  std::string work;
  int rank = 0;
};
Version version_of(std::string_view stem);

/// The order of a class list: accents and case aside, and 2 before 10.
bool comes_before(std::string_view a, std::string_view b);

}  // namespace mastermind::classroom
