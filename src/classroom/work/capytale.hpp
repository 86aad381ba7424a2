#pragma once

#include <string>
#include <vector>

#include "classroom/work/files.hpp"

// Capytale exports a file or a folder for each pupil, the teacher's attachments, and a list of the pupils.

namespace mastermind::classroom {

inline constexpr std::string_view capytale_list_name = "rapport.txt";

/// The pupils' names in Capytale's list, whose lines read `3/28 First LAST (class) : state` or `3/28 : LAST First
/// (class) : state`. Empty if the file is not such a list.
std::vector<std::string> capytale_list(const Files& store, const std::string& path);

/// Whether `name` is what Capytale would call this pupil's copy: `last_first`, with `(1)` added for a namesake.
bool is_capytale_copy(const std::string& name, const std::string& pupil);

/// Whether a pupil's name has letters that Capytale may transliterate in a way that we cannot match.
bool has_unknown_spelling(const std::string& pupil);

}  // namespace mastermind::classroom
