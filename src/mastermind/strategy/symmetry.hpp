#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mastermind/kernel/board.hpp"

// A renaming of pegs and colours that maps the candidates onto themselves maps each guess to one that is exactly as
// good, and that can win if it can. Only the lowest of such guesses needs weighing, which also respects the
// tie-break. Missing a symmetry costs time alone, so these types keep those that are cheap to follow.

namespace mastermind {

/// The symmetries that are simple enough to generate guesses from.
struct SwapSymmetries {
  std::uint32_t absent = 0;  ///< A bit for each colour that no candidate has.
  std::uint32_t unused = 0;  ///< A bit for each other colour that has not been played.
  /// For each peg, how far back is the last one that it can be swapped with, or 0.
  std::array<std::uint8_t, max_pegs> twin_distance{};

  friend bool operator==(const SwapSymmetries&, const SwapSymmetries&) = default;
};

/// The guesses that no such swap makes lower, in order.
std::vector<CodeId> distinct_guesses(const Board& board, const SwapSymmetries& swaps, Lookout lookout = {});

/// At most so many first guesses are told apart.
double count_openings(const Rules& rules);

/// Pegs and colours renamed together, as in 1122 read backwards with 1 and 2 exchanged.
struct Renaming {
  std::array<std::uint8_t, max_pegs> from_peg;
  std::array<Color, max_colors> to_color;

  static Renaming identity();
  [[nodiscard]] Renaming inverse() const;

  [[nodiscard]] Code operator()(const Code& code) const {
    Code image = code;
    for (int peg = 0; peg < code.size(); ++peg) image[peg] = to_color[code[from_peg[peg]]];
    return image;
  }
};

/// Symmetries of one set of candidates.
class Symmetry {
 public:
  /// Of all the secrets.
  explicit Symmetry(const Board& board);

  /// Sees none, here or after any guess: for checking that symmetry changes no result.
  static Symmetry none(const Board& board);

  /// Of `part`, the candidates that gave one answer to `guess`.
  [[nodiscard]] Symmetry after(CodeId guess, Candidates part) const;

  /// The renamings that leave `guess` as it is. Under `positions` they may turn one of its parts into another.
  [[nodiscard]] std::vector<Renaming> renamings_keeping(const Code& guess) const;

  [[nodiscard]] const SwapSymmetries& swaps() const { return swaps_; }
  [[nodiscard]] std::size_t renaming_count() const { return renamings_.size(); }
  /// In the lexicographic order of their pegs. With the identity, those orders form a group.
  [[nodiscard]] const std::vector<Renaming>& renamings() const { return renamings_; }

  /// Under `placed` a peg is compared with its own place alone, so each has its own colours to swap, a bit for each.
  struct PegColors {
    std::uint32_t unplayed = 0;
    std::uint32_t absent = 0;  ///< No candidate has them there.
  };
  /// Empty under other rules, or if a guess cannot repeat a colour.
  [[nodiscard]] const std::vector<PegColors>& colors_by_peg() const { return by_peg_; }

  /// False only if a lower guess is equivalent.
  [[nodiscard]] bool is_lowest(CodeId guess) const;
  /// False only if `is_lowest` is, for every guess that has just these colours, a bit for each.
  [[nodiscard]] bool are_lowest(std::uint32_t colors) const {
    const auto skips_one = [&](std::uint32_t alike) {
      const std::uint32_t left_out = alike & ~colors;
      return left_out != 0 && (alike & colors) > (left_out & -left_out);
    };
    const std::uint32_t absent = swaps_.absent & colors;
    return !skips_one(swaps_.unused) && !skips_one(swaps_.absent) &&
           ((absent & (absent - 1)) == 0 || !board_->rules().may_repeat(Role::guess));
  }

 private:
  Symmetry(const Board& board, const SwapSymmetries& swaps) : board_(&board), swaps_(swaps) {}
  void follow_pegs(const Symmetry& before, const Code& guess, Candidates part);
  [[nodiscard]] bool lowers(const Code& image, const Code& guess) const;

  const Board* board_;
  SwapSymmetries swaps_;
  std::vector<Renaming> renamings_;  // never the identity
  std::vector<PegColors> by_peg_;
  bool disabled_ = false;
};

}  // namespace mastermind
