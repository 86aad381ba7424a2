#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mastermind/puzzle/notes.hpp"

namespace mastermind {

/// One rule of inference, small enough to state in a sentence. Each count of pegs gives two: `*_found` says that all
/// the pegs that it counts are known, so there are no others, and `*_needed` that every peg that could still count must
/// do so.
struct Argument {
  /// The kinds run from the simplest to the subtlest.
  enum class Kind : std::uint8_t {
    marks,         ///< Reads the marks of `row`, under `positions`.
    last_color,    ///< Peg `subject` has one colour left.
    last_places,   ///< Colour `subject` has just enough places left.
    placed_found,  ///< Counts the well-placed pegs of `row`.
    placed_needed,
    present_found,  ///< Counts the pegs of `row` that are present.
    present_needed,
    all_placed,      ///< Every copy of colour `subject` has a known place.
    length_found,    ///< Counts all the pegs of the code.
    none_misplaced,  ///< Colour `subject` of `row` is well placed if it is present.
    few_places,      ///< Colour `subject` has no more copies than places left.
    length_needed,
    missing_found,  ///< Counts the pegs of the code that `row` lacks.
    missing_needed,
    placed_compared,   ///< `row` beats row `subject` by as many well-placed pegs as the notes allow.
    present_compared,  ///< `row` beats row `subject` by as many present pegs as the notes allow.
    supposition        ///< A proof by contradiction. Only `derive_steps` makes these.
  };

  Kind kind = Kind::marks;
  int row = -1;  ///< The index of the row that the argument uses, or -1 if it uses none.
  int subject = 0;

  [[nodiscard]] bool compares() const { return kind == Kind::placed_compared || kind == Kind::present_compared; }
};

/// How many rows an argument may look at.
enum class Scope : std::uint8_t { one_row, two_rows };

/// Draws conclusions from rows as a person does. It keeps references to the rules and the rows.
class ClueReasoner {
 public:
  ClueReasoner(const Rules& rules, std::span<const Row> rows);

  /// The arguments that apply to these rows, simplest first.
  [[nodiscard]] std::span<const Argument> arguments(Scope scope) const {
    return {arguments_.data(), scope == Scope::one_row ? one_row_arguments_ : arguments_.size()};
  }

  /// Adds to `facts` what the argument proves and the notes do not know yet. Returns false if it finds the notes
  /// contradictory.
  bool conclude(const Argument& argument, const Notes& notes, std::vector<Fact>& facts) const;

  /// Applies the arguments to the notes until none adds anything. Returns false if it finds the notes contradictory.
  bool propagate(Notes& notes, Scope scope) const;

  /// The number of pegs of a row's guess that have this colour.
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
