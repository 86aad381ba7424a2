#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mastermind/base/stop_poller.hpp"
#include "mastermind/kernel/kernels.hpp"

namespace mastermind {

/// The index of a legal guess in the sorted list of all guesses. Every secret is also a guess, so it has one too.
using CodeId = std::uint32_t;

/// The codes still possible, in increasing order.
using Candidates = std::span<const CodeId>;

/// Lists and numbers every code of a board, and holds the kernels for its rules. Threads may share it.
class Board {
 public:
  /// Throws Error if the board is too large to list, and Stopped if a stop is requested.
  explicit Board(Rules rules, StopPoller poller = {});

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Kernels& kernels() const { return kernels_; }
  /// Returns the fastest kernels for splitting these secrets. They use the same plane layout as `kernels()`.
  [[nodiscard]] const Kernels& kernels(Candidates secrets) const;
  [[nodiscard]] std::size_t guess_count() const { return colors_.size(); }
  [[nodiscard]] Candidates secrets() const { return secrets_; }

  [[nodiscard]] std::span<const Peg> pegs(CodeId id) const {
    const auto length = static_cast<std::size_t>(rules_.pegs);
    return {pegs_.data() + id * length, length};
  }
  /// Returns a mask with a bit for each colour of the code.
  [[nodiscard]] std::uint32_t colors(CodeId id) const { return colors_[id]; }
  /// Returns a key that two codes share exactly when one is a reordering of the other. The key is a product of primes,
  /// which no listable board overflows.
  [[nodiscard]] std::uint64_t family(CodeId id) const {
    std::uint64_t product = 1;
    for (const Peg peg : pegs(id)) product *= primes[peg.color];
    return product;
  }
  [[nodiscard]] Code code(CodeId id) const {
    Code code;
    for (const Peg& peg : pegs(id)) code.push_back(peg.color);
    return code;
  }
  /// `code` must be a legal guess.
  [[nodiscard]] CodeId id(const Code& code) const;

  /// Every AnswerId of this board is below the value returned.
  [[nodiscard]] AnswerId answer_range() const { return win_ + 1; }
  [[nodiscard]] AnswerId win() const { return win_; }
  [[nodiscard]] AnswerId answer_id(const Feedback& feedback) const;
  [[nodiscard]] Feedback feedback(AnswerId answer) const;

 private:
  static constexpr std::array<std::uint8_t, max_colors> primes{2,  3,  5,  7,  11, 13, 17, 19, 23, 29, 31, 37, 41,
                                                               43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101};

  Rules rules_;
  Kernels kernels_;
  Kernels placed_kernels_;
  std::vector<Peg> pegs_;
  std::vector<std::uint32_t> colors_;
  std::vector<CodeId> secrets_;
  AnswerId win_ = 0;
};

}  // namespace mastermind
