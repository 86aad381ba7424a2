#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "mastermind/kernel/board.hpp"

namespace mastermind {

/// An ordered list of guesses, cut into blocks. Each block is also laid out as bit planes if the kernels can use them.
class GuessList {
 public:
  GuessList(const Board& board, std::vector<CodeId> ids, StopPoller poller = {});

  /// The number of guesses in one 64-bit word of a plane.
  static constexpr std::size_t word_guesses = 64;
  static constexpr std::size_t block_words = block_guesses / word_guesses;
  /// Copies the given words of `whole`, which is much faster than laying out their guesses again.
  GuessList(const GuessList& whole, std::span<const std::uint32_t> words);

  [[nodiscard]] std::span<const CodeId> ids() const { return ids_; }
  [[nodiscard]] std::size_t blocks() const { return (ids_.size() + block_guesses - 1) / block_guesses; }
  [[nodiscard]] std::span<const CodeId> ids(std::size_t block) const {
    return ids().subspan(block * block_guesses, std::min(block_guesses, ids_.size() - block * block_guesses));
  }

  /// Returns null if the list has no planes, in which case its guesses must be scored one at a time.
  [[nodiscard]] const Plane* planes(std::size_t block) const {
    return planes_.empty() ? nullptr : planes_[block].get();
  }

  /// The memory charged for this list. Planes count even if absent, so that caches behave the same on every machine.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  static std::size_t bytes_per_guess(const Rules& rules);

 private:
  std::vector<CodeId> ids_;
  std::size_t block_planes_;
  std::size_t bytes_;
  std::vector<std::shared_ptr<Plane>> planes_;  // one entry for each block, shared between copies of the list
};

/// Writes the offsets of the planes that each peg of `code` reads, padding pegs included. Plane describes the layout.
inline void locate_planes(const Board& board, CodeId code, PlaneOffsets* offsets) {
  const int width = board.kernels().width;
  const auto locate = [&](int color, int copy) {
    const int first = 2 * width * color;
    *offsets++ = {static_cast<std::uint16_t>(first * sizeof(Plane)),
                  static_cast<std::uint16_t>((first + width + copy) * sizeof(Plane))};
  };
  for (const Peg peg : board.pegs(code)) locate(peg.color, peg.copy);
  for (int added = 0; added < width - board.rules().pegs; ++added) locate(board.rules().colors(), added);
}

}  // namespace mastermind
