#include "mastermind/kernel/part_costs.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace mastermind {
namespace {

constexpr std::size_t most_gain_tables = 255 / GainTable::span;

Cost divide_up(Cost amount, Cost unit) { return (amount + unit - 1) / unit; }

}  // namespace

int Sieve::gain_needed(std::size_t secrets, Cost limit) const {
  const Cost saving = slope * static_cast<Cost>(secrets) - limit;
  return static_cast<int>(std::clamp<Cost>(divide_up(saving, unit), 0, std::numeric_limits<std::int16_t>::max()));
}

PartCosts::PartCosts(std::vector<Cost> costs) : costs_(std::move(costs)) {
  sieves_.emplace_back();  // the sieve with no tables lets every guess through
  while (sieves_.size() <= most_gain_tables && (sieves_.size() - 1) * GainTable::span + 1 < costs_.size()) {
    sieves_.push_back(make_sieve(sieves_.size()));
  }
}

const Sieve& PartCosts::sieve(std::size_t secrets, std::size_t reach) const {
  if (secrets > most_sifted) return sieves_.front();
  return sieves_[std::min((reach + GainTable::span - 1) / GainTable::span, sieves_.size() - 1)];
}

Sieve PartCosts::make_sieve(std::size_t tables) const {
  const std::size_t largest = std::min(costs_.size() - 1, most_sifted);
  const std::size_t reach = std::min(tables * GainTable::span, largest);
  Sieve sieve;
  // Gains are constant beyond `reach`, so the bound holds only if each further secret costs at least `slope`.
  sieve.slope = costs_[reach] - costs_[reach - 1];
  for (std::size_t size = reach + 1; size <= largest; ++size) {
    const auto beyond = static_cast<Cost>(size - reach);
    if (costs_[size] - costs_[reach] < sieve.slope * beyond) sieve.slope = (costs_[size] - costs_[reach]) / beyond;
  }
  // Overstating a gain only weakens the bound, so it is safe to make the gains non-decreasing and to round them up.
  std::vector<Cost> gains(tables * GainTable::span + 1);
  for (std::size_t size = 1; size < gains.size(); ++size) {
    gains[size] = std::max(gains[size - 1], size > reach ? 0 : sieve.slope * static_cast<Cost>(size) - costs_[size]);
    const Cost table_start = gains[(size - 1) / GainTable::span * GainTable::span];
    sieve.unit = std::max(sieve.unit, divide_up(gains[size] - table_start, 254));
  }
  for (std::size_t start = 0; start + 1 < gains.size(); start += GainTable::span) {
    GainTable& table = sieve.tables.emplace_back();
    for (std::size_t i = 0; i < table.gains.size(); ++i) {
      table.gains[i] = divide_up(gains[start + i], sieve.unit) - divide_up(gains[start], sieve.unit);
    }
  }
  while (!sieve.tables.empty() && sieve.tables.back().gains.back() == 0) sieve.tables.pop_back();
  return sieve;
}

const PartCosts& ExcessCosts::over(Cost capacity) {
  // The kernels do not filter sets larger than this, so all larger capacities share one table.
  capacity = std::min<Cost>(capacity, PartCosts::most_sifted);
  if (const auto found = by_capacity_.find(capacity); found != by_capacity_.end()) return found->second;
  std::vector<Cost> costs(PartCosts::most_sifted + 1);
  for (Cost size = capacity + 1; size < std::ssize(costs); ++size) costs[size] = size - capacity;
  return by_capacity_.emplace(capacity, PartCosts(std::move(costs))).first->second;
}

}  // namespace mastermind
