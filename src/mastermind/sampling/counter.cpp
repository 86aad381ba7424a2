#include "mastermind/sampling/counter.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

#include "mastermind/sampling/constraints.hpp"

namespace mastermind {
namespace {

constexpr Effort effort_per_kind = 30;
constexpr Effort effort_per_state = 120;
constexpr Effort effort_per_merge = 35;

/// The counter gives up once a layer has more than `budget / budget_per_state` states, as it would not finish in time.
constexpr Effort budget_per_state = 1500;
/// A limit on the states of one layer, which keeps memory to about 30 MB.
constexpr Effort most_states = 150'000;

using KindId = std::uint16_t;

/// Describes what a colour can still add to the sums, given the pegs that it already has. Two colours of the same kind
/// are interchangeable from then on, as are for example all the colours that no row mentions.
struct ColorKind {
  Lanes places;      ///< What the colour adds to the `places` sums if it takes the next peg.
  Lanes copies;      ///< What the colour adds to the `copies` sums if it takes the next peg.
  KindId if_taken;   ///< The colour's next kind if it takes the peg.
  KindId if_passed;  ///< The colour's next kind if another colour takes the peg.

  bool operator==(const ColorKind& other) const {
    return if_taken == other.if_taken && if_passed == other.if_passed &&
           all_zero((places ^ other.places) | (copies ^ other.copies));
  }
};

/// A state of the dynamic program: everything about a prefix of a code that affects how it can be completed.
struct State {
  Lanes places_owed;  ///< What the `places` sums still lack to reach their targets.
  Lanes copies_owed;
  /// The kind of every colour, sorted. Two spare entries pad the array to whole words for `hash`.
  std::array<KindId, max_colors + 2> kinds;
  double prefixes;  ///< The number of prefixes that lead to this state.

  static constexpr std::size_t key_size = 2 * sizeof(Lanes) + sizeof(kinds);

  [[nodiscard]] bool is_like(const State& other) const {
    return all_zero((places_owed ^ other.places_owed) | (copies_owed ^ other.copies_owed)) && kinds == other.kinds;
  }

  [[nodiscard]] std::uint64_t hash() const {
    std::array<std::uint64_t, key_size / 8> words;
    std::memcpy(words.data(), this, key_size);
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words) hash = (std::rotl(hash, 29) ^ word) * 0x9E3779B97F4A7C15;
    return hash >> 32;
  }
};

/// A hash set of the states reached after a given number of pegs, kept in the order of insertion.
class Layer {
 public:
  [[nodiscard]] const std::vector<State>& states() const { return states_; }

  void clear() {
    states_.clear();
    std::fill(slots_.begin(), slots_.end(), 0);
  }

  void merge(const State& state) {
    if (2 * states_.size() >= slots_.size()) {
      slots_.assign(4 * slots_.size(), 0);
      for (std::uint32_t index = 0; index < states_.size(); ++index) slot_of(states_[index]) = index + 1;
    }
    if (std::uint32_t& slot = slot_of(state); slot != 0) {
      states_[slot - 1].prefixes += state.prefixes;
    } else {
      states_.push_back(state);
      slot = static_cast<std::uint32_t>(states_.size());
    }
  }

 private:
  std::uint32_t& slot_of(const State& state) {
    for (std::size_t at = state.hash();; ++at) {
      std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == 0 || states_[slot - 1].is_like(state)) return slot;
    }
  }

  std::vector<State> states_;
  /// Each slot holds an index in `states_` plus one, or 0 if it is empty.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(64);
};

/// The precomputed data for filling one peg.
struct Step {
  std::vector<ColorKind> kinds;
  Lanes places_reach{};  ///< The most that the later pegs can add to each sum.
  Lanes copies_reach{};
};

/// The counter handles one block of sums at most. Under `placed` there may be no `copies` sums, hence the test.
Lanes weights_of(const CountConstraints& sums, int color, int index) {
  return sums.empty() ? Lanes{} : *sums.weights(color, index);
}
Lanes targets_of(const CountConstraints& sums) { return sums.empty() ? Lanes{} : *sums.targets(); }

