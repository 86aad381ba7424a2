#pragma once

#include <optional>
#include <span>
#include <vector>

#include "mastermind/rules/random.hpp"
#include "mastermind/sampling/sample_parts.hpp"

namespace mastermind {

/// Looks for the guess that splits a sample best: it starts from the sample's own codes, and changes one peg or swaps
/// two for as long as that does no harm. It remembers its best guess from one sample to the next.
class HillClimber {
 public:
  /// `rules` and `rows` must outlast it. It never repeats a wrong guess of `rows`, which would teach nothing.
  HillClimber(const Rules& rules, std::span<const Row> rows);

  /// `codes` are those of `parts`; if `consistent`, they are the only guesses tried. Returns whether no guess can do
  /// better than the best.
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
  /// A peg and its new colour, or a peg and max_colors plus the peg to swap it with.
  std::vector<std::array<Color, 2>> changes_;
  std::optional<Code> best_;
  Cost best_cost_ = 0;
};

}  // namespace mastermind
