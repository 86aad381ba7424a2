#include "mastermind/strategy/guess_lists.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace mastermind {
namespace {

/// Laying out a list takes about as long as scanning it against this many secrets.
constexpr double layout_cost = 300;
/// Grouping the guesses into families takes as long as this many scans, so it is put off until they have been made.
constexpr std::uint64_t scans_worth_families = 10;
/// A scan by family ignores peg symmetries. Once secrets times renamings exceeds this, those symmetries save more.
constexpr std::size_t most_images_by_family = 5000;

/// Estimates the factor by which these symmetries shrink the list of guesses.
double shrinkage(const Rules& rules, const SwapSymmetries& swaps) {
  const double useful_colors = rules.colors() - std::max(std::popcount(swaps.absent) - 1, 0);
  double factor = std::pow(rules.colors() / useful_colors, rules.pegs);
  for (int color = 2; color <= std::popcount(swaps.unused); ++color) factor *= color;
  for (const int distance : swaps.twin_distance) factor *= distance == 0 ? 1 : 2;
  return factor;
}

/// Returns whether scanning by family is faster on this board. The thresholds are measured: with four pegs the families
/// are too small, and with few colours or few families too little is pruned.
bool families_pay(const Board& board, std::size_t max_bytes) {
  const Rules& rules = board.rules();
  constexpr int fewest_pegs = 5;
  constexpr double fewest_families = 200;
  return ColorFamilies::suit(rules) && rules.pegs >= fewest_pegs && rules.colors() >= rules.pegs &&
         ColorFamilies::count(rules) >= fewest_families &&
         board.guess_count() * GuessList::bytes_per_guess(rules) <= max_bytes / 2;
}

}  // namespace

std::size_t GuessLists::Hash::operator()(const SwapSymmetries& swaps) const {
  std::uint64_t twins = 0;
  std::memcpy(&twins, swaps.twin_distance.data(), sizeof twins);
  return (twins * 0x9E3779B97F4A7C15 + swaps.absent) * 0xBF58476D1CE4E5B9 + swaps.unused;
}

GuessLists::GuessLists(const Board& board, bool consistent, std::size_t max_bytes)
    : board_(&board),
      consistent_(consistent),
      max_bytes_(max_bytes),
      has_families_(!consistent && families_pay(board, max_bytes)) {}

const ColorFamilies* GuessLists::families_for(Candidates candidates, const Symmetry& symmetry, StopPoller poller) {
  const bool symmetry_saves_more = candidates.size() * symmetry.renaming_count() > most_images_by_family;
  if (!has_families_ || symmetry_saves_more || candidates.size() > PartCosts::most_sifted) return nullptr;
  const std::lock_guard lock(mutex_);
  if (!families_ && ++families_wanted_ >= scans_worth_families) families_.emplace(*board_, poller);
  return families_ ? &*families_ : nullptr;
}

std::shared_ptr<const GuessList> GuessLists::for_position(Candidates candidates, const Symmetry& symmetry,
                                                          StopPoller poller) {
  if (consistent_) return lowest_of(candidates, symmetry, poller);
  SwapSymmetries swaps = symmetry.swaps();
  // A single colour has nothing to be swapped with, and clearing it lets more positions share a list.
  if (std::has_single_bit(swaps.absent)) swaps.absent = 0;
  if (std::has_single_bit(swaps.unused)) swaps.unused = 0;

  const auto secrets = static_cast<double>(candidates.size());
  std::shared_ptr<const GuessList> list = kept_list(swaps, secrets, poller);
  if (!list) list = kept_list({}, layout_cost, poller);
  const auto renamings = static_cast<double>(symmetry.renaming_count());
  return secrets * renamings / (renamings + 1) > layout_cost ? lowest_of(list->ids(), symmetry, poller) : list;
}

std::shared_ptr<const GuessList> GuessLists::for_subsets(const Symmetry& symmetry, StopPoller poller) {
  const std::uint32_t absent = symmetry.swaps().absent;
  return kept_list({.absent = std::has_single_bit(absent) ? 0 : absent}, layout_cost, poller);
}

std::shared_ptr<const GuessList> GuessLists::lowest_of(std::span<const CodeId> guesses, const Symmetry& symmetry,
                                                       StopPoller poller) {
  laid_out_ += guesses.size();
  std::vector<CodeId> lowest;
  for (const CodeId guess : guesses) {
    poller.tick(100);
    if (!symmetry.is_lowest(guess)) continue;
    poller.tick(20 * symmetry.renaming_count());  // only a guess that passes has been tested against every renaming
    lowest.push_back(guess);
  }
  return std::make_shared<const GuessList>(*board_, std::move(lowest), poller);
}

/// Returns the cached list for these symmetries. A missing list is built only once going without it has wasted as much
/// time as building takes; until then the result is null.
std::shared_ptr<const GuessList> GuessLists::kept_list(const SwapSymmetries& swaps, double secrets, StopPoller poller) {
  {
    const std::lock_guard lock(mutex_);
    Entry& entry = entries_[swaps];
    if (entry.list) return entry.list;
    entry.wasted += secrets * shrinkage(board_->rules(), swaps);
    if (entry.wasted < layout_cost) return nullptr;
  }
  auto list = std::make_shared<const GuessList>(*board_, distinct_guesses(*board_, swaps, poller), poller);
  laid_out_ += list->ids().size();
  const std::lock_guard lock(mutex_);
  if (bytes_ + list->bytes() > max_bytes_) {
    std::erase_if(entries_, [](const auto& entry) { return entry.first != SwapSymmetries{}; });
    bytes_ = 0;
  }
  // The list of all guesses is never evicted, so it is not charged.
  if (swaps != SwapSymmetries{}) bytes_ += list->bytes();
  return entries_[swaps].list = list;
}

}  // namespace mastermind
