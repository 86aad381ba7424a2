#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace mastermind {

/// A histogram of the lengths of some games. The winning guess counts towards a game's length.
struct Totals {
  std::vector<std::uint64_t> lengths{};  ///< `lengths[i]` is the number of games won in i + 1 guesses.

  void add_game(std::size_t guesses) {
    if (lengths.size() < guesses) lengths.resize(guesses);
    ++lengths[guesses - 1];
  }

  [[nodiscard]] std::uint64_t games() const {
    return std::accumulate(lengths.begin(), lengths.end(), std::uint64_t{0});
  }
  /// Returns the number of guesses in all the games together.
  [[nodiscard]] std::uint64_t total() const {
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < lengths.size(); ++i) sum += (i + 1) * lengths[i];
    return sum;
  }
  [[nodiscard]] int max() const { return static_cast<int>(lengths.size()); }
  /// Requires at least one game.
  [[nodiscard]] double average() const { return static_cast<double>(total()) / static_cast<double>(games()); }
};

}  // namespace mastermind
