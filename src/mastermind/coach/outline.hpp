#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mastermind/coach/deductions.hpp"

// What the deductions from a list and those from a search have in common.

namespace mastermind {

/// A bit for each colour.
using ColorSet = std::uint32_t;

constexpr ColorSet only_color(int color) { return ColorSet{1} << color; }

template <typename Colors>
ColorSet color_set_of(const Colors& colors) {
  ColorSet set = 0;
  for (const Color color : colors) set |= only_color(color);
  return set;
}

std::vector<Color> colors_in(ColorSet set);

/// What is known of each peg and each colour, taken alone.
struct Domains {
  std::array<ColorSet, max_pegs> allowed{};
  std::array<int, max_colors> least{};
  std::array<int, max_colors> most{};

  /// Of no code yet.
  Domains() { least.fill(max_pegs); }

  /// Widens it to hold for this code too.
  void include(const Rules& rules, const Code& code);

  friend bool operator==(const Domains&, const Domains&) = default;
};

/// Each is of one colour or one peg, and cites no row.
std::vector<Deduction> facts_in(const Rules& rules, const Domains& domains);

/// Adds a fact, or widens one that says the same of other colours or other pegs.
void add_fact(std::vector<Deduction>& facts, const Deduction& fact);

void sort_by_usefulness(std::vector<Deduction>& facts);

}  // namespace mastermind
