#include "mastermind/coach/evidence.hpp"

#include <algorithm>
#include <string>

#include "mastermind/kernel/splitter.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

/// Calls `filter`, and counts the effort in the caller's `poller`. `filter` counts in a copy, so a series of short
/// calls would otherwise never poll.
std::vector<CodeId> sifted(const Board& board, Candidates codes, const Row& row, StopPoller& poller) {
  poller.tick(10 * codes.size());
  return filter(board, codes, row, poller);
}

}  // namespace

Message describe_rows(const RowNumbers& numbers) {
  std::vector<Message> items;
  for (const int number : numbers) items.push_back(Message::text(std::to_string(number)));
  return Message("deduction.rows").with("count", numbers.size()).with("numbers", Message::all_of(items));
}

bool could_be_secret(const Rules& rules, const Code& code, std::span<const Row> rows) {
  return is_legal(rules, code, Role::secret) && is_consistent(rules.feedback, code, rows);
}

std::vector<CodeId> codes_fitting(const Board& board, Candidates suspects, std::span<const Row> rows,
                                  StopPoller poller) {
  if (rows.empty()) return {suspects.begin(), suspects.end()};
  std::vector<CodeId> left = sifted(board, suspects, rows.front(), poller);
  for (const Row& row : rows.subspan(1)) left = sifted(board, left, row, poller);
  return left;
}

RowNumbers rows_ruling_out(const Board& board, std::vector<CodeId> suspects, std::span<const Row> rows,
                           StopPoller poller) {
  // A single row is the easiest reason to follow, so look for one first. A small sample rejects most rows cheaply.
  std::vector<CodeId> few;
  for (std::size_t i = 0; i < suspects.size(); i += suspects.size() / 4096 + 1) few.push_back(suspects[i]);
  for (std::size_t row = 0; row < rows.size() && !suspects.empty(); ++row) {
    if (sifted(board, few, rows[row], poller).empty() && sifted(board, suspects, rows[row], poller).empty()) {
      return {static_cast<int>(row) + 1};
    }
  }

  // The row that removes the last suspect is needed, since the rows before it left some. The other needed rows come
  // before it, and only have to remove the suspects that it lets through.
  RowNumbers needed;
  while (!suspects.empty() && !rows.empty()) {
    std::size_t last = 0;
    std::vector<CodeId> left = sifted(board, suspects, rows[last], poller);
    while (!left.empty() && last + 1 < rows.size()) left = sifted(board, left, rows[++last], poller);
    needed.insert(needed.begin(), static_cast<int>(last) + 1);
    suspects = sifted(board, suspects, rows[last], poller);
    rows = rows.first(last);
  }
  return needed;
}

}  // namespace mastermind
