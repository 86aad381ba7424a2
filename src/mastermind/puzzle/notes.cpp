#include "mastermind/puzzle/notes.hpp"

#include <algorithm>
#include <bit>

namespace mastermind {

bool Fact::holds_for(const Code& code) const {
  if (kind == Kind::is || kind == Kind::is_not) return (code[number] == color) == (kind == Kind::is);
  const auto copies = std::count(code.begin(), code.end(), color);
  return kind == Kind::at_least ? copies >= number : copies <= number;
}

Fact Fact::opposite() const {
  if (kind == Kind::at_least) return {Kind::at_most, color, number - 1};
  if (kind == Kind::at_most) return {Kind::at_least, color, number + 1};
  return {kind == Kind::is ? Kind::is_not : Kind::is, color, number};
}

Notes::Notes(int pegs, int colors, bool repeats) : pegs_(pegs), colors_(colors), repeats_(repeats) {
  options_.fill((1U << colors_) - 1);
  most_.fill(repeats_ ? pegs_ : 1);
}

void Notes::learn(const Fact& fact) {
  if (knows(fact)) return;
  const auto [kind, color, number] = fact;
  switch (kind) {
    case Fact::Kind::is: {
      const std::uint32_t left = options_[number] & 1U << color;
      if (!repeats_) cross_out(color);
      options_[number] = left;
      settled_ |= 1U << number;
      least_[color] = std::max(least_[color], ++placed_[color]);
      break;
    }
    case Fact::Kind::is_not:
      options_[number] &= ~(1U << color);
      break;
    case Fact::Kind::at_least:
      least_[color] = number;
      break;
    case Fact::Kind::at_most:
      most_[color] = number;
      if (number == 0) cross_out(color);
      break;
  }
}

void Notes::cross_out(Color color) {
  for (int peg = 0; peg < pegs_; ++peg) options_[peg] &= ~(1U << color);
}

int Notes::room(Color color) const {
  int pegs = 0;
  for (int peg = 0; peg < pegs_; ++peg) pegs += static_cast<int>(allows(peg, color));
  return pegs;
}

int Notes::uncertainty() const {
  if (is_solved()) return 0;
  int open = 0;
  for (int peg = 0; peg < pegs_; ++peg) open += is_settled(peg) ? 0 : std::popcount(options_[peg]);
  for (int color = 0; color < colors_; ++color) open += most_[color] - least_[color];
  return open;
}

Code Notes::code() const {
  Code code;
  for (int peg = 0; peg < pegs_; ++peg) code.push_back(static_cast<Color>(std::countr_zero(options_[peg])));
  return code;
}

}  // namespace mastermind
