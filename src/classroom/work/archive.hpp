#pragma once

#include <cstddef>

#include "classroom/work/files.hpp"
#include "classroom/work/zip.hpp"
#include "mastermind/base/work.hpp"

namespace mastermind::classroom {

inline constexpr std::size_t max_archive_bytes = std::size_t{1} << 27;
inline constexpr std::size_t max_inner_archive_bytes = std::size_t{1} << 25;
/// The total for a class, inner archives included.
inline constexpr std::size_t max_unpacked_bytes = std::size_t{1} << 28;
inline constexpr int max_archive_depth = 4;

/// Returns `found` with each zip archive replaced by its files, which go into `store` and never to a disk. An archive
/// that is damaged or past a limit stays as an unreadable file, so that it costs only the pupil who sent it. Text files
/// that define a function are counted as code. Throws Error if there is no code at all, and Stopped if the work stops.
ClassFiles unpack_archives(MemoryFiles& store, const ClassFiles& found, const ZipCodecs& codecs, const Work& work = {});

}  // namespace mastermind::classroom
