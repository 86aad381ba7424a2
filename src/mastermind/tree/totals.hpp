#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace mastermind {

/// How long some games took. The winning guess counts.
struct Totals {
  std::vector<std::uint64_t> lengths{};  ///< Games won at guess 1, 2, …

  void add_game(std::size_t guesses) {
    if (lengths.size() < guesses) lengths.resize(guesses);
    ++lengths[guesses - 1];
  }

  [[nodiscard]] std::uint64_t games() const { return std::accumulate(lengths.begin(), lengths.end(), std::uint64_t{0}); }
  /// The sum of the guesses of all games.
  [[nodiscard]] std::uint64_t total() const {
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < lengths.size(); ++i) sum += (i + 1) * lengths[i];
    return sum;
  }
  [[nodiscard]] int max() const { return static_cast<int>(lengths.size()); }
  /// There is at least one game.
  [[nodiscard]] double average() const { return static_cast<double>(total()) / static_cast<double>(games()); }
};

}  // namespace mastermind
