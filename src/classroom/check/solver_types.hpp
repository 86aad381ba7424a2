#pragma once

#include <functional>
#include <span>

#include "classroom/check/results.hpp"
#include "classroom/check/session.hpp"

namespace mastermind::classroom {

/// Whether a pupil's solver holds codes and feedback in lists or in tuples. To Python, (1, 2) is not [1, 2], so
/// functions that are right together may rely on the types that `all_solutions` and `get_pegs` return.
struct SolverTypes {
  Rules rules;
  bool codes_are_tuples = false;
  bool pegs_are_lists = false;

  [[nodiscard]] Value code(const Code& code) const;
  [[nodiscard]] Value codes(std::span<const Code> codes) const;
  [[nodiscard]] Value pegs(const Feedback& answer) const;
};

/// The codes that a solver is tested on, in order: all of the board's, or a fixed sample of 1296 if it has more.
std::vector<Code> solver_codes(const Rules& rules);

/// Runs a check with the types that the pupil's file uses and, if that fails, with the exercise's. Either may pass.
FunctionResult check_with_solver_types(PythonSession& session,
                                       const std::function<FunctionResult(const SolverTypes&)>& check);

}  // namespace mastermind::classroom
