#pragma once

#include <string_view>

#include "mastermind/base/error.hpp"
#include "mastermind/base/work.hpp"
#include "mastermind/tree/tree.hpp"

// The two readers behind `read_strategy`, and the helpers that they share.

namespace mastermind {

inline constexpr std::string_view strategy_blanks = " \t\r\n";

/// Returns whether a byte can be part of a guess or an answer in the `braces` format.
constexpr bool is_braces_symbol(char byte) {
  return (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
}

/// Returns an Error that gives `cause` with the line and column that an editor shows for byte `offset` of `text`.
Error error_at(std::string_view text, std::size_t offset, Message cause);

StrategyTree read_braces_strategy(std::string_view text, const Rules& rules, const Work& work);
StrategyTree read_json_strategy(std::string_view text, const Work& work);

}  // namespace mastermind
