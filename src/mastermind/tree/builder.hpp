#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "mastermind/base/work.hpp"
#include "mastermind/tree/tree.hpp"

namespace mastermind {

/// Builds a tree as a reader walks through a file, and rejects what no format allows: illegal guesses, duplicate
/// branches and too many nodes. The root is open from the start. The offsets into `text` are used to locate errors.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, Rules rules, Work work);

  [[nodiscard]] const Rules& rules() const { return rules_; }

  /// Opens a child of the current node, as its branch for `answer`.
  void open(const Feedback& answer, std::size_t offset);
  /// Sets the current node's guess, which must have the right length and use only colours of the palette.
  void set_guess(const Code& guess, std::size_t offset);
  void close();

  /// Returns the tree. The root must have been closed.
  StrategyTree finish();

 private:
  struct PlacedBranch {
    StrategyBranch branch;
    std::size_t offset = 0;
  };

  std::string_view text_;
  Rules rules_;
  Work work_;
  std::vector<PlacedBranch> branches_;  // each open node, followed by its closed children
  std::vector<std::size_t> open_;       // the indices of the open nodes in `branches_`
  std::size_t nodes_ = 1;
};

}  // namespace mastermind
