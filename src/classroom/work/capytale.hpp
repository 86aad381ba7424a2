#pragma once

#include <string>
#include <vector>

#include "classroom/work/files.hpp"

// Capytale exports a file or a folder for each pupil, the teacher's attachments, and a list of the pupils.

namespace mastermind::classroom {

inline constexpr std::string_view capytale_list_name = "rapport.txt";

/// The names on its lines, `3/28 First LAST (class) : state` or `3/28 : LAST First (class) : state`.
/// Empty if this is no such list.
std::vector<std::string> capytale_list(const Files& store, const std::string& path);

/// Whether Capytale would give this pupil's copy that name, `last_first`, with `(1)` for a namesake.
bool is_capytale_copy(const std::string& name, const std::string& pupil);

/// Whether this name has letters, as of another alphabet, that Capytale may write in a way that we cannot match.
bool has_unknown_spelling(const std::string& pupil);

}  // namespace mastermind::classroom
