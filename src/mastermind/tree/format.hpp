#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "mastermind/base/error.hpp"
#include "mastermind/base/names.hpp"
#include "mastermind/rules/feedback.hpp"
#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// The file formats for a strategy, which docs/strategy-files.md describes. Only `json` and `braces` can be read back.
enum class TreeFormat : std::uint8_t { json, braces, dot, csv, text };
constexpr std::array<std::string_view, 5> names_of(TreeFormat /*tag*/) {
  return {"json", "braces", "dot", "csv", "text"};
}

inline constexpr std::string_view strategy_format_name = "mastermind-strategy";
/// The format name for a strategy that starts in mid-game. It differs so that no reader mistakes it for a whole
/// strategy.
inline constexpr std::string_view continuation_format_name = "mastermind-continuation";
inline constexpr int strategy_format_version = 1;

/// Throws Error unless `format` can hold a strategy for these rules that starts after `rows`.
inline void require_format(const Rules& rules, std::span<const Row> rows, TreeFormat format) {
  if (format != TreeFormat::braces) return;
  constexpr int max_pegs_in_braces = 9;  // this format writes an answer as two digits
  if (rules.feedback != FeedbackRule::pegs || rules.pegs > max_pegs_in_braces) {
    throw Error(Message("tree.braces_rules").with("limit", max_pegs_in_braces));
  }
  // The format cannot store the rows, so the file would read back as a whole strategy that misses most secrets.
  if (!rows.empty()) throw Error(Message("tree.braces_rows"));
}

}  // namespace mastermind
