#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mastermind/kernel/guess_list.hpp"
#include "mastermind/kernel/part_costs.hpp"

namespace mastermind {

/// Groups the guesses into families, for Pruning::families. A family is all the guesses that have the same colours in
/// any order; a 5×8 board has 792. Families are numbered in the order of their lowest guesses. Threads may share this.
///
/// Why the pruning is sound: every guess of a family finds the same number of pegs present in a given secret. So the
/// family divides a set into classes by that number, and a class with p pegs present has at most p + 1 answers. No
/// guess of the family can do better than to split each class evenly among its answers.
class ColorFamilies {
 public:
  /// How many secrets of a set belong to one family. Such secrets fall in the same class for every guess.
  struct FamilyCount {
    std::uint32_t family;
    std::int32_t secrets;
  };

  static double count(const Rules& rules);
  /// Returns whether the feedback rule allows this pruning, and the families are large enough for it to pay.
  static bool suit(const Rules& rules);

  explicit ColorFamilies(const Board& board, StopPoller poller = {});

  [[nodiscard]] const Board& board() const { return *board_; }
  [[nodiscard]] std::size_t count() const { return lowest_.size(); }
  [[nodiscard]] CodeId lowest(std::size_t family) const { return lowest_[family]; }
  /// Returns an array, indexed by family, of the number of pegs that each family has in common with this one.
  [[nodiscard]] const std::uint8_t* present(std::size_t family) const { return &present_[family * count()]; }
  [[nodiscard]] std::vector<FamilyCount> count_by_family(Candidates secrets) const;

  /// Returns all the guesses, grouped by family. Each family is padded to a whole word by repeating its last guess.
  [[nodiscard]] const GuessList& guesses() const { return *guesses_; }
  /// Appends to `words` the indices of the words of `guesses()` that hold this family.
  void add_words(std::size_t family, std::vector<std::uint32_t>& words) const;

 private:
  const Board* board_;
  std::vector<std::uint16_t> family_of_;
  std::vector<CodeId> lowest_;
  std::vector<std::uint8_t> present_;
  std::vector<std::uint32_t> first_word_;  // where each family starts in `guesses_`, followed by the end of the last
  std::optional<GuessList> guesses_;
};

}  // namespace mastermind
