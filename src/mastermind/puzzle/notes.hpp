#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// One elementary fact about a code.
struct Fact {
  enum class Kind : std::uint8_t {
    is,        ///< Peg `number`, from 0, has `color`.
    is_not,    ///< Peg `number` does not have `color`.
    at_least,  ///< `color` appears `number` times or more.
    at_most    ///< `color` appears `number` times or fewer.
  };

  Kind kind = Kind::is;
  Color color = 0;
  int number = 0;

  [[nodiscard]] bool holds_for(const Code& code) const;
  [[nodiscard]] Fact opposite() const;

  friend bool operator==(const Fact&, const Fact&) = default;
};

/// What a person writes down while solving: the colours left for each peg, and how often each colour may appear. Notes
/// make no inference that a worked answer would have to explain, so they may hold a contradiction without noticing it.
class Notes {
 public:
  Notes(int pegs, int colors, bool repeats);
  explicit Notes(const Rules& rules) : Notes(rules.pegs, rules.colors(), rules.may_repeat(Role::secret)) {}

  [[nodiscard]] bool knows(const Fact& fact) const {
    if (fact.kind == Fact::Kind::is) return has(fact.number, fact.color);
    if (fact.kind == Fact::Kind::is_not) return !allows(fact.number, fact.color);
    return fact.kind == Fact::Kind::at_least ? least_[fact.color] >= fact.number : most_[fact.color] <= fact.number;
  }
  void learn(const Fact& fact);
  void learn(std::span<const Fact> facts) {
    for (const Fact& fact : facts) learn(fact);
  }

  /// The colours that a peg may still have, as one bit for each.
  [[nodiscard]] std::uint32_t options(int peg) const { return options_[peg]; }
  [[nodiscard]] bool allows(int peg, Color color) const { return (options_[peg] >> color & 1U) != 0; }
  [[nodiscard]] bool is_settled(int peg) const { return (settled_ >> peg & 1U) != 0; }
  [[nodiscard]] bool has(int peg, Color color) const { return is_settled(peg) && allows(peg, color); }
  [[nodiscard]] int least(Color color) const { return least_[color]; }
  [[nodiscard]] int most(Color color) const { return most_[color]; }
  /// The number of pegs that are known to have this colour.
  [[nodiscard]] int placed(Color color) const { return placed_[color]; }
  /// The number of pegs that may have this colour.
  [[nodiscard]] int room(Color color) const;

  [[nodiscard]] bool is_solved() const { return settled_ + 1 == 1U << pegs_; }
  /// A measure of how much is still unknown. It falls as facts are learnt, and is 0 once the code is solved.
  [[nodiscard]] int uncertainty() const;
  /// Returns the code. The notes must be solved.
  [[nodiscard]] Code code() const;

 private:
  void cross_out(Color color);

  std::array<std::uint32_t, max_pegs> options_{};
  std::array<std::uint8_t, max_colors> least_{};
  std::array<std::uint8_t, max_colors> most_{};
  std::array<std::uint8_t, max_colors> placed_{};
  std::uint32_t settled_ = 0;  // a bit for each peg whose colour is known
  int pegs_;
  int colors_;
  bool repeats_;
};

}  // namespace mastermind
