#pragma once

#include <optional>
#include <span>
#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/puzzle/clue_reasoner.hpp"

namespace mastermind {

/// Every code that fits the argument's rows and the premises also fits the conclusions.
struct Step {
  Argument argument;
  std::vector<Finding> premises{};     ///< Conclusions of earlier steps, of which none can be spared.
  std::vector<Finding> conclusions{};  ///< Mostly those used later. None if the step finds a contradiction.
  std::vector<Step> trial{};           ///< Of a supposition: from the opposite of its conclusion to a contradiction.
  bool needs_no_repeats = false;       ///< It would not hold if the secret could repeat a colour.
};

/// The steps from the rows, which some secret fits, to the only one that does. Two rows are compared only when no
/// single row helps, and a supposition is made only when that fails too. There are none if it takes more than
/// `max_suppositions(rules)`, or one within another.
std::optional<std::vector<Step>> derive_steps(const Rules& rules, std::span<const Row> rows, const Work& work = {});

inline int max_suppositions(const Rules& rules) { return 1 + rules.pegs / 2; }

/// Under `positions`: once the marks are read, how many rounds of deductions reach the code, if each round uses only
/// what the rounds before it found.
int count_rounds(const Rules& rules, std::span<const Row> rows);

/// Whether a secret other than `solution` fits the rows, by a complete search. Throws Stopped.
bool has_other_solution(const Rules& rules, std::span<const Row> rows, const Code& solution, const Work& work = {});

}  // namespace mastermind
