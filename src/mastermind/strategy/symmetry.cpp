#include "mastermind/strategy/symmetry.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "mastermind/rules/score.hpp"

namespace mastermind {
namespace {

/// With more pegs than this, there are too many permutations to track, so only swaps of two pegs are kept.
constexpr int most_renamed_pegs = 7;

std::uint32_t color_bit(Color color) { return std::uint32_t{1} << color; }
std::uint32_t all_but_lowest(std::uint32_t colors) { return colors & (colors - 1); }

/// Returns a mask of the colours that the lowest of equivalent guesses may have at `peg`, given that the earlier pegs
/// have the colours `used`. Interchangeable colours must first appear in order, and twin pegs must not decrease.
std::uint32_t lowest_choices(const Rules& rules, const SwapSymmetries& swaps, const Code& guess, int peg,
                             std::uint32_t used) {
  const std::uint32_t spent = rules.may_repeat(Role::guess) ? 0 : used;
  std::uint32_t choices = (color_bit(rules.colors()) - 1) & ~spent;
  choices &= ~all_but_lowest(swaps.absent & ~spent) & ~all_but_lowest(swaps.unused & ~used);
  if (swaps.twin_distance[peg] != 0) choices &= ~(color_bit(guess[peg - swaps.twin_distance[peg]]) - 1);
  return choices;
}

/// Appends to `guesses` every lowest guess that starts with the first `peg` pegs of `guess`. `number` is the value of
/// that prefix in the numbering of Board::id.
void extend_guess(const Rules& rules, const SwapSymmetries& swaps, Code& guess, int peg, std::uint32_t used,
                  CodeId number, std::vector<CodeId>& guesses, StopPoller& poller) {
  poller.tick(10 * rules.colors());
  const bool repeats = rules.may_repeat(Role::guess);
  number *= rules.colors() - (repeats ? 0 : peg);
  for (std::uint32_t rest = lowest_choices(rules, swaps, guess, peg, used); rest != 0; rest &= rest - 1) {
    const auto color = static_cast<Color>(std::countr_zero(rest));
    const CodeId extended = number + color - (repeats ? 0 : std::popcount(used & (color_bit(color) - 1)));
    if (peg + 1 == guess.size()) {
      guesses.push_back(extended);
    } else {
      guess[peg] = color;
      extend_guess(rules, swaps, guess, peg + 1, used | color_bit(color), extended, guesses, poller);
    }
  }
}

/// Tries to map the `unused` colours of `guess` so that `renaming` leaves the guess unchanged. Returns whether it
/// could.
bool extend_renaming(Renaming& renaming, const Code& guess, std::uint32_t unused) {
  std::uint32_t unnamed = unused;
  for (int peg = 0; peg < guess.size(); ++peg) {
    const Color color = guess[renaming.from_peg[peg]];
    if ((unnamed & color_bit(color)) != 0 && (unused & color_bit(guess[peg])) != 0) {
      renaming.to_color[color] = guess[peg];
      unnamed &= ~color_bit(color);
    }
    if (renaming.to_color[color] != guess[peg]) return false;
  }
  return true;
}

/// Counts the ways to cut `pegs` into at most `colors` runs of at most `longest` pegs. If `sorted`, no run may be
/// longer than the one before it.
double count_runs(int pegs, int colors, int longest, bool sorted) {
  double ways = pegs == 0 ? 1 : 0;
  for (int run = 1; colors > 0 && run <= std::min(pegs, longest); ++run) {
    ways += count_runs(pegs - run, colors - 1, sorted ? run : longest, sorted);
  }
  return ways;
}

}  // namespace

double count_openings(const Rules& rules) {
  const bool all_alike = rules.feedback == FeedbackRule::placed && rules.may_repeat(Role::secret);
  if (all_alike || !rules.may_repeat(Role::guess)) return 1;
  return count_runs(rules.pegs, rules.colors(), rules.pegs, rules.pegs <= most_renamed_pegs);
}

std::vector<CodeId> distinct_guesses(const Board& board, const SwapSymmetries& swaps, StopPoller poller) {
  std::vector<CodeId> guesses;
  Code guess = Code::filled(board.rules().pegs, 0);
  extend_guess(board.rules(), swaps, guess, 0, 0, 0, guesses, poller);
  return guesses;
}

Renaming Renaming::identity() {
  Renaming renaming{};
  std::iota(renaming.from_peg.begin(), renaming.from_peg.end(), 0);
  std::iota(renaming.to_color.begin(), renaming.to_color.end(), 0);
  return renaming;
}

Renaming Renaming::inverse() const {
  Renaming back{};
  for (int peg = 0; peg < max_pegs; ++peg) back.from_peg[from_peg[peg]] = peg;
  for (int color = 0; color < max_colors; ++color) back.to_color[to_color[color]] = color;
  return back;
}

Symmetry Symmetry::none(const Board& board) {
  Symmetry symmetry(board, {});
  symmetry.disabled_ = true;
  return symmetry;
}

Symmetry::Symmetry(const Board& board) : board_(&board) {
  const int pegs = board.rules().pegs;
  swaps_.unused = color_bit(board.rules().colors()) - 1;
  std::fill(swaps_.twin_distance.begin() + 1, swaps_.twin_distance.begin() + pegs, 1);
  if (board.rules().feedback == FeedbackRule::placed && board.rules().may_repeat(Role::guess)) {
    // If secrets may not repeat a colour, renaming the colours of one peg would make some of them illegal.
    by_peg_.assign(pegs, {.unplayed = board.rules().may_repeat(Role::secret) ? swaps_.unused : 0});
  }
  if (pegs > most_renamed_pegs) return;
  Renaming renaming = Renaming::identity();
  while (std::next_permutation(renaming.from_peg.begin(), renaming.from_peg.begin() + pegs)) {
    renamings_.push_back(renaming);
  }
}

std::vector<Renaming> Symmetry::renamings_keeping(const Code& guess) const {
  std::vector<Renaming> kept;
  for (Renaming renaming : renamings_) {
    if (extend_renaming(renaming, guess, swaps_.unused)) kept.push_back(renaming);
  }
  return kept;
}

Symmetry Symmetry::after(CodeId guess_id, Candidates part) const {
  if (disabled_) return *this;
  const Rules& rules = board_->rules();
  const Code guess = board_->code(guess_id);
  Symmetry next(*board_, {.absent = color_bit(rules.colors()) - 1});
  for (const CodeId secret : part) next.swaps_.absent &= ~board_->colors(secret);
  next.swaps_.unused = swaps_.unused & ~board_->colors(guess_id) & ~next.swaps_.absent;

  // A symmetry that fixes the guess maps parts onto parts, so testing one secret shows whether it fixes this part.
  const Code secret = board_->code(part.front());
  const auto keeps_part = [&](const Code& image) {
    return rules.feedback != FeedbackRule::positions ||
           score(rules.feedback, image, guess) == score(rules.feedback, secret, guess);
  };
  for (int peg = 1; peg < rules.pegs; ++peg) {
    for (int twin = peg; swaps_.twin_distance[twin] != 0 && next.swaps_.twin_distance[peg] == 0;) {
      twin -= swaps_.twin_distance[twin];
      Code swapped = secret;
      std::swap(swapped[peg], swapped[twin]);
      if (guess[peg] == guess[twin] && keeps_part(swapped)) next.swaps_.twin_distance[peg] = peg - twin;
    }
  }
  if (!by_peg_.empty()) next.follow_pegs(*this, guess, part);
  next.renamings_ = renamings_keeping(guess);
  std::erase_if(next.renamings_, [&](const Renaming& renaming) { return !keeps_part(renaming(secret)); });
  return next;
}

void Symmetry::follow_pegs(const Symmetry& before, const Code& guess, Candidates part) {
  by_peg_.assign(guess.size(), {.absent = color_bit(board_->rules().colors()) - 1});
  for (const CodeId secret : part) {
    for (int peg = 0; peg < guess.size(); ++peg) by_peg_[peg].absent &= ~color_bit(board_->pegs(secret)[peg].color);
  }
  for (int peg = 0; peg < guess.size(); ++peg)
    by_peg_[peg].unplayed = before.by_peg_[peg].unplayed & ~color_bit(guess[peg]);
}

/// Returns whether `image` sorts before `guess` once its absent and unused colours are renamed to the lowest ones.
bool Symmetry::lowers(const Code& image, const Code& guess) const {
  std::array<Color, max_colors> names{};
  std::uint32_t named = 0;
  std::uint32_t absent = swaps_.absent;
  std::uint32_t unused = swaps_.unused;
  for (int peg = 0; peg < guess.size(); ++peg) {
    Color color = image[peg];
    if ((swaps_.absent & color_bit(color)) != 0) {
      color = static_cast<Color>(std::countr_zero(absent));
      if (!board_->rules().may_repeat(Role::guess)) absent = all_but_lowest(absent);
    } else if ((swaps_.unused & color_bit(color)) != 0) {
      if ((named & color_bit(color)) == 0) {
        names[color] = static_cast<Color>(std::countr_zero(unused));
        unused = all_but_lowest(unused);
        named |= color_bit(color);
      }
      color = names[color];
    }
    if (color != guess[peg]) return color < guess[peg];
  }
  return false;
}

bool Symmetry::is_lowest(CodeId guess_id) const {
  const Code guess = board_->code(guess_id);
  std::uint32_t used = 0;
  for (int peg = 0; peg < guess.size(); ++peg) {
    if ((lowest_choices(board_->rules(), swaps_, guess, peg, used) & color_bit(guess[peg])) == 0) return false;
    used |= color_bit(guess[peg]);
  }
  for (int peg = 0; peg < std::ssize(by_peg_); ++peg) {
    const std::uint32_t spare = all_but_lowest(by_peg_[peg].unplayed) | all_but_lowest(by_peg_[peg].absent);
    if ((spare & color_bit(guess[peg])) != 0) return false;
  }
  return std::none_of(renamings_.begin(), renamings_.end(),
                      [&](const Renaming& renaming) { return lowers(renaming(guess), guess); });
}

}  // namespace mastermind
