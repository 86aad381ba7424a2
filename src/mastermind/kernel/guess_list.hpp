#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "mastermind/kernel/board.hpp"

namespace mastermind {

/// Guesses, cut into blocks and laid out as planes where the kernels can use them. They keep their order.
class GuessList {
 public:
  GuessList(const Board& board, std::vector<CodeId> ids, Lookout lookout = {});

  /// The guesses that share one word of a plane.
  static constexpr std::size_t word_guesses = 64;
  static constexpr std::size_t block_words = block_guesses / word_guesses;
  /// Some whole words of a list, by their numbers: far quicker than laying their guesses out again.
  GuessList(const GuessList& whole, std::span<const std::uint32_t> words);

  [[nodiscard]] std::span<const CodeId> ids() const { return ids_; }
  [[nodiscard]] std::size_t blocks() const { return (ids_.size() + block_guesses - 1) / block_guesses; }
  [[nodiscard]] std::span<const CodeId> ids(std::size_t block) const {
    return ids().subspan(block * block_guesses, std::min(block_guesses, ids_.size() - block * block_guesses));
  }

  /// Null where the guesses are to be weighed one at a time.
  [[nodiscard]] const Plane* planes(std::size_t block) const {
    return planes_.empty() ? nullptr : planes_[block].get();
  }

  /// Planes are counted even where there are none, so that caches of lists behave the same on every machine.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  static std::size_t bytes_per_guess(const Rules& rules);

 private:
  std::vector<CodeId> ids_;
  std::size_t block_planes_;
  std::size_t bytes_;
  std::vector<std::shared_ptr<Plane>> planes_;  // by block; copies of a list share them
};

/// Writes where each peg of a code finds its planes, `width` of them. The layout is described at Plane.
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
