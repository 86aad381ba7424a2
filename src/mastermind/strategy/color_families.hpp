#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mastermind/kernel/guess_list.hpp"
#include "mastermind/kernel/part_costs.hpp"

namespace mastermind {

/// Pruning::families. The guesses that have the same colours, in any order, are a family: 5×8 has 792. They are
/// numbered in the order of their lowest guesses.
///
/// Why it is sound: all the guesses of a family find the same number of pegs present in a secret, so they split a set
/// into the same classes, and p pegs present go with p + 1 answers at most. None of them does better than to cut each
/// class evenly into so many parts. Threads may share it.
class ColorFamilies {
 public:
  /// The secrets of a set that are of one family. They always fall in the same class.
  struct FamilyCount {
    std::uint32_t family;
    std::int32_t secrets;
  };

  static double count(const Rules& rules);
  /// Whether the rule holds, and families are large enough to be worth it.
  static bool suit(const Rules& rules);

  explicit ColorFamilies(const Board& board, Lookout lookout = {});

  [[nodiscard]] const Board& board() const { return *board_; }
  [[nodiscard]] std::size_t count() const { return lowest_.size(); }
  [[nodiscard]] CodeId lowest(std::size_t family) const { return lowest_[family]; }
  /// The pegs that each family finds present in this one.
  [[nodiscard]] const std::uint8_t* present(std::size_t family) const { return &present_[family * count()]; }
  [[nodiscard]] std::vector<FamilyCount> count_by_family(Candidates secrets) const;

  /// By family, each filled up to a whole word with its last guess.
  [[nodiscard]] const GuessList& guesses() const { return *guesses_; }
  /// Appends those of `guesses()` that hold a family.
  void add_words(std::size_t family, std::vector<std::uint32_t>& words) const;

 private:
  const Board* board_;
  std::vector<std::uint16_t> family_of_;
  std::vector<CodeId> lowest_;
  std::vector<std::uint8_t> present_;
  std::vector<std::uint32_t> first_word_;  // of each family in `guesses_`, and one past the last
  std::optional<GuessList> guesses_;
};

}  // namespace mastermind
