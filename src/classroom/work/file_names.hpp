#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mastermind/base/message.hpp"

// What a path tells about a file, and about who handed it in.

namespace mastermind::classroom {

std::vector<std::string> split(std::string_view text, char separator);

/// The words of a text, in lower case and without accents. Digits and punctuation only separate them.
std::vector<std::string> folded_words(std::string_view text);

/// Lists names as "a, b and c". Past the first `most`, it only says how many more there are.
Message short_list(const std::vector<std::string>& names, std::size_t most = 5);

/// The folder of a path: `a/b/` for `a/b/c.py`.
std::string folder_of(std::string_view path);
/// The last part of a path: `c.py` for `a/b/c.py`, and `b` for `a/b/`.
std::string name_of_file(std::string_view path);
/// A file's name without its extension: `c` for `a/b/c.py`.
std::string stem_of(std::string_view path);

/// Makes a path relative, with `/` between its parts and no `.` or `..`, so that it cannot leave its archive or folder.
std::string sanitized_path(std::string name);

enum class FileKind : std::uint8_t { python, notebook, archive, other };
FileKind kind_of(std::string_view path);

/// Whether a file has the extension of a script or a notebook.
bool is_code(std::string_view path);

/// Whether a file is named as plain text but may hold code, as do Notepad's `.txt` and Moodle's online text.
bool may_hold_code(std::string_view path);

/// Whether grading may need a file's content, which it does not for a picture or a document.
bool is_code_or_data(std::string_view path);

/// Turns a name into one that any system accepts for a file, and that cannot be a path.
std::string safe_file_name(std::string_view name);

/// The size limit for reading a file, which depends on whether its name is a notebook's.
std::size_t max_bytes_for(std::string_view path);

/// Whether an editor, Python or the system makes files or folders of this name. `is_environment` says that the name is
/// in a virtual environment (a folder with `pyvenv.cfg`), which may hold a pupil's work beside its own files.
bool is_left_by_a_tool(std::string_view name, bool is_environment);

/// For each path, its prefix up to the first part that a tool made, such as `a/.git/`. Empty if it has no such part.
std::vector<std::string> parts_left_by_tools(const std::vector<std::string>& paths);

// The next four functions take a name without its extension.

/// Whether this is a usual name for the teacher's statement or model answer.
bool is_teacher_file(std::string_view name);
/// Whether this is a usual name for the folder of files that every pupil was given.
bool is_provided_folder(std::string_view name);
/// Whether this is the name of one of the classic exercise's three files.
bool is_project_part(std::string_view name);
/// Whether a name may be a pupil's: it has a word that is neither usual for a piece of work, nor in `folder`'s name.
bool may_name_a_pupil(std::string_view name, std::string_view folder);

/// Whether a file is a table or a note, such as the marks of an earlier run.
bool is_table_or_note(std::string_view path);

/// Moodle writes `FULL NAME_ID_assignsubmission_file_`, as a folder's name or at the start of a file's. Its default
/// group has no ID.
struct MoodleName {
  std::string pupil;
  std::string id;
  std::string file{};  ///< The rest of the name, which is the pupil's own name for the file.

  /// What to call the sender. Where marking is anonymous, only the number tells one from another.
  [[nodiscard]] std::string shown() const { return pupil == anonymous ? pupil + ' ' + id : pupil; }
  /// What Moodle then calls everybody, in French as in English.
  static constexpr std::string_view anonymous = "Participant";
};
std::optional<MoodleName> moodle_name(std::string_view name);

/// The name that the pupil gave a file, without Moodle's prefix or a `.txt` or `.json` that some program appended.
std::string original_name(std::string_view path);

/// A file's name split into a work and a version: `dupont_v2` is the work `dupont`, and ranks between `dupont` and
/// `dupont final`.
struct Version {
  std::string work;
  int rank = 0;
};
Version version_of(std::string_view stem);

/// Orders names as in a class list: accents and case are ignored, and 2 comes before 10.
bool natural_less(std::string_view a, std::string_view b);

}  // namespace mastermind::classroom
