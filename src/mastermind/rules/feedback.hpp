#pragma once

#include <compare>
#include <cstdint>

#include "mastermind/rules/code.hpp"

namespace mastermind {

/// What the `positions` rule says of one peg of a guess. The values are the digits that players see.
enum class Mark : std::uint8_t { none = 0, misplaced = 1, exact = 2 };

/// The answer to a guess, under any feedback rule.
struct Feedback {
  int exact = 0;            ///< The number of well-placed pegs.
  int misplaced = 0;        ///< The number of other pegs that count as present. Always 0 under `placed`.
  std::uint32_t marks = 0;  ///< Under `positions`, each peg's Mark in two bits, first peg highest. Otherwise 0.

  [[nodiscard]] int present() const { return exact + misplaced; }
  [[nodiscard]] Mark mark(int peg) const { return static_cast<Mark>(marks >> shift(peg) & 3U); }

  /// Sets the mark of a peg that had none, and updates `exact` and `misplaced`.
  void add_mark(int peg, Mark mark) {
    marks |= static_cast<std::uint32_t>(mark) << shift(peg);
    exact += static_cast<int>(mark == Mark::exact);
    misplaced += static_cast<int>(mark == Mark::misplaced);
  }

  friend auto operator<=>(const Feedback&, const Feedback&) = default;

 private:
  static int shift(int peg) { return 2 * (max_pegs - 1 - peg); }
};

/// One turn of a game: a guess and its answer.
struct Row {
  Code guess;
  Feedback feedback;

  friend bool operator==(const Row&, const Row&) = default;
};

}  // namespace mastermind
