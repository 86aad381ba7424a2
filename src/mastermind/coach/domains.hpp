#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mastermind/coach/deductions.hpp"

// Helpers shared by the two ways of finding deductions: from the list of all codes, and from a sample.

namespace mastermind {

/// A set of colours, as a mask with a bit for each.
using ColorSet = std::uint32_t;

constexpr ColorSet only_color(int color) { return ColorSet{1} << color; }

template <typename Colors>
ColorSet color_set_of(const Colors& colors) {
  ColorSet set = 0;
  for (const Color color : colors) set |= only_color(color);
  return set;
}

std::vector<Color> colors_in(ColorSet set);

/// The colours that each peg may have, and the range of copies that each colour may have, each considered separately.
struct Domains {
  std::array<ColorSet, max_pegs> allowed{};
  std::array<int, max_colors> least{};
  std::array<int, max_colors> most{};

  /// Starts with empty domains, which allow no code until `include` is called.
  Domains() { least.fill(max_pegs); }

  /// Widens the domains so that they allow this code too.
  void include(const Rules& rules, const Code& code);

  friend bool operator==(const Domains&, const Domains&) = default;
};

/// Turns domains into deductions. Each is about one colour or one peg, and cites no row yet.
std::vector<Deduction> facts_in(const Rules& rules, const Domains& domains);

/// Appends a fact, or merges it into an earlier one that says the same about other colours or other pegs.
void add_fact(std::vector<Deduction>& facts, const Deduction& fact);

void sort_by_usefulness(std::vector<Deduction>& facts);

}  // namespace mastermind
