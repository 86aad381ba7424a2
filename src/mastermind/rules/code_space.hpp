#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mastermind/rules/rules.hpp"

namespace mastermind {

/// The size of the largest board whose codes may be listed. 7 pegs of 10 colours fit, and so do 8 pegs of 8.
inline constexpr std::uint64_t max_listed_codes = std::uint64_t{1} << 24;

/// Counts the legal codes. The result is a double, since 26^16 outgrows 64 bits; it is exact below 2^53.
double count_codes(const Rules& rules, Role role);

bool is_listable(const Rules& rules);

/// Throws Error, giving the board's size and the limit, if it has more than `max_listed_codes` guesses.
void require_listable(const Rules& rules);

Code first_code(const Rules& rules, Role role);

/// Advances `code` to the next legal code in order. Returns false if it was the last.
bool next_code(const Rules& rules, Role role, Code& code);

/// Lists every legal code, in order. Throws Error unless the board is listable.
std::vector<Code> list_codes(const Rules& rules, Role role);

/// Lists the secrets that fit `rows`, in order, using the reference scorer. Throws Error unless the board is listable.
std::vector<Code> list_consistent(const Rules& rules, std::span<const Row> rows);

}  // namespace mastermind
