#pragma once

#include <optional>
#include <span>
#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/puzzle/clue_reasoner.hpp"

namespace mastermind {

/// One step of reasoning. Every code that fits the argument's rows and the premises also fits the conclusions.
struct Step {
  Argument argument;
  std::vector<Fact> premises{};  ///< The conclusions of earlier steps that this one needs.
  /// What the step proves, mostly reduced to the facts that later steps use. Empty if it finds a contradiction.
  std::vector<Fact> conclusions{};
  /// For a supposition, the steps from the opposite of its conclusion to a contradiction.
  std::vector<Step> trial{};
  bool needs_no_repeats = false;  ///< The step holds only because the secret cannot repeat a colour.
};

/// Finds the steps from the rows to the only secret that fits them; at least one secret must fit. Two rows are compared
/// only when no single row helps, and a supposition is made only when that fails too. The result is empty if solving
/// takes more than `max_suppositions(rules)` suppositions, or a nested one.
std::optional<std::vector<Step>> derive_steps(const Rules& rules, std::span<const Row> rows, const Work& work = {});

inline int max_suppositions(const Rules& rules) { return 1 + rules.pegs / 2; }

/// Under `positions`, counts the rounds of deductions that solve the code once the marks are read. Each round uses only
/// what earlier rounds found.
int count_rounds(const Rules& rules, std::span<const Row> rows);

/// Whether a secret other than `solution` fits the rows. The search is exhaustive, and throws Stopped if `work` stops.
bool has_other_solution(const Rules& rules, std::span<const Row> rows, const Code& solution, const Work& work = {});

}  // namespace mastermind
