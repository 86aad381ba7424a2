#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "mastermind/coach/evidence.hpp"
#include "mastermind/sampling/consistent_search.hpp"

namespace mastermind {

inline constexpr std::size_t most_deductions = 6;

/// Returns the `limit` most useful deductions, best first, or none if no code fits. On a huge board they come from
/// `deduce_by_search`. There may be fewer if `work` stops.
std::vector<Deduction> deduce(const Rules& rules, std::span<const Row> rows, std::size_t limit = most_deductions,
                              const Work& work = {});

/// Finds deductions by going through every code. Each one adds something to the rules and the deductions before it.
/// There may be fewer than `limit` if `work` stops.
std::vector<Deduction> deduce(const Board& board, std::span<const Row> rows, std::size_t limit = most_deductions,
                              const Work& work = {});

/// Finds deductions by generalising from a sample of the codes that fit. It returns only those that it can prove within
/// a fixed effort, and none if the sample found no code.
std::vector<Deduction> deduce_by_search(const Rules& rules, std::span<const Row> rows, const Sample& sample,
                                        const Work& work = {}, std::size_t limit = most_deductions);

/// Returns "once", "twice", "three times" and so on.
Message times_in_words(int count);

}  // namespace mastermind
