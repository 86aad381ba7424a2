#include "mastermind/puzzle/clue_reasoner.hpp"

#include <algorithm>
#include <bit>

namespace mastermind {

/// Applies one argument to one state of the notes. Each kind of argument has a function, which returns false on a
/// contradiction.
class ClueReasoner::Inference {
 public:
  Inference(const ClueReasoner& reasoner, const Argument& argument, const Notes& notes, std::vector<Fact>& facts)
      : reasoner_(reasoner),
        rules_(reasoner.rules_),
        argument_(argument),
        notes_(notes),
        facts_(facts),
        colors_(static_cast<Color>(rules_.colors())) {}

  bool run() {
    const auto color = static_cast<Color>(argument_.subject);
    switch (argument_.kind) {
      case Kind::marks:
        return marks();
      case Kind::last_color:
        return last_color(argument_.subject);
      case Kind::last_places:
        return last_places(color);
      case Kind::all_placed:
        return all_placed(color);
      case Kind::few_places:
        return few_places(color);
      case Kind::none_misplaced:
        return none_misplaced(color);
      case Kind::placed_found:
        return placed_found();
      case Kind::placed_needed:
        return placed_needed();
      case Kind::present_found:
        return found<&Inference::present>(row().feedback.present());
      case Kind::present_needed:
        return needed<&Inference::present>(row().feedback.present());
      case Kind::length_found:
        return found<&Inference::all>(rules_.pegs);
      case Kind::length_needed:
        return needed<&Inference::all>(rules_.pegs);
      case Kind::missing_found:
        return found<&Inference::missing>(rules_.pegs - row().feedback.present());
      case Kind::missing_needed:
        return needed<&Inference::missing>(rules_.pegs - row().feedback.present());
      case Kind::placed_compared:
        return placed_compared(reasoner_.rows_[argument_.subject]);
      case Kind::present_compared:
        return present_compared(argument_.subject);
      case Kind::supposition:
        break;
    }
    return true;
  }

 private:
  using Kind = Argument::Kind;
  using FactKind = Fact::Kind;
  /// A function that gives what a colour adds to some count, from its number of copies in the code. More copies never
  /// add less.
  using Contribution = int (Inference::*)(Color, int) const;

  [[nodiscard]] const Row& row() const { return reasoner_.rows_[argument_.row]; }

  void state(FactKind kind, Color color, int number) {
    if (!notes_.knows({kind, color, number})) facts_.push_back({kind, color, number});
  }

  [[nodiscard]] int present_in(int row, Color color, int copies) const {
    const int guessed = reasoner_.copies(row, color);
    return rules_.feedback == FeedbackRule::present_each && copies > 0 ? guessed : std::min(copies, guessed);
  }
  [[nodiscard]] int present(Color color, int copies) const { return present_in(argument_.row, color, copies); }
  [[nodiscard]] int missing(Color color, int copies) const { return copies - present(color, copies); }
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static): a Contribution must be a member function
  [[nodiscard]] int all(Color /*color*/, int copies) const { return copies; }

