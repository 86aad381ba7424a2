#include "mastermind/coach/deductions.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "mastermind/coach/domains.hpp"
#include "mastermind/player/player.hpp"

namespace mastermind {
namespace {

using DeductionKind = Deduction::Kind;

/// Adds a fact of the form "at least n of these colours appear", about the colours of `guess` that are still in doubt.
/// That is often all that a first row reveals.
void add_color_choice(const Board& board, Candidates codes, const Domains& domains, const Code& guess,
                      std::vector<Deduction>& facts) {
  ColorSet doubtful = 0;
  for (const Color color : guess) {
    if (domains.least[color] == 0 && domains.most[color] > 0) doubtful |= only_color(color);
  }
  int least = max_pegs;
  int most = 0;
  for (const CodeId id : codes) {
    const int present = std::popcount(board.colors(id) & doubtful);
    least = std::min(least, present);
    most = std::max(most, present);
  }
  if (least > 0)
    facts.push_back(
        {least == most ? DeductionKind::some : DeductionKind::some_or_more, colors_in(doubtful), {}, least});
}

void find_deductions(const Board& board, std::span<const Row> rows, std::size_t limit, StopPoller poller,
                     std::vector<Deduction>& deductions) {
  const std::vector<CodeId> left = codes_fitting(board, board.secrets(), rows, poller);
  if (left.empty()) return;
  Domains domains;
  for (const CodeId id : left) {
    poller.tick(50);
    domains.include(board.rules(), board.code(id));
  }
  std::vector<Deduction> facts;
  for (const Deduction& fact : facts_in(board.rules(), domains)) add_fact(facts, fact);
  for (const Row& row : rows) {
    poller.tick(2 * left.size());
    add_color_choice(board, left, domains, row.guess, facts);
  }
  sort_by_usefulness(facts);

  // The codes allowed by the deductions chosen so far.
  std::vector<CodeId> open(board.secrets().begin(), board.secrets().end());
  for (Deduction& fact : facts) {
    if (deductions.size() == limit || open.size() == left.size()) break;
    const auto breaks = [&](CodeId id) {
      poller.tick(30);
      return !fact.holds_for(board.code(id));
    };
    if (std::erase_if(open, breaks) == 0) continue;
    std::vector<CodeId> against;
    std::copy_if(board.secrets().begin(), board.secrets().end(), std::back_inserter(against), breaks);
    fact.rows = rows_ruling_out(board, std::move(against), rows, poller);
    deductions.push_back(fact);
  }
}

}  // namespace

bool Deduction::holds_for(const Code& code) const {
  const ColorSet set = color_set_of(colors);
  for (const int peg : pegs) {
    if (((set & only_color(code[peg])) != 0) == (kind == Kind::excluded)) return false;
  }
  if (!pegs.empty()) return true;
  const int present = std::popcount(set & color_set_of(code));
  if (kind == Kind::absent || kind == Kind::some) return present == count;
  if (kind == Kind::some_or_more) return present >= count;
  return std::all_of(colors.begin(), colors.end(), [&](Color color) {
    const auto copies = std::count(code.begin(), code.end(), color);
    return (copies >= count || kind == Kind::at_most) && (copies <= count || kind == Kind::at_least);
  });
}

std::vector<Deduction> deduce(const Board& board, std::span<const Row> rows, std::size_t limit, const Work& work) {
  std::vector<Deduction> deductions;
  try {
    if (!rows.empty()) find_deductions(board, rows, limit, work, deductions);
  } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): the deductions found so far are returned
  }
  return deductions;
}

std::vector<Deduction> deduce(const Rules& rules, std::span<const Row> rows, std::size_t limit, const Work& work) {
  if (!is_huge(rules)) return deduce(Board(rules), rows, limit, work);
  constexpr std::size_t wanted = 4096;
  const Sample sample = sample_consistent(rules, rows, wanted, {work.threads, work.stop}, sampling_budget / 2);
  return deduce_by_search(rules, rows, sample, work, limit);
}

}  // namespace mastermind
