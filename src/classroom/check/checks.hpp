#pragma once

#include <string>
#include <string_view>

#include "classroom/check/results.hpp"
#include "classroom/check/session.hpp"

namespace mastermind::classroom {

/// Tests the pupil's function `name` against what one of the exercises' functions must do.
using Check = FunctionResult(PythonSession& session, std::string_view name);

Check check_test_code, check_colors_present, check_colors_well_placed, check_gagnant, check_get_pegs;  // scorers.cpp
Check check_code_aleatoire, check_creer_combinaison_solution;                                          // generators.cpp
Check check_replace_at_index, check_all_solutions, check_filter_solutions;                             // helpers.cpp
Check check_best_move;                                                                                 // best_move.cpp

/// Checks a function that the file defines, and looks for the cause of any failure.
FunctionResult check_function(PythonSession& session, const ExerciseFunction& function,
                              const Outline::Function& written);

/// Whether the pupil's function `name` does the job of `function`. No cause is sought if it does not.
bool would_pass(PythonSession& session, const ExerciseFunction& function, std::string_view name);

}  // namespace mastermind::classroom
