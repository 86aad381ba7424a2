// The feedback rules, computed on bit planes. Each rule scores one secret against a whole vector of guesses. An answer
// is a pair (l, r), so a rule writes one plane for each value of l and of r, called its left and right factors. A guess
// gets answer (l, r) if its bit is set in both `factors[l]` and `factors[lefts + r]`.

#if defined(MASTERMIND_KERNEL_ANSWERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MASTERMIND_KERNEL_ANSWERS_INL
#undef MASTERMIND_KERNEL_ANSWERS_INL
#else
#define MASTERMIND_KERNEL_ANSWERS_INL
#endif

#include "mastermind/kernel/bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mastermind::HWY_NAMESPACE {

template <int Width>
HWY_INLINE void count_exact(const Plane* planes, std::size_t slice, const PlaneOffsets* secret, Bits* exactly) {
  std::array<Bits, Width> exact;
#pragma GCC unroll 16
  for (int peg = 0; peg < Width; ++peg) exact[peg] = load(planes + peg, slice + secret[peg].color);
  count_one_hot<Width>(exact, exactly);
}

/// A rule whose right factor depends on the secret's colours but not on their order. Secrets that have the same colours
/// can share one computation of that factor.
template <typename Rule>
concept SharesRight = requires { &Rule::right; };

/// The rules that answer with two counts: l pegs are well placed, and r are present.
template <int Width, bool EachCopy>
struct CountAnswers {
  static constexpr int width = Width;
  static constexpr int lefts = Width + 1;
  static constexpr int rights = Width + 1;

  /// Exactly one wrong peg cannot be misplaced, except under `present-each`, where it may match a well-placed peg.
  static constexpr bool possible(int l, int r) { return l <= r && (EachCopy || l != Width - 1 || r != Width); }

  static HWY_INLINE void left(const Plane* planes, std::size_t slice, const PlaneOffsets* secret, Bits* factors) {
    count_exact<Width>(planes, slice, secret, factors);
  }

  static HWY_INLINE void right(const Plane* planes, std::size_t slice, const PlaneOffsets* secret, Bits* factors) {
    std::array<Bits, Width> present;
#pragma GCC unroll 16
    for (int peg = 0; peg < Width; ++peg) {
      if constexpr (EachCopy) {
        present[peg] = hn::Zero(words);
        for (int other = 0; other < Width; ++other) present[peg] |= load(planes + peg, slice + secret[other].color);
      } else {
        present[peg] = load(planes, slice + secret[peg].copy);
      }
    }
    count_one_hot<Width>(present, factors);
  }

  static HWY_INLINE void answer(const Plane* planes, std::size_t slice, const PlaneOffsets* secret, Bits* factors) {
    left(planes, slice, secret, factors);
    right(planes, slice, secret, factors + lefts);
  }
};

/// The `placed` rule: l pegs are well placed, and r is always 0.
template <int Width>
struct PlacedAnswers {
  static constexpr int width = Width;
  static constexpr int lefts = Width + 1;
  static constexpr int rights = 1;

  static constexpr bool possible(int /*l*/, int /*r*/) { return true; }

  static HWY_INLINE void answer(const Plane* planes, std::size_t slice, const PlaneOffsets* secret, Bits* factors) {
    count_exact<Width>(planes, slice, secret, factors);
    factors[lefts] = every_guess();
  }
};

/// The `positions` rule: l encodes the marks of all pegs but the last two in base 3, and r encodes the last two.
template <int Width>
struct MarkAnswers {
  static constexpr int power_of_3(int exponent) { return exponent <= 0 ? 1 : 3 * power_of_3(exponent - 1); }

  static constexpr int width = Width;
  static constexpr int lefts = power_of_3(Width - 2);
  static constexpr int rights = power_of_3(2);

  static constexpr bool possible(int /*l*/, int /*r*/) { return true; }

  static HWY_INLINE void answer(const Plane* planes, std::size_t slice, const PlaneOffsets* secret, Bits* factors) {
    std::array<Bits, Width> exact;
#pragma GCC unroll 8
    for (int peg = 0; peg < Width; ++peg) exact[peg] = load(planes + peg, slice + secret[peg].color);

    // Each peg of the secret that is not well placed marks the first unmarked peg of its colour in the guess.
    std::array<Bits, Width> marked = exact;
#pragma GCC unroll 8
    for (int giver = 0; giver < Width; ++giver) {
      Bits spent = exact[giver];
#pragma GCC unroll 8
      for (int peg = 0; peg < Width; ++peg) {
        if (peg == giver) continue;
        const Bits given = hn::AndNot(spent | marked[peg], load(planes + peg, slice + secret[giver].color));
        marked[peg] |= given;
        spent |= given;
      }
    }
    split_by_marks<Width - 2>(exact.data(), marked.data(), every_guess(), factors);
    split_by_marks<2>(&exact[Width - 2], &marked[Width - 2], every_guess(), factors + lefts);
  }

 private:
  /// Splits the guesses in `where` by the marks of the next `Pegs` pegs, and writes a plane for each pattern of marks.
  template <int Pegs>
  static HWY_INLINE void split_by_marks(const Bits* exact, const Bits* marked, Bits where, Bits* patterns) {
    if constexpr (Pegs == 0) {
      *patterns = where;
    } else {
      constexpr std::ptrdiff_t third = power_of_3(Pegs - 1);
      split_by_marks<Pegs - 1>(exact + 1, marked + 1, hn::AndNot(*marked, where), patterns);
      split_by_marks<Pegs - 1>(exact + 1, marked + 1, where & (*marked ^ *exact), patterns + third);
      split_by_marks<Pegs - 1>(exact + 1, marked + 1, where & *exact, patterns + 2 * third);
    }
  }
};

/// The possible answers of a rule, numbered in order of (l, r), which puts the win last.
template <typename Rule>
struct AnswerList {
  struct Factors {
    std::uint8_t left;
    std::uint8_t right;
  };

  static constexpr int size = [] {
    int possible = 0;
    for (int l = 0; l < Rule::lefts; ++l) {
      for (int r = 0; r < Rule::rights; ++r) possible += static_cast<int>(Rule::possible(l, r));
    }
    return possible;
  }();

  static constexpr std::array<Factors, size> factors = [] {
    std::array<Factors, size> all{};
    int next = 0;
    for (std::uint8_t l = 0; l < Rule::lefts; ++l) {
      for (std::uint8_t r = 0; r < Rule::rights; ++r) {
        if (Rule::possible(l, r)) all[next++] = {l, static_cast<std::uint8_t>(Rule::lefts + r)};
      }
    }
    return all;
  }();
};

}  // namespace mastermind::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
