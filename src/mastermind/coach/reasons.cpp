#include "mastermind/coach/reasons.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

#include "mastermind/coach/domains.hpp"
#include "mastermind/coach/evidence.hpp"
#include "mastermind/kernel/splitter.hpp"
#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

/// Finds the reasons why one move was worse than the best. `codes` are the codes that fit the `rows` before it.
class ReasonFinder {
 public:
  ReasonFinder(const Board& board, Candidates codes, std::span<const Row> rows, const ReviewedMove& move,
               const Work& work)
      : board_(board), codes_(codes), rows_(rows), move_(move), guess_(move.row.guess), work_(work) {}

  std::vector<Reason> reasons() && {
    if (has_time()) add_exclusions();
    if (!move_.can_win && std::binary_search(codes_.begin(), codes_.end(), board_.id(move_.best))) add_missed_win();
    if (move_.can_win || move_.after < move_.before) {
      add_splits();
    } else if (move_.before > 1 || reasons_.empty()) {
      reasons_.push_back({Reason::Kind::nothing_new});
    }
    return std::move(reasons_);
  }

 private:
  [[nodiscard]] bool has_time() const {
    const bool is_stopped = work_.stop_requested();
    if (is_stopped && !work_.has_deadline) throw Stopped();
    return !is_stopped;
  }

  /// Adds `reason`, citing the rows that rule out every secret for which `claim` is true.
  void add_cited(Reason reason, const std::function<bool(CodeId)>& claim) {
    if (!has_time()) return;
    std::vector<CodeId> suspects;
    std::copy_if(board_.secrets().begin(), board_.secrets().end(), std::back_inserter(suspects), claim);
    reason.rows = rows_ruling_out(board_, std::move(suspects), rows_);
    reasons_.push_back(std::move(reason));
  }

  /// Adds reasons for pegs that are known to be wrong. Good guesses have such pegs too, so they count only if the best
  /// guess has fewer.
  void add_exclusions() {
    const int length = board_.rules().pegs;
    std::array<ColorSet, max_pegs> allowed{};
    ColorSet possible = 0;
    for (const CodeId id : codes_) {
      possible |= board_.colors(id);
      for (int peg = 0; peg < length; ++peg) allowed[peg] |= only_color(board_.pegs(id)[peg].color);
    }
    const auto absent_pegs = [&](const Code& code) {
      return std::count_if(code.begin(), code.end(), [&](Color color) { return (possible & only_color(color)) == 0; });
    };
    const auto excluded_pegs = [&](const Code& code, ColorSet colors) {
      std::vector<int> pegs;
      for (int peg = 0; peg < length; ++peg) {
        if ((colors & ~allowed[peg] & only_color(code[peg])) != 0) pegs.push_back(peg);
      }
      return pegs;
    };

    if (absent_pegs(guess_) > absent_pegs(move_.best)) {
      const ColorSet absent = color_set_of(guess_) & ~possible;
      add_cited(
          {.kind = Reason::Kind::absent_colors, .colors = colors_in(absent), .best_too = absent_pegs(move_.best) > 0},
          [&](CodeId id) { return (board_.colors(id) & absent) != 0; });
    }
    const std::size_t wasted_by_best = excluded_pegs(move_.best, ~ColorSet{0}).size();
    if (excluded_pegs(guess_, ~ColorSet{0}).size() <= wasted_by_best) return;
    for (const Color color : colors_in(color_set_of(guess_) & possible)) {
      const std::vector<int> pegs = excluded_pegs(guess_, only_color(color));
      if (pegs.empty()) continue;
      add_cited({.kind = Reason::Kind::excluded_place, .colors = {color}, .pegs = pegs, .best_too = wasted_by_best > 0},
                [&](CodeId id) {
                  return std::any_of(pegs.begin(), pegs.end(),
                                     [&](int peg) { return board_.pegs(id)[peg].color == color; });
                });
    }
  }

  void add_missed_win() {
    Reason reason{Reason::Kind::missed_win};
    if (is_legal(board_.rules(), guess_, Role::secret)) {
      reason.rows = {objections_to(board_.rules(), rows_, guess_).front().row};
    }
    reasons_.push_back(std::move(reason));
  }

  /// Splits the codes by `guess`, and sorts the parts with the largest first.
  void part_by(const Code& guess, Partition& partition) const {
    Splitter splitter(board_);
    splitter.load(codes_);
    splitter.split(board_.id(guess), partition);
    std::stable_sort(partition.parts.begin(), partition.parts.end(),
                     [](const Part& a, const Part& b) { return a.secrets.size() > b.secrets.size(); });
  }

  [[nodiscard]] Split sizes_of(const Partition& partition) const {
    Split split;
    std::uint64_t squares = 0;
    for (const Part& part : partition.parts) {
      const std::uint64_t size = split.groups.emplace_back(part.secrets.size());
      squares += size * size;
    }
    split.average = static_cast<double>(squares) / static_cast<double>(codes_.size());
    return split;
  }

  [[nodiscard]] std::optional<Twins> twins_in(const Part& part) const {
    const auto best_answer = [&](CodeId id) { return score(board_.rules().feedback, board_.code(id), move_.best); };
    const CodeId one = part.secrets.front();
    const Feedback answer = best_answer(one);
    for (const CodeId other : part.secrets) {
      if (best_answer(other) == answer) continue;
      return Twins{{board_.code(one), board_.code(other)}, board_.feedback(part.answer), {answer, best_answer(other)}};
    }
    return std::nullopt;
  }

  void add_splits() {
    Partition played;
    Partition best;
    part_by(guess_, played);
    part_by(move_.best, best);
    Reason reason{.kind = Reason::Kind::harder_groups, .played = sizes_of(played), .best = sizes_of(best)};
    if (reason.played.worst() > reason.best.worst() || reason.played.average > reason.best.average) {
      reason.kind = Reason::Kind::coarser_split;
      for (const Part& part : played.parts) {
        if (!reason.twins) reason.twins = twins_in(part);
      }
    }
    reasons_.push_back(std::move(reason));
  }

  const Board& board_;
  Candidates codes_;
  std::span<const Row> rows_;
  const ReviewedMove& move_;
  const Code& guess_;
  const Work& work_;
  std::vector<Reason> reasons_;
};

}  // namespace

ReasonedReview with_reasons(Review review, const Work& work) {
  ReasonedReview reasoned{std::move(review)};
  const Board board(reasoned.rules);
  std::vector<CodeId> codes(board.secrets().begin(), board.secrets().end());
  std::vector<Row> rows;
  for (const ReviewedMove& move : reasoned.moves) {
    reasoned.reasons.emplace_back();
    if (move.loss > 0) reasoned.reasons.back() = ReasonFinder(board, codes, rows, move, work).reasons();
    if (move.after < move.before) codes = filter(board, codes, move.row);
    rows.push_back(move.row);
  }
  return reasoned;
}

}  // namespace mastermind
