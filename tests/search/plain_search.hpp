#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// A reference search that tries every guess on every set, with the plain scorer and no symmetry. Its only bound is
/// that m secrets take at least 2m - 1 guesses.
class PlainSearch {
 public:
  /// The total returned when no strategy keeps to the limit.
  static constexpr std::uint64_t none = 1'000'000;

  PlainSearch(const Rules& rules, bool consistent, std::span<const Row> rows = {});

  [[nodiscard]] std::size_t secrets() const { return all_.size(); }
  /// Returns the least total of a strategy that wins within `max_guesses`, where 0 means no limit.
  std::uint64_t total(int max_guesses) { return total(all_, max_guesses == 0 ? no_limit : max_guesses); }
  int least_worst();

 private:
  using Set = std::vector<int>;
  static constexpr int no_limit = -1;

  std::uint64_t total(const Set& secrets, int left);
  std::uint64_t total_after(const Set& secrets, const std::vector<int>& answers, int left, std::uint64_t to_beat);

  bool consistent_;
  Set all_;
  // The answers, indexed by guess and then by secret. The win is 0, and other answers count from 1.
  std::vector<std::vector<int>> answers_;
  int answer_count_ = 1;
  std::map<std::pair<int, Set>, std::uint64_t> totals_;
};

}  // namespace mastermind
