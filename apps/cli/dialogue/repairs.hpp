#pragma once

#include <cstddef>
#include <span>

#include "mastermind/coach/contradiction.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {

inline constexpr std::size_t repairs_shown = 5;

/// Describes another way to read the answers, and names the --feedback option that selects it, if it needs one.
Message describe_with_option(const Rules& rules, const Rereading& rereading);

/// Explains a contradiction, then lists its first `most` repairs and its rereadings, numbered from 1 so that a person
/// can pick one. A caller that cannot change the rules removes the rereadings first.
Lines contradiction_lines(const Rules& rules, std::span<const Row> rows, const Contradiction& contradiction,
                          std::size_t most = repairs_shown);

/// The repair or the rereading that has a given number in `contradiction_lines`. Both are null for any other number.
struct ChosenRepair {
  const Repair* repair = nullptr;
  const Rereading* rereading = nullptr;
};
ChosenRepair chosen_repair(const Contradiction& contradiction, int number, std::size_t most = repairs_shown);

}  // namespace mastermind::cli
