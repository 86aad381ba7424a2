#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "mastermind/kernel/kernels.hpp"

namespace mastermind {

using Cost = std::int64_t;

/// A lower bound on the cost of a guess that vector code can add up. Since the sizes of its parts add up to the
/// number of secrets, `cost >= slope * secrets - unit * (the sum of the parts' gains)`.
struct Sieve {
  Cost slope = 0;
  Cost unit = 1;
  std::vector<GainTable> tables;

  /// The least gain that may cost no more than `limit`. It is kept within what the kernels can hold.
  [[nodiscard]] int gain_needed(std::size_t secrets, Cost limit) const;
};

/// What a part costs, by its size. A guess costs the sum over its parts.
class PartCosts {
 public:
  /// The gains of more secrets than this could overflow the kernels' sums.
  static constexpr std::size_t most_sifted = 1800;

  /// `costs` start from 0 for size 0 and never fall. Any such table gives right answers, and one that bends upwards
  /// gives them soonest.
  explicit PartCosts(std::vector<Cost> costs);

  Cost operator[](std::size_t size) const { return costs_[size]; }
  [[nodiscard]] std::size_t largest() const { return costs_.size() - 1; }

  [[nodiscard]] Cost sum(std::span<const std::uint32_t> sizes) const {
    Cost total = 0;
    for (const std::uint32_t size : sizes) total += costs_[size];
    return total;
  }

  /// A sieve for this many secrets that is nearly exact for parts up to `reach`, and weaker on larger ones.
  [[nodiscard]] const Sieve& sieve(std::size_t secrets, std::size_t reach) const;

 private:
  [[nodiscard]] Sieve make_sieve(std::size_t tables) const;

  std::vector<Cost> costs_;
  std::vector<Sieve> sieves_;  // by number of tables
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
