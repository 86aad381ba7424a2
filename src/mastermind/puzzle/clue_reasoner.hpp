#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mastermind/puzzle/notes.hpp"

namespace mastermind {

/// One way of learning something, small enough to say in a sentence. Each count is used in two ways: its pegs are all
/// `found`, so there are no others, or all that can still count are `needed`.
struct Argument {
  /// From the plainest to the subtlest.
  enum class Kind : std::uint8_t {
    marks,         ///< The marks of `row`, under `positions`.
    last_color,    ///< Peg `subject` has one colour left.
    last_places,   ///< Colour `subject` has just enough places left.
    placed_found,  ///< The well-placed pegs of `row`.
    placed_needed,
    present_found,  ///< The pegs of `row` that are present.
    present_needed,
    all_placed,      ///< Every copy of colour `subject` has its place.
    length_found,    ///< The pegs of the code.
    none_misplaced,  ///< Colour `subject` of `row` is well placed if it is present.
    few_places,      ///< Colour `subject` has no more copies than places left.
    length_needed,
    missing_found,  ///< The pegs of the code that `row` lacks.
    missing_needed,
    placed_compared,   ///< `row` gains all the well-placed pegs that it can on row `subject`.
    present_compared,  ///< The same for the pegs present.
    supposition        ///< Its opposite leads to a contradiction. This one is for `reason`.
  };

  Kind kind = Kind::marks;
  int row = -1;  ///< From 0, if it uses one.
  int subject = 0;

  [[nodiscard]] bool compares() const { return kind == Kind::placed_compared || kind == Kind::present_compared; }
};

/// How many rows an argument may look at.
enum class Scope : std::uint8_t { one_row, two_rows };

/// Draws conclusions from rows as a person does. It keeps references to the rules and the rows.
class ClueReasoner {
 public:
  ClueReasoner(const Rules& rules, std::span<const Row> rows);

  /// Those that suit these rows, plainest first.
  [[nodiscard]] std::span<const Argument> arguments(Scope scope) const {
    return {arguments_.data(), scope == Scope::one_row ? one_row_arguments_ : arguments_.size()};
  }

  /// Adds to `facts` what the argument shows and the notes lack. Returns false if it shows that they are wrong.
  bool conclude(const Argument& argument, const Notes& notes, std::vector<Finding>& facts) const;

  /// Adds to the notes all that arguments can. Returns false if it shows that they are wrong.
  bool propagate(Notes& notes, Scope scope) const;

  /// How often a row's guess has a colour.
  [[nodiscard]] int copies(int row, Color color) const { return copies_[row][color]; }

 private:
  class Inference;

  void list_one_row_arguments();

  const Rules& rules_;
  std::span<const Row> rows_;
  std::vector<std::array<std::uint8_t, max_colors>> copies_;
  std::vector<Argument> arguments_;
  std::size_t one_row_arguments_ = 0;
};

}  // namespace mastermind
