#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "mastermind/rules/rules.hpp"

// The boundary between plain C++ and the vector code, which is compiled once for each instruction set.

namespace mastermind {

/// One peg of a code. `copy` is the number of earlier pegs that have the same colour.
struct Peg {
  Color color;
  std::uint8_t copy;
};

/// An answer as a small number: `exact * (pegs + 1) + present`, or under `positions` the marks read in base 3.
using AnswerId = std::uint32_t;

/// Secrets laid out for scoring one guess against many: a row of bytes for each peg, then a row for each colour
/// with its count. Rows are `stride` long, a multiple of `row_padding`.
struct SecretRows {
  static constexpr std::size_t row_padding = 16;
  const std::uint8_t* bytes;
  std::size_t stride;
  int pegs;
};

/// The kernels evaluate this many guesses at once, one for each bit of a plane.
inline constexpr std::size_t block_guesses = 512;

/// A bit plane, which holds one yes-or-no fact about every guess of a block. A block has `2 * width` planes for each
/// colour: "peg p has this colour" for each p, then "this colour appears more than k times" for each k. `width` is the
/// number of pegs, rounded up to a size for which kernels exist. Guesses and secrets are padded to that width with pegs
/// of an extra colour.
struct alignas(block_guesses / 8) Plane {
  std::array<std::uint64_t, block_guesses / 64> words;
};

/// The planes that one peg of a secret reads, as byte offsets from the start of a block.
struct PlaneOffsets {
  std::uint16_t color;  ///< The first plane of the peg's colour.
  std::uint16_t copy;   ///< The plane of guesses that have enough of this colour to match this peg too.
};

struct BlockInput {
  const Plane* planes;
  const PlaneOffsets* secrets;  ///< `width` entries for each secret.
  std::size_t count;
  /// For each secret, how many consecutive secrets from it onwards have its colours, capped at `longest_run`.
  const std::uint8_t* runs = nullptr;

  static constexpr std::size_t longest_run = 31;
  [[nodiscard]] std::size_t run_at(std::size_t secret) const {
    return runs == nullptr ? 1 : std::min<std::size_t>(runs[secret], count - secret);
  }
};

/// The number of parts that each guess of a block makes, in binary, and whether it can win.
struct BlockParts {
  static constexpr int max_bits = 10;
  std::array<Plane, max_bits> bits;
  Plane can_win;

  static int bits_for_parts(int answers) { return static_cast<int>(std::bit_width(static_cast<unsigned>(answers))); }

  /// Returns a mask of the guesses in one word for which `parts + can_win >= at_least`. `digits` is the number of
  /// planes of `bits` that are in use.
  [[nodiscard]] std::uint64_t reaching(int at_least, std::size_t word, int digits) const {
    if (at_least > 1 << digits) return 0;
    const auto addend = static_cast<unsigned>(at_least > 1 ? -at_least : -1);
    std::uint64_t carry = can_win.words[word];
    for (int place = 0; place < digits; ++place) {
      const std::uint64_t digit = bits[place].words[word];
      carry = (addend >> place & 1U) != 0 ? carry | digit : carry & digit;
    }
    return carry;
  }
};

/// One piece of a non-decreasing function of a part's size, small enough for a byte shuffle to look up. Table k holds
/// what the function gains between sizes `k * span` and `(k + 1) * span`. Sieve explains what gains are for.
struct GainTable {
  static constexpr int span = 15;
  std::array<std::uint8_t, span + 1> gains;
};

/// The size of every part that each guess of a block makes, and the sum of their gains.
struct BlockSizes {
  static int bits_for_sizes(std::size_t secrets) { return static_cast<int>(std::bit_width(secrets | 15U)); }

  /// Counters are updated four digits at a time, so each needs room past its last digit.
  static constexpr int spare_digits = 3;

  Plane hits;  ///< Marks the guesses whose gain reaches the threshold.
  /// The total gain of guess g is at `[g % 8][g / 8 % 2][g / 16]`.
  alignas(Plane) std::array<std::array<std::array<std::int16_t, block_guesses / 16>, 2>, 8> gains;
  /// Byte b of the size of part a of guess g is byte `g / 8` of plane `(b * 8 + g % 8) * answers + a`.
  std::vector<Plane> sizes;
  std::vector<Plane> counters;  ///< Working space: for each answer, a plane for each digit of a size.
};

/// The vector code for one board on one instruction set.
struct Kernels {
  /// Writes the answer of each secret to `guess`, padding included.
  void (*score)(const SecretRows& secrets, const Peg* guess, AnswerId* answers) = nullptr;

  // The members below stay unset if answers are too many to give each a plane, or if the processor has no vectors.

  int width = 0;
  int answers = 0;  ///< The number of answers that the kernels count. The last of them is the win.
  /// Fills `parts`, and returns whether some guess has `parts + can_win >= at_least`. `at_least` must be between 1 and
  /// `answers + 1`.
  bool (*count_parts)(const BlockInput& input, int at_least, BlockParts& parts) = nullptr;
  /// Fills `sizes`, and returns whether some guess gains `at_least` or more. A guess must gain less than 2^15 in all.
  bool (*count_sizes)(const BlockInput& input, std::span<const GainTable> tables, int at_least,
                      BlockSizes& sizes) = nullptr;
};

Kernels kernels_for(const Rules& rules);

/// Returns the instruction sets that are compiled in and that this processor supports, best first. The last is
/// `baseline`, which the compiler may assume: scalar code on x86-64, SIMD in WebAssembly, NEON on 64-bit Arm.
std::vector<std::string> instruction_sets();

/// Makes later calls to `kernels_for` use `instruction_sets()[index]`. Tests and benchmarks use this.
void use_instruction_set(std::size_t index);

}  // namespace mastermind
