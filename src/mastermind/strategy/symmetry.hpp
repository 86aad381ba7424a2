#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mastermind/kernel/board.hpp"

// If a renaming of pegs and colours maps the candidates onto themselves, it maps each guess to an equally good one,
// which can win exactly when the original can. Only the lowest of such guesses needs evaluating, which also respects
// the tie-break. Missing a symmetry only costs time, so these types track just the ones that are cheap to follow.

namespace mastermind {

/// The symmetries that swap two colours or two pegs. They are simple enough to generate the distinct guesses from.
struct SwapSymmetries {
  std::uint32_t absent = 0;  ///< A bit for each colour that no candidate has.
  std::uint32_t unused = 0;  ///< A bit for each colour that some candidate has, but that has not been played.
  /// For each peg, the distance back to the nearest peg that it can be swapped with (its "twin"), or 0 if there is
  /// none.
  std::array<std::uint8_t, max_pegs> twin_distance{};

  friend bool operator==(const SwapSymmetries&, const SwapSymmetries&) = default;
};

/// Returns, in increasing order, the guesses that none of these swaps can make lower.
std::vector<CodeId> distinct_guesses(const Board& board, const SwapSymmetries& swaps, StopPoller poller = {});

/// Returns an upper bound on the number of first guesses that remain after symmetry.
double count_openings(const Rules& rules);

/// A permutation of pegs combined with one of colours. For example, reversing 1122 and exchanging 1 with 2 gives 1122.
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

/// The known symmetries of one set of candidates.
class Symmetry {
 public:
  /// The symmetries of the set of all secrets.
  explicit Symmetry(const Board& board);

  /// Returns a Symmetry that finds none, now or after any guess. It serves to check that symmetry changes no result.
  static Symmetry none(const Board& board);

  /// Returns the symmetries of `part`, the candidates that gave one answer to `guess`.
  [[nodiscard]] Symmetry after(CodeId guess, Candidates part) const;

  /// Returns the renamings that leave `guess` unchanged. Under `positions` they may map one of its parts onto another.
  [[nodiscard]] std::vector<Renaming> renamings_keeping(const Code& guess) const;

  [[nodiscard]] const SwapSymmetries& swaps() const { return swaps_; }
  [[nodiscard]] std::size_t renaming_count() const { return renamings_.size(); }
  /// The renamings, sorted lexicographically by peg permutation. With the identity, those permutations form a group.
  [[nodiscard]] const std::vector<Renaming>& renamings() const { return renamings_; }

  /// Masks of the colours that are interchangeable at one peg. Under `placed`, pegs are scored independently, so each
  /// peg has its own.
  struct PegColors {
    std::uint32_t unplayed = 0;
    std::uint32_t absent = 0;  ///< The colours that no candidate has at this peg.
  };
  /// Returns an entry for each peg under `placed` when guesses may repeat colours, and nothing otherwise.
  [[nodiscard]] const std::vector<PegColors>& colors_by_peg() const { return by_peg_; }

  /// Returns false only if a lower guess is equivalent. It may return true even when one is.
  [[nodiscard]] bool is_lowest(CodeId guess) const;
  /// Returns false only if `is_lowest` is false for every guess that uses exactly the colours in this mask.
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
  std::vector<Renaming> renamings_;  // excludes the identity
  std::vector<PegColors> by_peg_;
  bool disabled_ = false;
};

}  // namespace mastermind
