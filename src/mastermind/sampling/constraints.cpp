#include "mastermind/sampling/constraints.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

using CopiesOfColors = std::array<int, max_colors>;

/// Under `positions`, all the rows are merged into a fixed number of sums, and this leaves room for them.
constexpr std::size_t sums_for_marks = 4;

CopiesOfColors copies_of_colors(const Code& code) {
  CopiesOfColors copies{};
  for (const Color color : code) ++copies[color];
  return copies;
}

void add_counted_row(Constraints& constraints, FeedbackRule rule, const Row& row) {
  const CopiesOfColors guessed = copies_of_colors(row.guess);
  constraints.places.add(row.feedback.exact, [&](Color color, int peg) { return row.guess[peg] == color ? 1 : 0; });
  if (rule == FeedbackRule::placed) return;
  constraints.copies.add(row.feedback.present(), [&](Color color, int copy) {
    if (rule == FeedbackRule::present_each) return copy == 0 ? guessed[color] : 0;
    return copy < guessed[color] ? 1 : 0;
  });
}

/// A summary of any number of rows under `positions`: which colours each peg must or cannot have, and the fewest and
/// most copies of each colour.
struct MarkedFacts {
  std::array<std::array<bool, max_colors>, max_pegs> placed{};
  std::array<std::array<bool, max_colors>, max_pegs> barred{};
  CopiesOfColors fewest{};
  CopiesOfColors most{};

  explicit MarkedFacts(std::span<const Row> rows) {
    most.fill(max_pegs);
    for (const Row& row : rows) learn(row);
  }

  void learn(const Row& row) {
    CopiesOfColors marked{};
    for (int peg = 0; peg < row.guess.size(); ++peg) {
      const Color color = row.guess[peg];
      const bool exact = row.feedback.mark(peg) == Mark::exact;
      if (row.feedback.mark(peg) != Mark::none) ++marked[color];
      if (exact) placed[peg][color] = true;
      for (int other = 0; other < max_colors; ++other) {
        if ((other == color) != exact) barred[peg][other] = true;
      }
    }
    const CopiesOfColors guessed = copies_of_colors(row.guess);
    for (const Color color : row.guess) {
      fewest[color] = std::max(fewest[color], marked[color]);
      if (marked[color] < guessed[color]) most[color] = std::min(most[color], marked[color]);
    }
  }
};

void add_marked_rows(Constraints& constraints, std::span<const Row> rows) {
  const MarkedFacts facts(rows);
  int placed = 0;
  for (const auto& peg : facts.placed) placed += static_cast<int>(std::count(peg.begin(), peg.end(), true));
  constraints.places.add(0, [&](Color color, int peg) { return facts.barred[peg][color] ? 1 : 0; });
  // This sum is implied by the one above, but it tells a search early that a colour is needed at a later peg.
  constraints.places.add(placed, [&](Color color, int peg) { return facts.placed[peg][color] ? 1 : 0; });
  constraints.copies.add(0, [&](Color color, int copy) { return copy >= facts.most[color] ? 1 : 0; });
  constraints.copies.add(std::accumulate(facts.fewest.begin(), facts.fewest.end(), 0),
                         [&](Color color, int copy) { return copy < facts.fewest[color] ? 1 : 0; });
}

/// Returns whether a row breaks the rule that misplaced marks go to the leftmost pegs of their colour.
bool marks_out_of_order(const Row& row) {
  std::array<bool, max_colors> used_up{};
  for (int peg = 0; peg < row.guess.size(); ++peg) {
    if (row.feedback.mark(peg) == Mark::misplaced && used_up[row.guess[peg]]) return true;
    if (row.feedback.mark(peg) == Mark::none) used_up[row.guess[peg]] = true;
  }
  return false;
}

/// Two guesses that have `shared` pegs in common cannot get very different scores, nor both get high ones.
bool scores_clash(int a, int b, int shared, int pegs) {
  return std::abs(a - b) > pegs - shared || a + b > pegs + shared;
}

bool rows_clash(const Rules& rules, const Row& a, const Row& b) {
  const Feedback shared = score(FeedbackRule::pegs, a.guess, b.guess);
  if (a.guess == b.guess) return a.feedback != b.feedback;
  const bool pegs_pair_off = rules.feedback != FeedbackRule::present_each && rules.feedback != FeedbackRule::placed;
  return scores_clash(a.feedback.exact, b.feedback.exact, shared.exact, rules.pegs) ||
         (pegs_pair_off && scores_clash(a.feedback.present(), b.feedback.present(), shared.present(), rules.pegs));
}

}  // namespace

CountConstraints::CountConstraints(std::size_t count)
    : blocks_(static_cast<int>((count + lane_count - 1) / lane_count)),
      targets_(blocks_),
      weights_(targets_.size() * max_colors * max_pegs) {}

void CountConstraints::add(int target, const std::function<int(Color, int)>& weight) {
  const int block = used_ / lane_count;
  const int lane = used_++ % lane_count;
  // No sum can exceed max_pegs, so any impossible target is stored as max_pegs + 1. That keeps `lane_sum` from
  // overflowing.
  targets_[block][lane] = static_cast<std::uint8_t>(target < 0 || target > max_pegs ? max_pegs + 1 : target);
  for (int item = 0; item < max_colors * max_pegs; ++item) {
    weights_[item * blocks_ + block][lane] =
        static_cast<std::uint8_t>(weight(static_cast<Color>(item / max_pegs), item % max_pegs));
  }
}

Constraints::Constraints(const Rules& rules, std::span<const Row> rows, const std::optional<Assumption>& assumed)
    : pegs(rules.pegs),
      colors(rules.colors()),
      places(rules.feedback == FeedbackRule::positions ? sums_for_marks : rows.size() + (assumed ? 1 : 0)),
      copies(rules.feedback == FeedbackRule::positions ? sums_for_marks : rows.size() + (assumed ? 2 : 1)) {
  if (!rules.may_repeat(Role::secret)) copies.add(0, [](Color /*color*/, int copy) { return copy > 0 ? 1 : 0; });
  if (rules.feedback == FeedbackRule::positions) {
    add_marked_rows(*this, rows);
  } else {
    for (const Row& row : rows) add_counted_row(*this, rules.feedback, row);
  }
  if (!assumed) return;
  CountConstraints& sums = assumed->kind == Assumption::Kind::place ? places : copies;
  sums.add(assumed->holds ? 1 : 0, [&](Color color, int index) {
    return index == assumed->index ? static_cast<int>(assumed->colors >> color & 1U) : 0;
  });
}

bool plainly_contradictory(const Rules& rules, std::span<const Row> rows) {
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Row& row = rows[index];
    if (marks_out_of_order(row)) return true;
    if (rules.feedback == FeedbackRule::placed && row.feedback.misplaced != 0) return true;
    // If all the other pegs are well placed, the last one cannot be misplaced: it has nowhere else to go.
    const bool all_but_one = row.feedback.exact == rules.pegs - 1 && row.feedback.misplaced == 1;
    if (all_but_one && rules.feedback != FeedbackRule::present_each) return true;
    for (const Row& earlier : rows.first(index)) {
      if (rows_clash(rules, earlier, row)) return true;
    }
  }
  if (rules.feedback != FeedbackRule::positions) return false;
  const MarkedFacts facts(rows);
  return std::any_of(facts.barred.begin(), facts.barred.end(), [&](const auto& peg) {
    return std::count(peg.begin(), peg.begin() + rules.colors(), false) == 0;
  });
}

}  // namespace mastermind
