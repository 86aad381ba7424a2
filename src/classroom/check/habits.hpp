#pragma once

#include <functional>
#include <span>

#include "classroom/check/findings.hpp"
#include "classroom/check/session.hpp"

namespace mastermind::classroom {

/// How a solver writes codes and answers. To Python, (1, 2) is not [1, 2], so functions that are right together may
/// depend on what `all_solutions` and `get_pegs` return.
struct Habits {
  Rules rules;
  bool codes_are_tuples = false;
  bool pegs_are_lists = false;

  [[nodiscard]] Value code(const Code& code) const;
  [[nodiscard]] Value codes(std::span<const Code> codes) const;
  [[nodiscard]] Value pegs(const Feedback& answer) const;
};

/// The codes that a solver is tried on, in order: all 1296 of the classic board, and as many at most of another.
std::vector<Code> solver_codes(const Rules& rules);

/// Checks with the file's own habits and, if that fails, with the exercise's. Either may pass.
FunctionFindings check_with_habits(Session& session, const std::function<FunctionFindings(const Habits&)>& check);

}  // namespace mastermind::classroom
