// The kernel that scores one guess against a vector of secrets. Counting from 0, the k-th peg of a colour in the guess
// is present when the secret has more than k pegs of that colour.

#if defined(MASTERMIND_KERNEL_SCORE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MASTERMIND_KERNEL_SCORE_INL
#undef MASTERMIND_KERNEL_SCORE_INL
#else
#define MASTERMIND_KERNEL_SCORE_INL
#endif

#include <hwy/highway.h>

#include "mastermind/kernel/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace mastermind::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, SecretRows::row_padding> lanes;
using Lanes = hn::Vec<decltype(lanes)>;

HWY_INLINE Lanes load_row(const SecretRows& secrets, std::size_t row, std::size_t first) {
  constexpr hn::Rebind<std::uint8_t, decltype(lanes)> narrow;
  return hn::PromoteTo(lanes, hn::LoadU(narrow, secrets.bytes + row * secrets.stride + first));
}

HWY_INLINE auto is_exact(const SecretRows& secrets, const Peg* guess, int peg, std::size_t first) {
  return load_row(secrets, peg, first) == hn::Set(lanes, guess[peg].color);
}

template <FeedbackRule Rule>
HWY_INLINE Lanes add_peg(Lanes answer, const SecretRows& secrets, const Peg* guess, int peg, std::size_t first) {
  const Lanes one = hn::Set(lanes, 1);
  const auto exact = is_exact(secrets, guess, peg, first);
  // Under `placed`, only well-placed pegs count as present, so each adds 1 to both halves of the AnswerId.
  if constexpr (Rule == FeedbackRule::placed)
    return answer + hn::IfThenElseZero(exact, hn::Set(lanes, secrets.pegs + 2));
  const Lanes in_secret = load_row(secrets, secrets.pegs + guess[peg].color, first);
  Lanes served_first = hn::Set(lanes, Rule == FeedbackRule::present_each ? 0 : guess[peg].copy);
  if constexpr (Rule == FeedbackRule::positions) {
    for (int later = peg + 1; later < secrets.pegs; ++later) {
      if (guess[later].color != guess[peg].color) continue;
      served_first += hn::IfThenElseZero(is_exact(secrets, guess, later, first), one);
    }
    const Lanes mark = hn::IfThenElse(exact, one + one, hn::IfThenElseZero(in_secret > served_first, one));
    return answer + answer + answer + mark;
  } else {
    return answer + hn::IfThenElseZero(exact, hn::Set(lanes, secrets.pegs + 1)) +
           hn::IfThenElseZero(in_secret > served_first, one);
  }
}

template <FeedbackRule Rule>
void score_rows(const SecretRows& rows, const Peg* guess, AnswerId* answers) {
  const SecretRows secrets = rows;  // a copy, which the stores below cannot alias
  for (std::size_t first = 0; first < secrets.stride; first += hn::Lanes(lanes)) {
    Lanes answer = hn::Zero(lanes);
    for (int peg = 0; peg < secrets.pegs; ++peg) answer = add_peg<Rule>(answer, secrets, guess, peg, first);
    hn::StoreU(answer, lanes, reinterpret_cast<std::int32_t*>(answers + first));
  }
}

}  // namespace mastermind::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