  bool marks() {
    std::array<int, max_colors> marked{};
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      marked[row().guess[peg]] += static_cast<int>(row().feedback.mark(peg) != Mark::none);
    }
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      const Color color = row().guess[peg];
      const Mark mark = row().feedback.mark(peg);
      if (mark == Mark::misplaced) state(FactKind::at_least, color, marked[color]);
      if (mark == Mark::none) state(FactKind::at_most, color, marked[color]);
      state(mark == Mark::exact ? FactKind::is : FactKind::is_not, color, peg);
    }
    return true;
  }

  bool last_color(int peg) {
    const std::uint32_t options = notes_.options(peg);
    if (options == 0) return false;
    if ((options & (options - 1)) == 0) state(FactKind::is, static_cast<Color>(std::countr_zero(options)), peg);
    return true;
  }

  bool last_places(Color color) {
    if (notes_.least(color) == 0) return true;
    const int surplus = notes_.room(color) - notes_.least(color);
    for (int peg = 0; surplus == 0 && peg < rules_.pegs; ++peg) {
      if (notes_.allows(peg, color)) state(FactKind::is, color, peg);
    }
    return surplus >= 0;
  }

  bool all_placed(Color color) {
    const int unplaced = notes_.most(color) - notes_.placed(color);
    for (int peg = 0; unplaced == 0 && peg < rules_.pegs; ++peg) {
      if (!notes_.is_settled(peg)) state(FactKind::is_not, color, peg);
    }
    return unplaced >= 0;
  }

  bool few_places(Color color) {
    state(FactKind::at_most, color, notes_.room(color));
    return true;
  }

  /// In a row with no misplaced peg, either every guessed copy of a colour is well placed, or the code has that colour
  /// nowhere else, since it would make one of them misplaced.
  bool none_misplaced(Color color) {
    const Code& guess = row().guess;
    int open = 0;
    bool elsewhere = false;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      open += static_cast<int>(guess[peg] == color && notes_.allows(peg, color));
      elsewhere = elsewhere || (guess[peg] != color && notes_.has(peg, color));
    }
    const int guessed = reasoner_.copies(argument_.row, color);
    const bool all_present = elsewhere || present(color, notes_.least(color)) == guessed;
    const bool one_is_wrong = open < guessed;
    if (all_present && one_is_wrong) return false;
    if (one_is_wrong && present(color, 1) > open) {
      state(FactKind::at_most, color, 0);
      return true;
    }
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      if (all_present && guess[peg] == color) state(FactKind::is, color, peg);
      if (one_is_wrong && guess[peg] != color) state(FactKind::is_not, color, peg);
    }
    return true;
  }

  bool placed_found() {
    const Code& guess = row().guess;
    int unknown = row().feedback.exact;
    for (int peg = 0; peg < rules_.pegs; ++peg) unknown -= static_cast<int>(notes_.has(peg, guess[peg]));
    for (int peg = 0; unknown == 0 && peg < rules_.pegs; ++peg) {
      if (!notes_.is_settled(peg)) state(FactKind::is_not, guess[peg], peg);
    }
    return unknown >= 0;
  }

  bool placed_needed() {
    const Code& guess = row().guess;
    int surplus = -row().feedback.exact;
    for (int peg = 0; peg < rules_.pegs; ++peg) surplus += static_cast<int>(notes_.allows(peg, guess[peg]));
    for (int peg = 0; surplus == 0 && peg < rules_.pegs; ++peg) {
      if (notes_.allows(peg, guess[peg])) state(FactKind::is, guess[peg], peg);
    }
    return surplus >= 0;
  }

  /// Lowers the upper bounds on copies: no colour can add more to `total` than the known copies of the others leave.
  template <Contribution contribution>
  bool found(int total) {
    for (Color color = 0; color < colors_; ++color) total -= (this->*contribution)(color, notes_.least(color));
    if (total < 0) return false;
    for (Color color = 0; color < colors_; ++color) {
      const int limit = (this->*contribution)(color, notes_.least(color)) + total;
      int most = notes_.most(color);
      if ((this->*contribution)(color, most) <= limit) continue;
      while ((this->*contribution)(color, most) > limit) --most;
      state(FactKind::at_most, color, most);
    }
    return true;
  }

  /// Raises the lower bounds on copies: each colour must add whatever part of `total` the others cannot.
  template <Contribution contribution>
  bool needed(int total) {
    for (Color color = 0; color < colors_; ++color) total -= (this->*contribution)(color, notes_.most(color));
    if (total > 0) return false;
    for (Color color = 0; color < colors_; ++color) {
      const int due = (this->*contribution)(color, notes_.most(color)) + total;
      int least = notes_.least(color);
      if ((this->*contribution)(color, least) >= due) continue;
      while ((this->*contribution)(color, least) < due) ++least;
      state(FactKind::at_least, color, least);
    }
    return true;
  }

  /// Compares two rows' well-placed pegs. If this row gains as many on `other` as the notes allow, then wherever the
  /// guesses differ, this one is right if it can be, and the other is wrong.
  bool placed_compared(const Row& other) {
    const Code& guess = row().guess;
    int surplus = other.feedback.exact - row().feedback.exact;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      if (guess[peg] == other.guess[peg]) continue;
      surplus += static_cast<int>(notes_.allows(peg, guess[peg])) - static_cast<int>(notes_.has(peg, other.guess[peg]));
    }
    for (int peg = 0; surplus == 0 && peg < rules_.pegs; ++peg) {
      if (guess[peg] == other.guess[peg] || notes_.is_settled(peg)) continue;
      if (notes_.allows(peg, guess[peg])) {
        state(FactKind::is, guess[peg], peg);
      } else {
        state(FactKind::is_not, other.guess[peg], peg);
      }
    }
    return surplus >= 0;
  }

  /// Compares two rows' present pegs. If this row gains as many on `other` as the notes allow, each colour has a number
  /// of copies that gives its greatest gain. That gain is monotonic in the number of copies.
  bool present_compared(int other) {
    const auto gain = [&](Color color, int copies) {
      return present(color, copies) - present_in(other, color, copies);
    };
    const auto best = [&](Color color) {
      return std::max(gain(color, notes_.least(color)), gain(color, notes_.most(color)));
    };
    int surplus = reasoner_.rows_[other].feedback.present() - row().feedback.present();
    for (Color color = 0; color < colors_; ++color) surplus += best(color);
    for (Color color = 0; surplus == 0 && color < colors_; ++color) {
      int least = notes_.least(color);
      int most = notes_.most(color);
      while (least < most && gain(color, least) < best(color)) ++least;
      while (least < most && gain(color, most) < best(color)) --most;
      state(FactKind::at_least, color, least);
      state(FactKind::at_most, color, most);
    }
    return surplus >= 0;
  }

  const ClueReasoner& reasoner_;
  const Rules& rules_;
  const Argument& argument_;
  const Notes& notes_;
  std::vector<Fact>& facts_;
  Color colors_;
};

