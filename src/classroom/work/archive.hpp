#pragma once

#include <cstddef>

#include "classroom/python/python.hpp"
#include "classroom/work/files.hpp"

namespace mastermind::classroom {

inline constexpr std::size_t max_archive_bytes = std::size_t{1} << 27;
inline constexpr std::size_t max_inner_archive_bytes = std::size_t{1} << 25;
inline constexpr std::size_t max_unpacked_bytes = std::size_t{1} << 28;  ///< Of code, data and inner archives, in all.
inline constexpr int max_archive_depth = 4;

/// `found` with the files of each zip archive in its place, which go into `store` and nowhere else. An archive that
/// is damaged or past a limit stays, as a file that cannot be read, so that it costs only the pupil who sent it.
/// Text files that define a function join the code.
/// Throws Error if that leaves no code at all.
ClassFiles unpack_archives(MemoryFiles& store, const ClassFiles& found, const StartPython& start_python);

}  // namespace mastermind::classroom