/// Orders the pegs so that those where the rows mention the same colour are adjacent. Once they are filled, that colour
/// becomes interchangeable with others, and states merge.
std::vector<int> pegs_in_order(const Constraints& constraints) {
  std::array<std::uint32_t, max_pegs> named{};
  for (int peg = 0; peg < constraints.pegs; ++peg) {
    for (int color = 0; color < constraints.colors; ++color) {
      named[peg] = 2 * named[peg] + (all_zero(weights_of(constraints.places, color, peg)) ? 0 : 1);
    }
  }
  std::vector<int> pegs(constraints.pegs);
  std::iota(pegs.begin(), pegs.end(), 0);
  std::sort(pegs.begin(), pegs.end(), [&](int a, int b) { return std::pair(named[b], a) < std::pair(named[a], b); });
  return pegs;
}

class Counter {
 public:
  /// Sums whose lane is 1 in `open_places` or `open_copies` are allowed to end short of their targets.
  Counter(const Constraints& constraints, Lanes open_places, Lanes open_copies)
      : colors_(constraints.colors), steps_(constraints.pegs) {
    const std::vector<int> pegs = pegs_in_order(constraints);
    Lanes places_reach = open_places * max_pegs;
    Lanes copies_reach = open_copies * max_pegs;
    KindTable kind_ids{};
    for (int filled = constraints.pegs - 1; filled >= 0; --filled) {
      Step& step =
          steps_[filled] = {kinds_before(constraints, pegs[filled], filled, kind_ids), places_reach, copies_reach};
      for (const ColorKind& kind : step.kinds) {
        places_reach = lane_max(places_reach, step.places_reach + kind.places);
        copies_reach = lane_max(copies_reach, step.copies_reach + kind.copies);
      }
      copies_reach = lane_min(copies_reach, in_every_lane(max_pegs));
    }
    start_ = {targets_of(constraints.places), targets_of(constraints.copies), {}, 1};
    for (int color = 0; color < colors_; ++color) start_.kinds[color] = kind_ids[color][0];
    std::sort(start_.kinds.begin(), start_.kinds.begin() + colors_);
  }

  /// Returns the final states, which represent the complete codes that fit.
  [[nodiscard]] Counted<std::vector<State>> run(const Work& work, Effort budget) const {
    const auto widest = static_cast<std::size_t>(std::clamp<Effort>(budget / budget_per_state, 1, most_states));
    Meter meter(budget, work);
    meter.count(effort_per_kind * colors_ * steps_.size() * steps_.size() / 2);
    Layer layer;
    Layer next;
    layer.merge(start_);
    for (const Step& step : steps_) {
      for (const State& state : layer.states()) {
        if (!meter.lasts() || next.states().size() > widest) return {std::nullopt, static_cast<Effort>(meter.spent())};
        fill_peg(step, state, next, meter);
      }
      std::swap(layer, next);
      next.clear();
    }
    return {layer.states(), static_cast<Effort>(meter.spent())};
  }

 private:
  /// A table of kinds, indexed by colour, then by the number of pegs that the colour already has.
  using KindTable = std::array<std::array<KindId, max_pegs + 1>, max_colors>;

  /// Returns the kinds that exist when `filled` pegs are filled and `peg` is next. On entry `ids` holds the kinds after
  /// that peg; on return it holds those before it.
  static std::vector<ColorKind> kinds_before(const Constraints& constraints, int peg, int filled, KindTable& ids) {
    std::vector<ColorKind> kinds;
    for (int color = 0; color < constraints.colors; ++color) {
      for (int copies = 0; copies <= filled; ++copies) {
        const ColorKind kind{weights_of(constraints.places, color, peg), weights_of(constraints.copies, color, copies),
                             ids[color][copies + 1], ids[color][copies]};
        const auto known = std::find(kinds.begin(), kinds.end(), kind);
        ids[color][copies] = static_cast<KindId>(known - kinds.begin());
        if (known == kinds.end()) kinds.push_back(kind);
      }
    }
    return kinds;
  }

