#pragma once

#include "classroom/marks/class_result.hpp"
#include "mastermind/base/json.hpp"

// What the page draws, with every sentence in both languages. web/classroom/engine/protocol.ts describes each view.

namespace mastermind::classroom {

Json roster_view(const Roster& roster);

/// A pupil's result without a mark, showing every function that was found in their files.
Json pupil_view(const PupilResult& pupil);

/// The marks of a class, showing for each pupil the functions that the class is marked on.
Json marks_view(const ClassResult& result);

}  // namespace mastermind::classroom
