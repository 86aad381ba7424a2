#include "mastermind/kernel/guess_list.hpp"

#include <bit>
#include <utility>

namespace mastermind {

namespace {

std::size_t planes_per_block(const Rules& rules, int width) {
  return std::size_t{2} * width * (rules.colors() + (width > rules.pegs ? 1 : 0));
}

/// An upper bound that holds on every instruction set: no kernel pads the pegs beyond the next power of two.
std::size_t most_planes_per_block(const Rules& rules) {
  return planes_per_block(rules, static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(rules.pegs, 4)))));
}

/// Allocates zeroed planes, and aligns them by hand. Lists are allocated and freed between the nodes of a growing tree,
/// and glibc reuses the holes only for requests of the same size that ask for no special alignment.
std::shared_ptr<Plane> blank_planes(std::size_t count) {
  std::size_t room = (count + 1) * sizeof(Plane);
  const auto bytes = std::make_shared<std::vector<std::byte>>(room);
  void* start = bytes->data();
  return {bytes, static_cast<Plane*>(std::align(alignof(Plane), count * sizeof(Plane), start, room))};
}

/// Fills the planes of a block that say which colour each peg has.
void mark_colors(const Board& board, std::span<const CodeId> guesses, Plane* planes) {
  const int pegs = board.rules().pegs;
  const int width = board.kernels().width;
  const std::size_t color_planes = std::size_t{2} * width;
  Plane* added = planes + color_planes * board.rules().colors();
  for (std::size_t lane = 0; lane < guesses.size(); ++lane) {
    const std::uint64_t bit = std::uint64_t{1} << lane % 64;
    const Peg* guess = board.pegs(guesses[lane]).data();
    for (int peg = 0; peg < pegs; ++peg) planes[color_planes * guess[peg].color + peg].words[lane / 64] |= bit;
    for (int peg = pegs; peg < width; ++peg) added[peg].words[lane / 64] |= bit;
  }
}

/// Given the `width` planes that say where one colour stands, fills the next `width` planes, of which plane k marks the
/// guesses that have the colour more than k times.
void count_copies(Plane* planes, int width) {
  Plane* more_than = planes + width;
  for (int peg = 0; peg < width; ++peg) {
    const Plane here = planes[peg];
    for (int k = peg; k > 0; --k) {
      for (std::size_t i = 0; i < here.words.size(); ++i)
        more_than[k].words[i] |= more_than[k - 1].words[i] & here.words[i];
    }
    for (std::size_t i = 0; i < here.words.size(); ++i) more_than[0].words[i] |= here.words[i];
  }
}

}  // namespace

std::size_t GuessList::bytes_per_guess(const Rules& rules) {
  return sizeof(CodeId) + most_planes_per_block(rules) * sizeof(Plane) / block_guesses;
}

GuessList::GuessList(const Board& board, std::vector<CodeId> ids, StopPoller poller)
    : ids_(std::move(ids)),
      block_planes_(planes_per_block(board.rules(), board.kernels().width)),
      bytes_(ids_.size() * sizeof(CodeId) + blocks() * most_planes_per_block(board.rules()) * sizeof(Plane)) {
  constexpr std::size_t fewest_worth_a_block = 24;
  const int width = board.kernels().width;
  if (width == 0 || ids_.size() < fewest_worth_a_block) return;

  planes_.reserve(blocks());
  for (std::size_t block = 0; block < blocks(); ++block) {
    poller.tick(block_guesses * 5 * width);
    Plane* planes = planes_.emplace_back(blank_planes(block_planes_)).get();
    mark_colors(board, this->ids(block), planes);
    for (std::size_t first = 0; first < block_planes_; first += std::size_t{2} * width)
      count_copies(planes + first, width);
  }
}

GuessList::GuessList(const GuessList& whole, std::span<const std::uint32_t> words)
    : block_planes_(whole.block_planes_), bytes_(whole.bytes_ / whole.ids_.size() * words.size() * word_guesses) {
  ids_.reserve(words.size() * word_guesses);
  for (const std::uint32_t word : words) {
    const auto ids = whole.ids().subspan(word * word_guesses, word_guesses);
    ids_.insert(ids_.end(), ids.begin(), ids.end());
  }
  if (whole.planes_.empty()) return;
  while (planes_.size() < blocks()) planes_.push_back(blank_planes(block_planes_));
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Plane* from = whole.planes(words[i] / block_words);
    Plane* to = planes_[i / block_words].get();
    for (std::size_t plane = 0; plane < block_planes_; ++plane) {
      to[plane].words[i % block_words] = from[plane].words[words[i] % block_words];
    }
  }
}

}  // namespace mastermind