  /// Adds to `next` the state reached by giving the peg to each kind of colour.
  void fill_peg(const Step& step, const State& state, Layer& next, Meter& meter) const {
    meter.count(effort_per_state);
    State passed = state;
    for (int color = 0; color < colors_; ++color) passed.kinds[color] = step.kinds[state.kinds[color]].if_passed;
    std::sort(passed.kinds.begin(), passed.kinds.begin() + colors_);
    for (int first = 0, end = 1; first < colors_; first = end++) {
      while (end < colors_ && state.kinds[end] == state.kinds[first]) ++end;
      const ColorKind& kind = step.kinds[state.kinds[first]];
      // A sum that overshoots its target wraps round to a large debt, which the test below rejects.
      State child{state.places_owed - kind.places, state.copies_owed - kind.copies, passed.kinds,
                  state.prefixes * (end - first)};
      if (!all_zero(lane_excess(child.places_owed, step.places_reach) |
                    lane_excess(child.copies_owed, step.copies_reach))) {
        continue;
      }
      replace_kind(child, kind.if_passed, kind.if_taken);
      meter.count(effort_per_merge);
      next.merge(child);
    }
  }

  /// Replaces one colour's kind, and keeps the kinds sorted.
  void replace_kind(State& state, KindId from, KindId to) const {
    auto& kinds = state.kinds;
    auto at = std::find(kinds.begin(), kinds.end(), from) - kinds.begin();
    for (; at + 1 < colors_ && kinds[at + 1] < to; ++at) kinds[at] = kinds[at + 1];
    for (; at > 0 && kinds[at - 1] > to; --at) kinds[at] = kinds[at - 1];
    kinds[at] = to;
  }

  int colors_;
  std::vector<Step> steps_;
  State start_{};
};

bool fits_one_vector(const Constraints& constraints) {
  return constraints.places.size() <= lane_count && constraints.copies.size() <= lane_count;
}

}  // namespace

Counted<double> count_exactly(const Rules& rules, std::span<const Row> rows, const Work& work, Effort budget) {
  if (plainly_contradictory(rules, rows)) return {0};
  const Constraints constraints(rules, rows);
  if (!fits_one_vector(constraints)) return {};
  const auto [ends, effort] = Counter(constraints, Lanes{}, Lanes{}).run(work, budget);
  if (!ends) return {std::nullopt, effort};
  return {ends->empty() ? 0 : ends->front().prefixes, effort};
}

Counted<CodesByAnswer> count_by_answer(const Rules& rules, std::span<const Row> rows, const Code& guess,
                                       const Work& work, Effort budget) {
  if (rules.feedback == FeedbackRule::positions) return {};
  if (plainly_contradictory(rules, rows)) return {CodesByAnswer{}};
  // The guess is added as a winning row whose sums may fall short. The shortfall of each final state gives the answer.
  std::vector<Row> with_guess(rows.begin(), rows.end());
  with_guess.push_back({guess, {.exact = rules.pegs}});
  const Constraints constraints(rules, with_guess);
  if (!fits_one_vector(constraints)) return {};
  const bool counts_present = rules.feedback != FeedbackRule::placed;
  Lanes open_places{};
  Lanes open_copies{};
  open_places[constraints.places.size() - 1] = 1;
  if (counts_present) open_copies[constraints.copies.size() - 1] = 1;
  const auto [ends, effort] = Counter(constraints, open_places, open_copies).run(work, budget);
  if (!ends) return {std::nullopt, effort};
  CodesByAnswer codes;
  for (const State& end : *ends) {
    const int exact = rules.pegs - lane_sum(end.places_owed);
    const int present = counts_present ? rules.pegs - lane_sum(end.copies_owed) : exact;
    codes[{exact, present - exact}] = end.prefixes;
  }
  return {std::move(codes), effort};
}

}  // namespace mastermind