ClueReasoner::ClueReasoner(const Rules& rules, std::span<const Row> rows)
    : rules_(rules), rows_(rows), copies_(rows.size()) {
  const int count = static_cast<int>(rows.size());
  for (int row = 0; row < count; ++row) {
    for (const Color color : rows[row].guess) ++copies_[row][color];
  }
  list_one_row_arguments();
  one_row_arguments_ = arguments_.size();
  for (int row = 0; row < count && rules.feedback != FeedbackRule::positions; ++row) {
    for (int other = 0; other < count; ++other) {
      if (other == row) continue;
      if (rules.feedback != FeedbackRule::placed) arguments_.push_back({Argument::Kind::present_compared, row, other});
      arguments_.push_back({Argument::Kind::placed_compared, row, other});
    }
  }
}

void ClueReasoner::list_one_row_arguments() {
  using enum Argument::Kind;
  const int count = static_cast<int>(rows_.size());
  const bool marked = rules_.feedback == FeedbackRule::positions;
  const bool tells_of_colors = rules_.feedback != FeedbackRule::placed;
  const auto each = [&](Argument::Kind kind, int subjects) {
    for (int subject = 0; subject < subjects; ++subject) arguments_.push_back({kind, -1, subject});
  };
  const auto each_row = [&](Argument::Kind kind) {
    for (int row = 0; row < count && marked == (kind == marks); ++row) arguments_.push_back({kind, row});
  };
  each_row(marks);
  each(last_color, rules_.pegs);
  each(last_places, rules_.colors());
  if (tells_of_colors) {
    for (const auto kind : {present_found, present_needed}) each_row(kind);
  }
  for (const auto kind : {placed_found, placed_needed}) each_row(kind);
  each(all_placed, rules_.colors());
  each(length_found, 1);
  for (int row = 0; row < count && !marked && tells_of_colors; ++row) {
    for (Color color = 0; color < rules_.colors() && rows_[row].feedback.misplaced == 0; ++color) {
      if (copies(row, color) > 0) arguments_.push_back({none_misplaced, row, color});
    }
  }
  each(few_places, rules_.colors());
  each(length_needed, 1);
  // Under `present-each` the count says nothing of how many pegs of the code were found.
  if (tells_of_colors && rules_.feedback != FeedbackRule::present_each) {
    for (const auto kind : {missing_found, missing_needed}) each_row(kind);
  }
}

bool ClueReasoner::conclude(const Argument& argument, const Notes& notes, std::vector<Fact>& facts) const {
  return Inference(*this, argument, notes, facts).run();
}

bool ClueReasoner::propagate(Notes& notes, Scope scope) const {
  const std::span<const Argument> all = arguments(scope);
  std::vector<Fact> facts;
  for (std::size_t next = 0, idle = 0; idle < all.size(); next = next + 1 < all.size() ? next + 1 : 0) {
    facts.clear();
    if (!conclude(all[next], notes, facts)) return false;
    notes.learn(facts);
    idle = facts.empty() ? idle + 1 : 0;
  }
  return true;
}

}  // namespace mastermind
