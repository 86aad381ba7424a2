#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "mastermind/text/segments.hpp"

namespace mastermind {

/// Text on a board that is neither a guess nor an answer: a line of prose, a row's prefix, or a remark beside a row.
struct Annotation {
  std::size_t line;  ///< The index of the segment that holds it.
  std::u32string text;
  bool is_suspect = false;         ///< The text may change the board's meaning, so the user must be asked about it.
  bool may_start_game = false;     ///< A second game may start at this text.
  bool mentions_key_pegs = false;  ///< The text speaks of key pegs, and so may change what the answers mean.
};

/// Lists a board's annotations in order. Text that is repeated is listed once, unless it makes a row suspect.
std::vector<Annotation> annotations_of(const std::vector<Segment>& segments);

}  // namespace mastermind
