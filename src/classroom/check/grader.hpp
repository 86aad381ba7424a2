#pragma once

#include <functional>
#include <string>
#include <vector>

#include "classroom/check/findings.hpp"
#include "classroom/check/session.hpp"

namespace mastermind::classroom {

/// Grades the pupils' code side by side, in their order. Any thread may call `on_graded`, which may be empty.
/// Throws Stopped if the work stops, and Error if Python cannot be started, or if the variant does not suit the
/// exercise.
std::vector<FileFindings> grade_files(const Files& store, const std::vector<Pupil>& pupils, const RunSettings& settings,
                                      const std::function<void(const std::string& path)>& on_graded = {});

/// A pupil's work may be spread over several files, so none of them need hold everything, or anything.
void excuse_shared_work(std::vector<FileFindings>& files);

/// Best first. Empty unless some `best_move` has played.
std::vector<Yardstick> yardsticks_for(const std::vector<FileFindings>& files);

}  // namespace mastermind::classroom
