#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "classroom/marks/class_result.hpp"

// A pupil's code as the teacher reads it, with each fault at its line.

namespace mastermind::classroom {

struct ListedLine {
  SourceLine line;  ///< Its code has no control character but tabs.
  std::vector<Message> faults{};
};

struct Listing {
  std::vector<ListedLine> lines{};
  std::size_t left_out = 0;  ///< The lines at the end of a very long file.
};

/// `file` is one of the files of `pupil`, who has been marked.
Listing listing_of(const FileResult& file, const PupilResult& pupil);

/// A dialogue with the pupil's game: the one that shows its fault, or else a short game. Empty if they wrote none.
std::vector<Exchange> game_of(const PupilResult& pupil);

}  // namespace mastermind::classroom
