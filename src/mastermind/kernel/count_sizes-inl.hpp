// The kernel that measures every part that each guess of a block makes, with carry-save adders. It then filters the
// guesses by a function of those sizes, so that scalar code sees only the few that may be good enough.

#if defined(MASTERMIND_KERNEL_COUNT_SIZES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MASTERMIND_KERNEL_COUNT_SIZES_INL
#undef MASTERMIND_KERNEL_COUNT_SIZES_INL
#else
#define MASTERMIND_KERNEL_COUNT_SIZES_INL
#endif

#include <utility>

#include "mastermind/kernel/answers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mastermind::HWY_NAMESPACE {

constexpr hn::Repartition<std::uint8_t, decltype(words)> bytes;
constexpr hn::Repartition<std::int16_t, decltype(words)> shorts;

/// Adds 2^Log secrets to the lowest `Log` digits of a counter, and returns the carry out of them.
template <int Log>
HWY_INLINE Bits add_secrets(const Bits* left, const Bits* right, std::size_t stride, Bits* digits) {
  if constexpr (Log == 0) {
    return *left & *right;
  } else {
    const std::size_t half = stride << (Log - 1);
    const Bits first = add_secrets<Log - 1>(left, right, stride, digits);
    const Bits second = add_secrets<Log - 1>(left + half, right + half, stride, digits);
    return full_add(digits[Log - 1], first, second);
  }
}

/// Adds `count` secrets to a counter of `bits` binary digits. `count` is 4, 8, 12 or 16, and `counter` must have room
/// for at least 4 digits.
template <std::size_t Stride>
HWY_INLINE void add_to_counter(const Bits* left, const Bits* right, std::size_t count, Bits* counter, int bits) {
  std::array<Bits, 4> low{counter[0], counter[1], counter[2], counter[3]};
  Bits carry = hn::Zero(words);
  if (count == 16) {
    carry = add_secrets<4>(left, right, Stride, low.data());
  } else {
    for (std::size_t at = 0; at < count * Stride; at += 4 * Stride) {
      carry |= half_add(low[3], half_add(low[2], add_secrets<2>(left + at, right + at, Stride, low.data())));
    }
  }
#pragma GCC unroll 4
  for (int bit = 0; bit < 4; ++bit) counter[bit] = low[bit];
  for (int bit = 4; bit < bits; ++bit) carry = half_add(counter[bit], carry);
}

/// A buffer of factors waiting to be added to the counters. All its entries have the same weight, a power of two.
template <typename Rule>
struct Batch {
  static constexpr std::size_t stride = Rule::lefts + Rule::rights;
  static constexpr std::size_t room = 16;

  std::array<Bits, room * stride> factors;
  std::size_t count = 0;

  HWY_INLINE Bits* next() { return &factors[count++ * stride]; }

  /// Empties the batch into `counters`, giving each entry a weight of 2^digit. Each counter has `bits` digits, followed
  /// by BlockSizes::spare_digits.
  HWY_NOINLINE void add_to(Bits* counters, int bits, int digit) {
    while (count % 4 != 0) {
      Bits* nothing = next();
#pragma GCC unroll 128
      for (std::size_t i = 0; i < stride; ++i) nothing[i] = hn::Zero(words);
    }
    const std::size_t added = std::exchange(count, 0);
    for (const auto& answer : AnswerList<Rule>::factors) {
      add_to_counter<stride>(&factors[answer.left], &factors[answer.right], added, counters + digit, bits - digit);
      counters += bits + BlockSizes::spare_digits;
    }
  }
};

/// For each left factor, counts how many of the `count` secrets in `lefts` have it. The lowest digit of each count goes
/// to `digits`, and the `count / 2` carries are left in `lefts` for the next digit.
template <int Lefts>
HWY_INLINE void lowest_digits(Bits* lefts, std::size_t count, Bits* digits) {
  std::array<Bits, Lefts> sums;
#pragma GCC unroll 17
  for (int l = 0; l < Lefts; ++l) sums[l] = lefts[l];
  for (std::size_t i = 1; i + 1 < count; i += 2) {
#pragma GCC unroll 17
    for (int l = 0; l < Lefts; ++l)
      lefts[i / 2 * Lefts + l] = full_add(sums[l], lefts[i * Lefts + l], lefts[(i + 1) * Lefts + l]);
  }
  if (count % 2 == 0) {
#pragma GCC unroll 17
    for (int l = 0; l < Lefts; ++l)
      lefts[(count / 2 - 1) * Lefts + l] = half_add(sums[l], lefts[(count - 1) * Lefts + l]);
  }
#pragma GCC unroll 17
  for (int l = 0; l < Lefts; ++l) digits[l] = sums[l];
}

/// Adds a run of same-coloured secrets to the batches. The run is first counted by left factor alone; each binary digit
/// of those counts then costs only as much to add as a single secret.
template <typename Rule>
HWY_INLINE void add_run(const BlockInput& input, std::size_t slice, std::size_t first, std::size_t run,
                        Batch<Rule>* batches) {
  const PlaneOffsets* secrets = input.secrets + first * Rule::width;
  std::array<Bits, BlockInput::longest_run * Rule::lefts> lefts;
  for (std::size_t i = 0; i < run; ++i)
    Rule::left(input.planes, slice, secrets + i * Rule::width, &lefts[i * Rule::lefts]);
  std::array<Bits, Rule::rights> rights;
  Rule::right(input.planes, slice, secrets, rights.data());
  for (; run > 0; run /= 2, ++batches) {
    Bits* factors = batches->next();
    lowest_digits<Rule::lefts>(lefts.data(), run, factors);
#pragma GCC unroll 17
    for (int r = 0; r < Rule::rights; ++r) factors[Rule::lefts + r] = rights[r];
  }
}

