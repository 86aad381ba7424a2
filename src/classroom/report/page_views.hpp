#pragma once

#include "classroom/gradebook/gradebook.hpp"
#include "mastermind/base/json.hpp"

// What the page draws, with every sentence in both languages. web/classroom/engine/protocol.ts describes each view.

namespace mastermind::classroom {

/// A pupil's result without a mark, showing every function that was found in their files.
Json pupil_view(const PupilResult& pupil);

/// A marked pupil's result for the functions that the class is marked on, with their code and their game.
Json work_view(const PupilResult& pupil);

/// A class, with its marks if every pupil is graded.
Json class_view(Gradebook& book);

}  // namespace mastermind::classroom
