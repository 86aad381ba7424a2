#pragma once

#include <functional>
#include <string>
#include <vector>

#include "classroom/check/results.hpp"
#include "classroom/check/session.hpp"

namespace mastermind::classroom {

/// Grades the pupils' files in parallel, and returns each pupil's results in the order of `Pupil::code`. Any thread may
/// call `on_graded`, which may be empty. Throws Stopped if the work stops, and Error if Python cannot be started or the
/// variant does not suit the exercise.
std::vector<std::vector<FileResult>> grade_files(const Files& store, const std::vector<Pupil>& pupils,
                                                 const RunSettings& settings,
                                                 const std::function<void(const std::string& path)>& on_graded = {});

/// Takes one pupil's files. Where several make up one program, none is blamed for lacking what another defines.
void excuse_split_program(std::vector<FileResult>& files);

/// The known strategies for the classic game, best first. Their figures are stored, to save a search.
const std::vector<Baseline>& classic_baselines();

}  // namespace mastermind::classroom
