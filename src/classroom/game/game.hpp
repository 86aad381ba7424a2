#pragma once

#include <vector>

#include "classroom/check/results.hpp"
#include "classroom/check/session.hpp"

namespace mastermind::classroom {

/// Plays the file's game, if it has one, and adds a result for each function of that part of the exercise. `file` must
/// already hold the results of the other functions, so that the game is not blamed for their faults.
void add_game_results(PythonSession& session, const Outline& outline, FileResult& file);

/// Takes one pupil's files. Where several of them `go_together` and start the same game, only one keeps its result.
void keep_one_game(std::vector<FileResult>& files, bool (*go_together)(const FileResult&, const FileResult&));

}  // namespace mastermind::classroom
