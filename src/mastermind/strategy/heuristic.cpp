#include "mastermind/strategy/heuristic.hpp"

#include <bit>

namespace mastermind {
namespace {

constexpr int log_fraction_bits = 30;

/// Computes log2(n) in fixed point, one bit at a time by squaring. Floating point would vary between machines.
Cost rounded_log2(std::uint64_t n) {
  constexpr int point = 31;
  Cost log = static_cast<Cost>(std::bit_width(n)) - 1;
  std::uint64_t mantissa = n << (point - log);
  for (int bit = 0; bit < log_fraction_bits; ++bit) {
    mantissa = mantissa * mantissa >> point;
    const std::uint64_t carry = mantissa >> (point + 1);
    mantissa >>= carry;
    log = 2 * log + static_cast<Cost>(carry);
  }
  return log;
}

/// Returns the logarithms of 0 to `largest`. Each is a sum over prime factors, so that log(ab) is exactly log(a) +
/// log(b), and partitions of equal entropy tie.
std::vector<Cost> additive_logs(std::size_t largest, StopPoller poller) {
  std::vector<Cost> logs(largest + 1);
  for (std::uint64_t prime = 2; prime <= largest; ++prime) {
    if (logs[prime] != 0) continue;
    poller.tick(100 + 10 * (largest / prime));
    const Cost log = rounded_log2(prime);
    for (std::uint64_t power = prime; power <= largest; power *= prime) {
      for (std::uint64_t multiple = power; multiple <= largest; multiple += power) logs[multiple] += log;
    }
  }
  return logs;
}

}  // namespace

std::vector<Cost> heuristic_costs(Strategy heuristic, std::size_t largest, StopPoller poller) {
  std::vector<Cost> costs =
      heuristic == Strategy::entropy ? additive_logs(largest, poller) : std::vector<Cost>(largest + 1, 1);
  for (std::size_t size = 0; size <= largest; ++size) {
    poller.tick(4);
    const auto n = static_cast<Cost>(size);
    costs[size] *= heuristic == Strategy::expected_size ? n * n : n;
    // The sizes always add up to the same total, so subtracting 1 from each part rewards only the number of parts.
    if (heuristic == Strategy::most_parts && size > 0) --costs[size];
  }
  return costs;
}

}  // namespace mastermind
