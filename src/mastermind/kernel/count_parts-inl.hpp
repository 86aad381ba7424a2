// The kernel that counts how many parts each guess of a block makes. It ignores their sizes, so it needs only one
// instruction for each answer and secret.

#if defined(MASTERMIND_KERNEL_COUNT_PARTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MASTERMIND_KERNEL_COUNT_PARTS_INL
#undef MASTERMIND_KERNEL_COUNT_PARTS_INL
#else
#define MASTERMIND_KERNEL_COUNT_PARTS_INL
#endif

#include "mastermind/kernel/answers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mastermind::HWY_NAMESPACE {

template <typename Rule>
HWY_INLINE void note_answers(const Bits* factors, Bits* seen) {
  using Answers = AnswerList<Rule>;
  if constexpr (Answers::size <= 48) {  // so few answers mostly stay in registers, and unrolling pays
#pragma GCC unroll 48
    for (int i = 0; i < Answers::size; ++i) {
      seen[i] = hn::OrAnd(seen[i], factors[Answers::factors[i].left], factors[Answers::factors[i].right]);
    }
  } else {
    for (int l = 0; l < Rule::lefts; ++l) {
#pragma GCC unroll 9
      for (int r = 0; r < Rule::rights; ++r) {
        if (!Rule::possible(l, r)) continue;
        *seen = hn::OrAnd(*seen, factors[l], factors[Rule::lefts + r]);
        ++seen;
      }
    }
  }
}

/// Scores the run of same-coloured secrets that starts at `first`, ORs their factors together into `factors`, and
/// returns the length of the run.
template <typename Rule>
HWY_INLINE std::size_t answer_any(const BlockInput& input, std::size_t slice, std::size_t first, Bits* factors) {
  const PlaneOffsets* secrets = input.secrets + first * Rule::width;
  if constexpr (SharesRight<Rule>) {
    const std::size_t run = input.run_at(first);
    Rule::left(input.planes, slice, secrets, factors);
    for (std::size_t i = 1; i < run; ++i) {
      std::array<Bits, Rule::lefts> more;
      Rule::left(input.planes, slice, secrets + i * Rule::width, more.data());
#pragma GCC unroll 17
      for (int l = 0; l < Rule::lefts; ++l) factors[l] |= more[l];
    }
    Rule::right(input.planes, slice, secrets, factors + Rule::lefts);
    return run;
  } else {
    Rule::answer(input.planes, slice, secrets, factors);
    return 1;
  }
}

template <typename Rule>
bool count_parts(const BlockInput& input, int at_least, BlockParts& parts) {
  constexpr int answers = AnswerList<Rule>::size;
  constexpr int bits = bits_for(answers);
  Bits hits = hn::Zero(words);
  for (std::size_t slice = 0; slice < sizeof(Plane); slice += slice_bytes) {
    std::array<Bits, answers> seen;
#pragma GCC unroll 48
    for (int i = 0; i < answers; ++i) seen[i] = hn::Zero(words);
    for (std::size_t secret = 0; secret < input.count;) {
      std::array<Bits, Rule::lefts + Rule::rights> factors;
      secret += answer_any<Rule>(input, slice, secret, factors.data());
      note_answers<Rule>(factors.data(), seen.data());
    }
    const Bits can_win = seen.back();
    std::array<Bits, bits> binary;
    count_set<answers>(seen.data(), binary.data());

    // parts + can_win >= at_least exactly when adding 2^bits - at_least to that sum produces a carry.
    Bits carry = can_win;
#pragma GCC unroll 10
    for (int bit = 0; bit < bits; ++bit) {
      const std::uint64_t digit = static_cast<unsigned>(-at_least) >> bit & 1U;
      carry = majority(binary[bit], carry, hn::Set(words, 0 - digit));
      store(binary[bit], parts.bits[bit], slice);
    }
    store(can_win, parts.can_win, slice);
    hits |= carry;
  }
  return any(hits);
}

}  // namespace mastermind::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
