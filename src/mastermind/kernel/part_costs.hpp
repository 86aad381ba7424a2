#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "mastermind/kernel/kernels.hpp"

namespace mastermind {

using Cost = std::int64_t;

/// A filter that discards costly guesses in vector code, using a lower bound on their cost. A part's "gain" is how far
/// its cost falls below `slope * size`, measured in `unit`s. Since the sizes add up to the number of secrets, `cost >=
/// slope * secrets - unit * (the sum of the parts' gains)`.
struct Sieve {
  Cost slope = 0;
  Cost unit = 1;
  std::vector<GainTable> tables;

  /// Returns the total gain that a guess needs in order to cost at most `limit`, clamped to the kernels' 16 bits.
  [[nodiscard]] int gain_needed(std::size_t secrets, Cost limit) const;
};

/// A table of what a part costs, indexed by its size. The cost of a guess is the sum over its parts.
class PartCosts {
 public:
  /// Larger sets are not filtered, because their gains could overflow the kernels' 16-bit sums.
  static constexpr std::size_t most_sifted = 1800;

  /// `costs` must start at 0 for size 0 and never decrease. Any such table gives correct results, but convex ones
  /// filter best.
  explicit PartCosts(std::vector<Cost> costs);

  Cost operator[](std::size_t size) const { return costs_[size]; }
  [[nodiscard]] std::size_t largest() const { return costs_.size() - 1; }

  [[nodiscard]] Cost sum(std::span<const std::uint32_t> sizes) const {
    Cost total = 0;
    for (const std::uint32_t size : sizes) total += costs_[size];
    return total;
  }

  /// Returns a sieve for a set of this size. It is nearly exact for parts up to size `reach`, and weaker on larger
  /// ones.
  [[nodiscard]] const Sieve& sieve(std::size_t secrets, std::size_t reach) const;

 private:
  [[nodiscard]] Sieve make_sieve(std::size_t tables) const;

  std::vector<Cost> costs_;
  std::vector<Sieve> sieves_;  // indexed by the number of gain tables
};

/// Turns a limit on the largest part into a sum, which the kernels can filter by. Tables are built on first use.
class ExcessCosts {
 public:
  /// Returns costs by which a part pays 1 for each secret beyond `capacity`, so a guess within the limit costs 0.
  const PartCosts& over(Cost capacity);

 private:
  std::map<Cost, PartCosts> by_capacity_;
};

}  // namespace mastermind
