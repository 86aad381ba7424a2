#include "mastermind/sampling/annealer.hpp"

#include <algorithm>
#include <utility>

namespace mastermind {
namespace {

constexpr int steps_per_sweep = 64;
constexpr int stages_before_restart = 32;
constexpr std::size_t near_misses_kept = 512;

/// Cooling ends once fewer than one step in this many changes the code, since a colder walk would hardly move.
constexpr int steps_per_move = 24;

/// The first level accepts every step, so it samples uniformly. This many hits there give a reliable count by
/// themselves.
constexpr int hits_for_plain_sampling = 100;

/// The largest relative standard error allowed in an estimate. A few descents may agree by chance, so the limit starts
/// lower and grows with their number.
constexpr double most_standard_error = 0.16;
constexpr double standard_error_per_descent = 0.012;
constexpr std::size_t fewest_descents = 6;

/// Maps the lowest 16 of `bits` to a number below `bound`.
int scaled_bits(std::uint64_t bits, int bound) { return static_cast<int>((bits & 0xFFFF) * bound >> 16); }

/// Returns the error that a change would leave: the distance of each total from its target in `sums`, added up.
/// `change(block)` gives the amounts to add to one block of `totals`.
template <typename Change>
int error_after(const CountConstraints& sums, const std::vector<Lanes>& totals, const Change& change) {
  int error = 0;
  for (int block = 0; block < sums.blocks(); ++block) {
    const Lanes total = totals[block] + change(block);
    const Lanes target = sums.targets()[block];
    error += lane_sum(lane_max(total, target) - lane_min(total, target));
  }
  return error;
}

template <typename Change>
void add_to_totals(std::vector<Lanes>& totals, const Change& change) {
  for (std::size_t block = 0; block < totals.size(); ++block) totals[block] += change(block);
}

auto weight_change(const Lanes* gained, const Lanes* lost) {
  return [=](std::size_t block) { return gained[block] - lost[block]; };
}

}  // namespace

Annealer::Annealer(const Constraints& constraints, std::size_t capacity, std::uint64_t seed)
    : constraints_(constraints), capacity_(capacity), random_(seed), code_(Code::filled(constraints.pegs, 0)) {
  restart();
}

void Annealer::restart() {
  counts_ = {};
  places_.totals.assign(constraints_.places.blocks(), Lanes{});
  copies_.totals.assign(constraints_.copies.blocks(), Lanes{});
  for (int peg = 0; peg < constraints_.pegs; ++peg) {
    const Color color = code_[peg] = static_cast<Color>(random_.below(constraints_.colors));
    add_to_totals(places_.totals, [&](std::size_t block) { return constraints_.places.weights(color, peg)[block]; });
    const Lanes* copy = constraints_.copies.weights(color, counts_[color]++);
    add_to_totals(copies_.totals, [&](std::size_t block) { return copy[block]; });
  }
  const auto no_change = [](std::size_t /*block*/) { return Lanes{}; };
  places_.error = error_after(constraints_.places, places_.totals, no_change);
  copies_.error = error_after(constraints_.copies, copies_.totals, no_change);
  history_.push_back(levels_);
  ++restarts_;
  cold_stages_ = 0;
  cool_to(0);
}

void Annealer::cool_to(std::size_t level) {
  level_ = level;
  std::uint64_t per_unit = std::uint64_t{1} << 32;
  for (std::size_t colder = 0; colder < level; ++colder) per_unit -= per_unit / 8;
  odds_[0] = UINT32_MAX;
  for (std::size_t rise = 1; rise < odds_.size(); ++rise) odds_[rise] = odds_[rise - 1] * per_unit >> 32;
  // Each descent is slower than the last: quick ones find easy codes early, and slow ones find hard codes and count
  // better.
  sweeps_left_ = 8 * (restarts_ + 1);
}

void Annealer::end_stage() {
  const Level& seen = levels_[level_];
  const bool lively = seen.moves * steps_per_move > seen.sweeps * steps_per_sweep;
  if (lively && seen.hits * 4 < seen.sweeps && level_ + 1 < levels_.size()) {
    cool_to(level_ + 1);
  } else if (++cold_stages_ < stages_before_restart) {
    cool_to(level_);
  } else {
    restart();
  }
}

bool Annealer::accepts(int rise, std::uint64_t bits) const {
  return bits >> 32 <= odds_[std::clamp(rise, 0, static_cast<int>(odds_.size()) - 1)];
}

bool Annealer::try_swap(std::uint64_t bits) {
  const CountConstraints& places = constraints_.places;
  const int a = scaled_bits(bits, constraints_.pegs);
  const int b = scaled_bits(bits >> 16, constraints_.pegs);
  const auto at_a = weight_change(places.weights(code_[b], a), places.weights(code_[a], a));
  const auto at_b = weight_change(places.weights(code_[a], b), places.weights(code_[b], b));
  const auto change = [&](std::size_t block) { return at_a(block) + at_b(block); };
  const int error = error_after(places, places_.totals, change);
  if (code_[a] == code_[b] || !accepts(error - places_.error, bits)) return false;
  add_to_totals(places_.totals, change);
  places_.error = error;
  std::swap(code_[a], code_[b]);
  return true;
}

bool Annealer::try_recolor(std::uint64_t bits) {
  const CountConstraints& places = constraints_.places;
  const CountConstraints& copies = constraints_.copies;
  const int peg = scaled_bits(bits, constraints_.pegs);
  const Color from = code_[peg];
  const int to = scaled_bits(bits >> 16, constraints_.colors);
  if (to == from) return false;
  const auto in_places = weight_change(places.weights(to, peg), places.weights(from, peg));
  const auto in_copies = weight_change(copies.weights(to, counts_[to]), copies.weights(from, counts_[from] - 1));
  const int place_error = error_after(places, places_.totals, in_places);
  const int copy_error = error_after(copies, copies_.totals, in_copies);
  if (!accepts(place_error + copy_error - places_.error - copies_.error, bits)) return false;
  add_to_totals(places_.totals, in_places);
  add_to_totals(copies_.totals, in_copies);
  places_.error = place_error;
  copies_.error = copy_error;
  --counts_[from];
  ++counts_[to];
  code_[peg] = static_cast<Color>(to);
  return true;
}

void Annealer::sweep() {
  // This uses Marsaglia's xorshift, because a call to Random would take a large share of each step.
  auto draw = [bits = random_.next() | 1]() mutable {
    bits ^= bits << 13;
    bits ^= bits >> 7;
    return bits ^= bits << 17;
  };
  int moves = 0;
  // Three steps in four are swaps, because a game fixes the colours first, and recolouring is then seldom accepted.
  for (int step = 0; step < steps_per_sweep; ++step) {
    moves += static_cast<int>(step % 4 == 0 ? try_recolor(draw()) : try_swap(draw()));
  }
  levels_[level_].moves += moves;
}

void Annealer::observe() {
  const std::size_t error = places_.error + copies_.error;
  while (discounts_.size() <= error) discounts_.push_back(discounts_.back() * 7 / 8);
  Level& seen = levels_[level_];
  ++seen.sweeps;
  seen.next_weight += discounts_[error];
  if (error == 0) {
    ++seen.hits;
    if (codes_.size() < capacity_ && seen_.insert(code_).second) codes_.push_back(code_);
  } else if (cold_stages_ > 0 && sweeps_left_ % (restarts_ + 1) == 0) {
    if (near_misses_.size() < near_misses_kept) {
      near_misses_.push_back(code_);
    } else if (const std::size_t slot = random_.below(4 * near_misses_kept); slot < near_misses_kept) {
      near_misses_[slot] = code_;  // replacing only one time in four keeps codes from several descents
    }
  }
}

void Annealer::advance(Meter meter) {
  const Effort sweep_effort = steps_per_sweep * (12 + 5 * constraints_.copies.blocks());
  while (meter.lasts()) {
    meter.count(sweep_effort);
    sweep();
    observe();
    if (--sweeps_left_ == 0) end_stage();
  }
}

double Annealer::estimate() const { return estimate_from(levels_); }

double Annealer::estimate_from(const Levels& levels) const {
  // If the weights of all codes at a level add up to W, a sweep ends on any given error-free code with probability 1/W.
  double weight = 1;
  for (int peg = 0; peg < constraints_.pegs; ++peg) weight *= constraints_.colors;
  double hits = 0;
  double hits_per_code = 0;
  for (const Level& level : levels) {
    if (level.sweeps == 0 || weight == 0) break;
    const auto sweeps = static_cast<double>(level.sweeps);
    hits += static_cast<double>(level.hits);
    hits_per_code += sweeps / weight;
    weight *= level.next_weight / sweeps;
  }
  return hits == 0 ? 0 : hits / hits_per_code;
}

/// Returns what the estimate would be if this descent had not been made.
double Annealer::estimate_without(std::size_t descent) const {
  const Levels& before = history_[descent];
  const Levels& after = descent + 1 < history_.size() ? history_[descent + 1] : levels_;
  Levels rest = levels_;
  for (std::size_t level = 0; level < rest.size(); ++level) {
    rest[level].sweeps -= after[level].sweeps - before[level].sweeps;
    rest[level].hits -= after[level].hits - before[level].hits;
    rest[level].next_weight -= after[level].next_weight - before[level].next_weight;
  }
  return estimate_from(rest);
}

bool Annealer::is_settled() const {
  if (levels_[0].hits >= hits_for_plain_sampling) return true;
  const double whole = estimate();
  if (whole == 0 || history_.size() < fewest_descents) return false;
  // This is the jackknife: descents are independent, so the squared changes from omitting each add up to the variance.
  double variance = 0;
  for (std::size_t descent = 0; descent < history_.size(); ++descent) {
    const double rest = estimate_without(descent);
    if (rest == 0) return false;
    const double change = std::max(rest / whole, whole / rest) - 1;
    variance += change * change;
  }
  const double limit = std::min(most_standard_error, standard_error_per_descent * static_cast<double>(history_.size()));
  return variance <= limit * limit;
}

}  // namespace mastermind
