#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "mastermind/text/segments.hpp"

namespace mastermind {

/// Text that is neither a guess nor an answer: a note, a row's label, or a remark beside it.
struct Annotation {
  std::size_t line;  ///< The index of its passage.
  std::u32string text;
  bool is_suspect = false;         ///< Where it stands, it may matter whatever it says.
  bool may_start_game = false;     ///< Another game may start there.
  bool mentions_key_pegs = false;  ///< As in Statement.
};

/// Each once, in the order of the text.
std::vector<Annotation> annotations_of(const std::vector<Segment>& segments);

}  // namespace mastermind
