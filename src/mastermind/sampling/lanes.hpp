#pragma once

#include <cstdint>
#include <cstring>

namespace mastermind {

inline constexpr int lane_count = 16;

/// A vector of sixteen bytes. The compiler maps it to the vector instructions of its baseline target.
using Lanes = std::uint8_t __attribute__((vector_size(lane_count)));

inline Lanes in_every_lane(int value) { return Lanes{} + static_cast<std::uint8_t>(value); }

/// Returns 1 in the lanes where a comparison holds, and 0 in the others.
template <typename Comparison>
Lanes ones_where(Comparison holds) {
  return reinterpret_cast<Lanes>(holds) & 1;
}

inline Lanes lane_min(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes lane_max(Lanes a, Lanes b) { return a > b ? a : b; }

/// Saturating subtraction: returns `a - b` in each lane, or 0 where `b` is larger.
inline Lanes lane_excess(Lanes a, Lanes b) { return lane_max(a, b) - b; }

/// Adds up all the lanes. Each half of the vector must sum to less than 256.
inline int lane_sum(Lanes lanes) {
  constexpr std::uint64_t every_byte = 0x0101010101010101;
  std::uint64_t halves[2];
  std::memcpy(halves, &lanes, sizeof lanes);
  return static_cast<int>((halves[0] * every_byte >> 56) + (halves[1] * every_byte >> 56));
}

inline bool all_zero(Lanes lanes) {
  std::uint64_t halves[2];
  std::memcpy(halves, &lanes, sizeof lanes);
  return (halves[0] | halves[1]) == 0;
}

}  // namespace mastermind