template <typename Rule>
void fill_counters(const BlockInput& input, std::size_t slice, int bits, Bits* counters) {
  constexpr int digits = SharesRight<Rule> ? bits_for(BlockInput::longest_run) : 1;
  constexpr std::size_t shortest_run = 3;  // a run of two has two binary digits, so it would save nothing
  std::array<Batch<Rule>, digits> batches;
  for (int i = 0; i < AnswerList<Rule>::size * (bits + BlockSizes::spare_digits); ++i) counters[i] = hn::Zero(words);

  for (std::size_t secret = 0; secret < input.count;) {
    std::size_t run = SharesRight<Rule> ? input.run_at(secret) : 1;
    if (run < shortest_run) {
      run = 1;
      Rule::answer(input.planes, slice, input.secrets + secret * Rule::width, batches[0].next());
    } else if constexpr (SharesRight<Rule>) {
      add_run<Rule>(input, slice, secret, run, batches.data());
    }
    secret += run;
    for (int digit = 0; run >> digit != 0; ++digit) {
      if (batches[digit].count == Batch<Rule>::room) batches[digit].add_to(counters, bits, digit);
    }
  }
  for (int digit = 0; digit < digits; ++digit) {
    if (batches[digit].count != 0) batches[digit].add_to(counters, bits, digit);
  }
}

/// Converts the bit-sliced counters to bytes, in the layout of BlockSizes::sizes.
HWY_NOINLINE void store_sizes(const Bits* counters, int answers, int bits, std::size_t slice, Plane* sizes) {
  for (int low_bit = 0; low_bit < bits; low_bit += 8) {
    for (int answer = 0; answer < answers; ++answer) {
      std::array<Bits, 8> rows;
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i)
        rows[i] =
            low_bit + i < bits ? counters[answer * (bits + BlockSizes::spare_digits) + low_bit + i] : hn::Zero(words);
      planes_to_bytes(rows);
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) store(rows[i], sizes[(low_bit + i) * answers + answer], slice);
    }
  }
}

/// Adds up the gains of the guesses g with `g % 8 == row`, and marks those that reach `at_least` in bit `row` of each
/// byte of the result. Sizes above 255 are read as 255, where the gain tables end.
HWY_INLINE Bits sift_row(int row, int answers, int bits, std::size_t slice, std::span<const GainTable> tables,
                         int at_least, BlockSizes& out) {
  const auto span = hn::Set(bytes, GainTable::span);
  const Plane* sizes = out.sizes.data() + static_cast<std::ptrdiff_t>(row) * answers;
  // Summing byte pairs as 16-bit numbers, and the odd bytes separately, yields both sums without unpacking.
  auto pairs = hn::Zero(shorts);
  auto odd = hn::Zero(shorts);
  for (int answer = 0; answer < answers; ++answer) {
    auto size = hn::BitCast(bytes, load(sizes + answer, slice));
    for (int low_bit = 8; low_bit < bits; low_bit += 8) {
      const auto high =
          hn::BitCast(bytes, load(sizes + static_cast<std::ptrdiff_t>(low_bit) * answers + answer, slice));
      size |= hn::VecFromMask(bytes, high != hn::Zero(bytes));
    }
    for (const GainTable& table : tables) {
      const auto gain = hn::TableLookupBytes(hn::LoadDup128(bytes, table.gains.data()), hn::Min(size, span));
      pairs += hn::BitCast(shorts, gain);
      odd += hn::BitCast(shorts, hn::ShiftRight<8>(hn::BitCast(hn::RebindToUnsigned<decltype(shorts)>(), gain)));
      size = hn::SaturatedSub(size, span);
    }
  }
  const auto even = pairs - hn::ShiftLeft<8>(odd);
  hn::Store(even, shorts, &out.gains[row][0][slice / 2]);
  hn::Store(odd, shorts, &out.gains[row][1][slice / 2]);
  const auto too_little = hn::Set(shorts, static_cast<std::int16_t>(at_least - 1));
  const auto even_bit = hn::Set(shorts, static_cast<std::int16_t>(1 << row));
  return hn::BitCast(words, hn::IfThenElseZero(even > too_little, even_bit) |
                                hn::IfThenElseZero(odd > too_little, hn::ShiftLeft<8>(even_bit)));
}

HWY_NOINLINE bool sift(int answers, int bits, std::size_t slice, std::span<const GainTable> tables, int at_least,
                       BlockSizes& out) {
  Bits hits = hn::Zero(words);
  for (int row = 0; row < 8; ++row) hits |= sift_row(row, answers, bits, slice, tables, at_least, out);
  store(hits, out.hits, slice);
  return any(hits);
}

template <typename Rule>
bool count_sizes(const BlockInput& input, std::span<const GainTable> tables, int at_least, BlockSizes& out) {
  constexpr int answers = AnswerList<Rule>::size;
  const int bits = BlockSizes::bits_for_sizes(input.count);
  auto* counters = reinterpret_cast<Bits*>(out.counters.data());
  bool hit = false;
  for (std::size_t slice = 0; slice < sizeof(Plane); slice += slice_bytes) {
    fill_counters<Rule>(input, slice, bits, counters);
    store_sizes(counters, answers, bits, slice, out.sizes.data());
    hit |= sift(answers, bits, slice, tables, at_least, out);
  }
  return hit;
}

}  // namespace mastermind::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
