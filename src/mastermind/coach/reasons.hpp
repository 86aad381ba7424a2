#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "mastermind/coach/findings.hpp"
#include "mastermind/coach/review.hpp"

// Explains why a move did worse than the best one. In this file, "the codes" are those that fitted the rows before the
// move.

namespace mastermind {

/// How a guess divides the codes into groups by their answers. The code that the guess would win on is in no group.
struct Split {
  std::vector<std::uint64_t> groups{};  ///< The sizes of the groups, largest first.
  double average = 0;                   ///< The number of codes that the guess leaves, on average.

  [[nodiscard]] std::uint64_t worst() const { return groups.empty() ? 0 : groups.front(); }
};

/// Two codes that get one answer from the move, and different ones from the best guess.
struct Twins {
  std::array<Code, 2> codes;
  Feedback answer;
  std::array<Feedback, 2> best_answers;
};

struct Reason {
  enum class Kind : std::uint8_t {
    absent_colors,   ///< The move has `colors`, which no code has, on more pegs than the best guess does.
    excluded_place,  ///< The move has the one colour of `colors` at `pegs`, where no code has it.
    missed_win,      ///< The move could not be the secret, whereas the best guess could.
    nothing_new,     ///< All the codes give the move the same answer.
    coarser_split,   ///< The move leaves more codes than the best guess, at worst or on average.
    harder_groups    ///< The move leaves no more codes than the best guess, but they are harder to tell apart.
  };

  Kind kind = Kind::nothing_new;
  std::vector<Color> colors{};
  std::vector<int> pegs{};  ///< Peg positions, counted from 0.
  RowNumbers rows{};        ///< For the first three kinds, the rows that prove the reason. Empty if the rules alone do.
  Split played{};           ///< `played`, `best` and `twins` are filled only if `compares_splits()` is true.
  Split best{};
  std::optional<Twins> twins{};
  bool best_too = false;  ///< For the first two kinds: true if the best guess also has such pegs, though fewer.

  [[nodiscard]] bool compares_splits() const { return kind >= Kind::coarser_split; }
};

constexpr std::array<std::string_view, 6> names_of(Reason::Kind /*tag*/) {
  return {"absent-colors", "excluded-place", "missed-win", "nothing-new", "coarser-split", "harder-groups"};
}

struct ReasonedReview : Review {
  /// The reasons for each move, simplest first. A move has at least one if it lost anything, and none otherwise.
  std::vector<std::vector<Reason>> reasons{};
};

/// Adds reasons to a review. If `work` stops, it throws Stopped; under a deadline it instead omits the reasons about
/// colours and places.
ReasonedReview with_reasons(Review review, const Work& work = {});

/// Puts a reason into words. It names neither the best guess nor any possible code, so the player can still retry the
/// move.
Message describe(const Rules& rules, const ReviewedMove& move, const Reason& reason);
/// Says that the move gives two codes the same answer, while the best guess tells them apart. This reveals the best
/// guess and both codes.
Message describe(const Rules& rules, const ReviewedMove& move, const Twins& twins);

}  // namespace mastermind
