#include "mastermind/sampling/meet_in_the_middle.hpp"

#include <algorithm>
#include <bit>

namespace mastermind {
namespace {

/// The effort of writing or reading one suffix, which usually misses the processor's cache.
constexpr std::uint64_t effort_per_suffix = 50;
constexpr std::uint64_t effort_per_look_up = 10;

/// Calls `visit(color)` for each bit of `colors`.
template <typename Visit>
void for_each_color(std::uint32_t colors, const Visit& visit) {
  for (; colors != 0; colors &= colors - 1) visit(std::countr_zero(colors));
}

}  // namespace

MeetInTheMiddle::MeetInTheMiddle(const Constraints& constraints, std::size_t capacity, std::uint64_t seed)
    : Enumerator(capacity, seed),
      places_(constraints.places),
      pegs_(constraints.pegs),
      owed_(static_cast<std::size_t>(pegs_ + 1) * places_.blocks()),
      later_gains_(owed_.size()),
      suffix_sums_(places_.blocks()),
      code_(Code::filled(pegs_, 0)),
      prefix_length_(pegs_) {
  order_pegs(constraints.colors);
  draw_keys();
  const int blocks = places_.blocks();
  for (int level = pegs_ - 1; level > 0; --level) {
    for (int block = 0; block < blocks; ++block) {
      Lanes most{};
      for_each_color(levels_[level].colors, [&](int color) { most |= weights(level, color)[block]; });
      later_gains_[(level - 1) * blocks + block] = later_gains_[level * blocks + block] + most;
    }
  }
  std::copy_n(places_.targets(), blocks, owed(0));
  levels_[0].untried = possible_colors(0);
  suffixes_.add(0, 0);  // the table starts with the empty suffix
}

/// Returns the subset of `colors` that, placed at `peg`, add no more than `room` to any sum.
std::uint32_t MeetInTheMiddle::colors_within(int peg, std::uint32_t colors, const Lanes* room) const {
  for_each_color(colors, [&](int color) {
    Lanes excess{};
    for (int block = 0; block < places_.blocks(); ++block) {
      excess |= lane_excess(places_.weights(color, peg)[block], room[block]);
    }
    colors ^= static_cast<std::uint32_t>(!all_zero(excess)) << color;
  });
  return colors;
}

void MeetInTheMiddle::order_pegs(int colors) {
  for (int peg = 0; peg < pegs_; ++peg) {
    levels_[peg] = {.peg = peg, .colors = colors_within(peg, (1U << colors) - 1, places_.targets())};
  }
  std::stable_sort(levels_.begin(), levels_.begin() + pegs_,
                   [](const Level& a, const Level& b) { return std::popcount(a.colors) < std::popcount(b.colors); });
}

void MeetInTheMiddle::draw_keys() {
  Random random(0);
  for (int sum = 0; sum < places_.blocks() * lane_count; ++sum) {
    const std::uint64_t factor = random.next();
    const auto key_of = [&](const Lanes* sums) { return factor * sums[sum / lane_count][sum % lane_count]; };
    levels_[0].key_owed += key_of(places_.targets());
    for (int level = 0; level < pegs_; ++level) {
      for_each_color(levels_[level].colors,
                     [&](int color) { levels_[level].keys[color] += key_of(weights(level, color)); });
    }
  }
}

/// Returns the colours for this level that overshoot no sum, and leave every target within reach.
std::uint32_t MeetInTheMiddle::possible_colors(int level) {
  const int blocks = places_.blocks();
  std::uint32_t colors = colors_within(levels_[level].peg, levels_[level].colors, owed(level));
  for (int block = 0; block < blocks; ++block) {
    const Lanes least = lane_excess(owed(level)[block], later_gains_[level * blocks + block]);
    if (all_zero(least)) continue;
    for_each_color(colors, [&](int color) {
      colors ^= static_cast<std::uint32_t>(!all_zero(lane_excess(least, weights(level, color)[block]))) << color;
    });
  }
  return colors;
}

void MeetInTheMiddle::choose(int level, int color) {
  code_[levels_[level].peg] = static_cast<Color>(color);
  levels_[level + 1].key_owed = levels_[level].key_owed - levels_[level].keys[color];
  for (int block = 0; block < places_.blocks(); ++block) {
    owed(level + 1)[block] = owed(level)[block] - weights(level, color)[block];
  }
}

/// Writes `suffix` into `code_` and its sums into `suffix_sums_`, and returns the key of those sums.
std::uint64_t MeetInTheMiddle::write_suffix(SuffixTable::Suffix suffix) {
  std::fill(suffix_sums_.begin(), suffix_sums_.end(), Lanes{});
  std::uint64_t key = 0;
  for (int level = prefix_length_; level < pegs_; ++level, suffix >>= SuffixTable::color_bits) {
    const Color color = code_[levels_[level].peg] = suffix % (1U << SuffixTable::color_bits);
    key += levels_[level].keys[color];
    for (int block = 0; block < places_.blocks(); ++block) suffix_sums_[block] += weights(level, color)[block];
  }
  return key;
}

/// Drops each colour of the prefix's second-to-last peg that leads to no suffix. Memory latency dominates this search,
/// and making all these look-ups together lets the processor overlap them.
void MeetInTheMiddle::sift_last_two(Meter& meter) {
  Level& before = levels_[prefix_length_ - 2];
  const Level& last = levels_[prefix_length_ - 1];
  const std::uint32_t colors = colors_within(last.peg, last.colors, owed(prefix_length_ - 2));
  meter.count(effort_per_look_up * std::popcount(before.untried) * std::popcount(colors));
  for_each_color(before.untried, [&](int first) {
    const std::uint64_t key = before.key_owed - before.keys[first];
    std::uint32_t possible = 0;
    for_each_color(colors, [&](int second) {
      possible |= static_cast<std::uint32_t>(suffixes_.may_hold(key - last.keys[second]));
    });
    before.untried ^= (possible ^ 1U) << first;
  });
}

/// Tries each colour of the prefix's last peg, and visits the suffixes that complete it. Keys may collide, so the sums
/// themselves are compared.
void MeetInTheMiddle::try_suffixes(Meter& meter) {
  const Level& last = levels_[prefix_length_ - 1];
  std::uint32_t possible = 0;
  for_each_color(last.untried, [&](int color) {
    possible |= static_cast<std::uint32_t>(suffixes_.may_hold(last.key_owed - last.keys[color])) << color;
  });
  for_each_color(possible, [&](int color) {
    choose(prefix_length_ - 1, color);
    suffixes_.for_each(levels_[prefix_length_].key_owed, [&](SuffixTable::Suffix suffix) {
      meter.count(effort_per_suffix + 4 * suffix_sums_.size());
      write_suffix(suffix);
      const auto is_same = [](Lanes a, Lanes b) { return all_zero(a ^ b); };
      if (std::equal(suffix_sums_.begin(), suffix_sums_.end(), owed(prefix_length_), is_same)) visit(code_);
    });
  });
}

void MeetInTheMiddle::backtrack(Meter& meter) {
  std::uint32_t& untried = levels_[level_].untried;
  if (level_ + 1 == prefix_length_) try_suffixes(meter);
  if (level_ + 1 == prefix_length_ || untried == 0) {
    --level_;
    return;
  }
  choose(level_, std::countr_zero(untried));
  untried &= untried - 1;
  ++level_;
  levels_[level_].untried = possible_colors(level_);
  if (level_ + 2 == prefix_length_) sift_last_two(meter);
  meter.count((4 + 2 * suffix_sums_.size()) * std::popcount(levels_[level_].colors));
}

/// Returns an upper bound on the number of suffixes if they were one peg longer.
std::size_t MeetInTheMiddle::longer_suffixes() const {
  return suffixes_.size() * std::popcount(levels_[prefix_length_ - 1].colors);
}

bool MeetInTheMiddle::is_time_to_lengthen() const {
  const bool has_room = can_lengthen_ && pegs_ - prefix_length_ < std::min(pegs_ / 2, SuffixTable::most_pegs);
  // A peg may move from the prefix to the suffix only while backtracking is above it, or codes would be missed or
  // repeated.
  return has_room && level_ + 1 < prefix_length_ && backtracked_ > longer_suffixes() * effort_per_suffix;
}

/// Takes one step in building the longer table: prepends each possible colour to the next suffix of the current one.
void MeetInTheMiddle::lengthen(Meter& meter) {
  const Level& level = levels_[prefix_length_ - 1];
  const SuffixTable::Suffix suffix = suffixes_[lengthened_++];
  const std::uint64_t key = write_suffix(suffix);
  for_each_color(level.colors, [&](int color) {
    meter.count(effort_per_suffix + suffix_sums_.size());
    Lanes excess{};
    for (int block = 0; block < places_.blocks(); ++block) {
      excess |= lane_excess(suffix_sums_[block] + weights(prefix_length_ - 1, color)[block], places_.targets()[block]);
    }
    if (!all_zero(excess)) return;
    can_lengthen_ = longer_->size() < SuffixTable::most_suffixes;
    if (can_lengthen_) longer_->add(key + level.keys[color], suffix << SuffixTable::color_bits | color);
  });
  if (can_lengthen_ && lengthened_ < suffixes_.size()) return;
  if (can_lengthen_) {
    suffixes_ = std::move(*longer_);
    --prefix_length_;
  }
  longer_.reset();
  lengthened_ = 0;
}

void MeetInTheMiddle::advance(Meter meter) {
  while (!finished() && meter.lasts()) {
    if (longer_) {
      lengthen(meter);
    } else if (is_time_to_lengthen()) {
      longer_.emplace(std::min(longer_suffixes(), SuffixTable::most_suffixes));
    } else {
      const std::uint64_t before = meter.spent();
      backtrack(meter);
      backtracked_ += meter.spent() - before;
    }
  }
}

}  // namespace mastermind
