#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/work/files.hpp"

namespace mastermind::classroom {

struct Pupil {
  std::string name{};
  std::vector<std::string> code{};      ///< The files to grade.
  std::vector<std::string> others{};    ///< Whatever else they handed in.
  std::vector<std::string> borrowed{};  ///< What their code may use as well. None of it is another pupil's.
  std::vector<Message> doubts{};        ///< For the teacher: why these files might not be one pupil's.

  [[nodiscard]] std::vector<std::string> files() const;
};

/// Whether a folder or an archive is the work of one pupil, or holds that of several.
enum class Holds : std::uint8_t { pupil, pupils };
constexpr std::array<std::string_view, 2> names_of(Holds /*tag*/) { return {"pupil", "class"}; }

/// By the `layout_key` of each folder.
using Layout = std::map<std::string, Holds>;

/// The same for `./2A` and `2A/`, and `.` for the folder that holds all the paths.
std::string layout_key(const std::string& folder);

/// A folder that could be read either way.
struct Question {
  std::string folder;  ///< Its key.
  Message words;
};

struct Roll {
  std::vector<Pupil> pupils{};        ///< In the order of their names.
  LeftOut left_out{};                 ///< All that is in no pupil's files.
  std::vector<Question> questions{};  ///< Nobody may be marked until the layout answers them.
  Layout layout{};                    ///< The answers that were used, and the folders that were taken for classes.
};

/// Finds the pupils in what Moodle or Capytale gives, or in folders with a file, a folder or an archive for each.
/// Within a class, only its path says whose a file is, so nothing that a pupil writes can take a file from another.
Roll call_roll(const Files& store, const ClassFiles& files, const Layout& told = {});

}  // namespace mastermind::classroom
