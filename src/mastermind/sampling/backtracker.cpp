#include "mastermind/sampling/backtracker.hpp"

#include <algorithm>
#include <bit>

namespace mastermind {
namespace {

/// Returns the index of the first block for a colour and a number from 0 to max_pegs, in a table indexed by both.
int table_cell(int color, int number, int blocks) { return (color * (max_pegs + 1) + number) * blocks; }

}  // namespace

Backtracker::Backtracker(const Constraints& constraints, std::size_t capacity, std::uint64_t seed)
    : Enumerator(capacity, seed), constraints_(constraints), code_(Code::filled(constraints.pegs, 0)) {
  tabulate_copies();
  tabulate_places();
  uncolored_[0] = constraints.pegs;
  untried_[0] = possible_counts(0);
}

void Backtracker::tabulate_copies() {
  const CountConstraints& copies = constraints_.copies;
  const int blocks = copies.blocks();
  copies_owed_.resize((constraints_.colors + 1) * blocks);
  std::copy_n(copies.targets(), blocks, copies_owed_.begin());
  gains_.resize(table_cell(constraints_.colors, 0, blocks));
  reach_.resize(table_cell(constraints_.colors + 1, 0, blocks));
  for (int color = constraints_.colors - 1; color >= 0; --color) {
    for (int pegs = 1; pegs <= constraints_.pegs; ++pegs) {
      for (int block = 0; block < blocks; ++block) {
        const int cell = table_cell(color, pegs, blocks) + block;
        gains_[cell] = gains_[cell - blocks] + copies.weights(color, pegs - 1)[block];
        Reach reach{gains_[cell], gains_[cell]};
        for (int count = 0; count < pegs && color + 1 < constraints_.colors; ++count) {
          const Lanes gain = gains_[table_cell(color, count, blocks) + block];
          const Reach& rest = reach_[table_cell(color + 1, pegs - count, blocks) + block];
          reach = {lane_min(reach.least, gain + rest.least), lane_max(reach.most, gain + rest.most)};
        }
        reach_[cell] = reach;
      }
    }
  }
}

void Backtracker::tabulate_places() {
  const CountConstraints& places = constraints_.places;
  const int blocks = places.blocks();
  places_owed_.resize((constraints_.pegs + 1) * blocks);
  std::copy_n(places.targets(), blocks, places_owed_.begin());
  later_gains_.resize(table_cell(constraints_.colors, 0, blocks));
  for (int color = 0; color < constraints_.colors; ++color) {
    for (int peg = constraints_.pegs - 2; peg >= 0; --peg) {
      for (int block = 0; block < blocks; ++block) {
        const int cell = table_cell(color, peg, blocks) + block;
        later_gains_[cell] = later_gains_[cell + blocks] + places.weights(color, peg + 1)[block];
      }
    }
  }
}

std::uint32_t Backtracker::possible_counts(int color) const {
  const int blocks = constraints_.copies.blocks();
  const int pegs = uncolored_[color];
  std::uint32_t counts = 0;
  for (int count = color + 1 == constraints_.colors ? pegs : 0; count <= pegs; ++count) {
    Lanes missed{};
    for (int block = 0; block < blocks; ++block) {
      const Lanes owed = copies_owed_[color * blocks + block];
      const Lanes gain = gains_[table_cell(color, count, blocks) + block];
      const Reach& rest = reach_[table_cell(color + 1, pegs - count, blocks) + block];
      missed |= lane_excess(gain + rest.least, owed) | lane_excess(owed, gain + rest.most);
    }
    counts |= static_cast<std::uint32_t>(all_zero(missed)) << count;
  }
  return counts;
}

std::uint32_t Backtracker::possible_colors(int peg) const {
  const int blocks = constraints_.places.blocks();
  const UnplacedPegs& unplaced = unplaced_[peg];
  std::uint32_t colors = unplaced.colors;
  for (int block = 0; block < blocks; ++block) {
    // At later pegs, a colour can add no more than `later_gain`, and no more than its number of unplaced pegs.
    const auto later_gain = [&](int color) { return later_gains_[table_cell(color, peg, blocks) + block]; };
    Lanes most{};
    for (std::uint32_t rest = unplaced.colors; rest != 0; rest &= rest - 1) {
      const int color = std::countr_zero(rest);
      most += lane_min(later_gain(color), in_every_lane(unplaced.counts[color]));
    }
    const Lanes owed = places_owed_[peg * blocks + block];
    for (std::uint32_t rest = colors; rest != 0; rest &= rest - 1) {
      const int color = std::countr_zero(rest);
      const Lanes gain = constraints_.places.weights(color, peg)[block];
      const Lanes later = most - ones_where(later_gain(color) >= in_every_lane(unplaced.counts[color]));
      const bool missed = !all_zero(lane_excess(gain, owed) | lane_excess(owed, gain + later));
      colors ^= static_cast<std::uint32_t>(missed) << color;
    }
  }
  return colors;
}

void Backtracker::choose_count(int color, int count) {
  const int blocks = constraints_.copies.blocks();
  for (int block = 0; block < blocks; ++block) {
    const int cell = color * blocks + block;
    copies_owed_[cell + blocks] = copies_owed_[cell] - gains_[table_cell(color, count, blocks) + block];
  }
  uncolored_[color + 1] = uncolored_[color] - count;
  UnplacedPegs& unplaced = unplaced_[0];
  unplaced.counts[color] = static_cast<std::uint8_t>(count);
  unplaced.colors = (unplaced.colors & ~(1U << color)) | static_cast<std::uint32_t>(count > 0) << color;
}

void Backtracker::choose_color(int peg, Color color) {
  const int blocks = constraints_.places.blocks();
  for (int block = 0; block < blocks; ++block) {
    const int cell = peg * blocks + block;
    places_owed_[cell + blocks] = places_owed_[cell] - constraints_.places.weights(color, peg)[block];
  }
  code_[peg] = color;
  UnplacedPegs& unplaced = unplaced_[peg + 1] = unplaced_[peg];
  unplaced.colors ^= static_cast<std::uint32_t>(--unplaced.counts[color] == 0) << color;
}

void Backtracker::advance(Meter meter) {
  const int colors = constraints_.colors;
  const Effort node_effort = 25 + (constraints_.pegs + 8) * constraints_.copies.blocks();
  while (level_ >= 0 && meter.lasts()) {
    std::uint32_t& untried = untried_[level_];
    if (untried == 0) {
      --level_;
      continue;
    }
    meter.count(node_effort);
    const int choice = std::countr_zero(untried);
    untried &= untried - 1;
    if (level_ < colors) {
      choose_count(level_, choice);
    } else {
      choose_color(level_ - colors, static_cast<Color>(choice));
    }
    if (level_ + 1 == colors + constraints_.pegs) {
      visit(code_);
    } else {
      ++level_;
      untried_[level_] = level_ < colors ? possible_counts(level_) : possible_colors(level_ - colors);
    }
  }
}

}  // namespace mastermind
