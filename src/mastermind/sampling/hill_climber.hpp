#pragma once

#include <optional>
#include <span>
#include <vector>

#include "mastermind/rules/random.hpp"
#include "mastermind/sampling/sample_parts.hpp"

namespace mastermind {

/// Searches for the guess that splits a sample best. It starts from codes of the sample, and changes one peg or swaps
/// two for as long as the cost does not rise. It keeps its best guess from one sample to the next.
class HillClimber {
 public:
  /// `rules` and `rows` must outlive the climber. It never repeats a wrong guess of `rows`, which would reveal nothing.
  HillClimber(const Rules& rules, std::span<const Row> rows);

  /// Looks for a better guess until `meter` runs out. `codes` must be the sample that `parts` was built from; with
  /// `consistent`, they are the only guesses tried. Returns true if the best guess cannot be beaten.
  bool improve(SampleParts& parts, std::span<const Code> codes, bool consistent, Meter meter);

  [[nodiscard]] const std::optional<Code>& best() const { return best_; }

 private:
  Cost evaluate(SampleParts& parts, const Code& guess, Meter& meter);
  void climb(SampleParts& parts, Code guess, Meter& meter);
  [[nodiscard]] Code neighbor(Code guess, std::span<const Color, 2> change) const;
  Code legal_guess_near(Code code);

  const Rules& rules_;
  std::span<const Row> rows_;
  Random random_{0};
  /// The possible changes: {peg, new colour}, or {peg, max_colors + the peg to swap it with}.
  std::vector<std::array<Color, 2>> changes_;
  std::optional<Code> best_;
  Cost best_cost_ = 0;
};

}  // namespace mastermind
