// Arithmetic on bit planes. Bit i of every vector belongs to guess i, so one instruction works on as many guesses as
// the vector has bits. Highway includes this file once for each instruction set.

#if defined(MASTERMIND_KERNEL_BITS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MASTERMIND_KERNEL_BITS_INL
#undef MASTERMIND_KERNEL_BITS_INL
#else
#define MASTERMIND_KERNEL_BITS_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstdint>

#include "mastermind/kernel/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace mastermind::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint64_t, block_guesses / 64> words;
using Bits = hn::Vec<decltype(words)>;

/// A vector may be narrower than a plane, so kernels process a block in slices. A slice is named by its byte offset.
constexpr std::size_t slice_bytes = hn::MaxLanes(words) * sizeof(std::uint64_t);

constexpr int bits_for(int largest) { return static_cast<int>(std::bit_width(static_cast<unsigned>(largest))); }

HWY_INLINE Bits load(const Plane* plane, std::size_t byte) {
  return hn::Load(words, reinterpret_cast<const std::uint64_t*>(reinterpret_cast<const char*>(plane) + byte));
}

HWY_INLINE void store(Bits bits, Plane& plane, std::size_t byte) { hn::Store(bits, words, &plane.words[byte / 8]); }

HWY_INLINE bool any(Bits bits) { return !hn::AllTrue(words, bits == hn::Zero(words)); }

HWY_INLINE Bits every_guess() { return hn::Set(words, ~std::uint64_t{0}); }

/// Like AndNot, but in a form that compilers reliably fuse with neighbouring logic into one instruction.
HWY_INLINE Bits without(Bits bits, Bits removed) { return bits & (removed ^ every_guess()); }

/// Returns the bits of `yes` where `mask` is set, and those of `no` elsewhere.
HWY_INLINE Bits select(Bits mask, Bits yes, Bits no) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return hn::IfVecThenElse(mask, yes, no);  // on other targets, IfVecThenElse may test only one bit of each lane
#else
  return no ^ (mask & (yes ^ no));
#endif
}

HWY_INLINE Bits majority(Bits a, Bits b, Bits c) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, 0xE8)};
#else
  return select(a ^ b, c, a);
#endif
}

/// Adds `a` and `b` to `sum`, and returns the carry.
HWY_INLINE Bits full_add(Bits& sum, Bits a, Bits b) {
  const Bits carry = majority(sum, a, b);
  sum = hn::Xor3(sum, a, b);
  return carry;
}

HWY_INLINE Bits half_add(Bits& sum, Bits a) {
  const Bits carry = sum & a;
  sum = sum ^ a;
  return carry;
}

/// For each guess, counts how many of the first N `inputs` are set, and writes the count's binary digits to `binary`.
/// It overwrites `inputs` with carries.
template <int N>
HWY_INLINE void count_set(Bits* inputs, Bits* binary) {
  Bits sum = inputs[0];
#pragma GCC unroll 16
  for (int i = 1; i + 1 < N; i += 2) inputs[i / 2] = full_add(sum, inputs[i], inputs[i + 1]);
  if constexpr (N % 2 == 0) inputs[N / 2 - 1] = half_add(sum, inputs[N - 1]);
  binary[0] = sum;
  if constexpr (N > 1) count_set<N / 2>(inputs, binary + 1);
}

/// Keeps the guesses of `match` whose count, known to be at most N, equals K. It compares the digits from `Bit` up.
template <int N, int K, int Bit = 0>
HWY_INLINE Bits equals(const Bits* binary, Bits match) {
  if constexpr (Bit == bits_for(N)) {
    return match;
  } else if constexpr ((K >> Bit & 1) != 0) {
    return equals<N, K, Bit + 1>(binary, match & binary[Bit]);
  } else if constexpr ((K | 1 << Bit) <= N) {
    return equals<N, K, Bit + 1>(binary, without(match, binary[Bit]));
  } else {
    return equals<N, K, Bit + 1>(binary, match);  // setting this digit of K would exceed N, so it needs no test
  }
}

template <int N, int K = 0>
HWY_INLINE void binary_to_one_hot(const Bits* binary, Bits* exactly) {
  exactly[K] = equals<N, K>(binary, every_guess());
  if constexpr (K < N) binary_to_one_hot<N, K + 1>(binary, exactly);
}

/// For each k from 0 to N, sets `exactly[k]` to the guesses for which exactly k of the `inputs` are set.
template <int N>
HWY_INLINE void count_one_hot(std::array<Bits, N>& inputs, Bits* exactly) {
  std::array<Bits, bits_for(N)> binary;
  count_set<N>(inputs.data(), binary.data());
  binary_to_one_hot<N>(binary.data(), exactly);
}

template <int Distance>
HWY_INLINE void swap_squares(std::array<Bits, 8>& rows, std::uint64_t low_bits) {
  const Bits low = hn::Set(words, low_bits);
#pragma GCC unroll 8
  for (int row = 0; row < 8; ++row) {
    if ((row & Distance) != 0) continue;
    const Bits upper = rows[row];
    const Bits lower = rows[row + Distance];
    rows[row] = select(low, upper, hn::ShiftLeft<Distance>(lower));
    rows[row + Distance] = select(low, hn::ShiftRight<Distance>(upper), lower);
  }
}

/// Transposes eight planes of binary digits into bytes: byte i of row j becomes the count for guess 8i + j.
HWY_INLINE void planes_to_bytes(std::array<Bits, 8>& rows) {
  swap_squares<1>(rows, 0x5555555555555555);
  swap_squares<2>(rows, 0x3333333333333333);
  swap_squares<4>(rows, 0x0F0F0F0F0F0F0F0F);
}

}  // namespace mastermind::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
