#include "mastermind/coach/quick_estimator.hpp"

#include <algorithm>
#include <cmath>

namespace mastermind {
namespace {

constexpr std::size_t largest_rough_sample = 4096;
constexpr std::size_t rough_rivals = 128;
/// A floor on the information per guess, which keeps estimates finite when answers tell almost nothing.
constexpr double fewest_bits_per_guess = 0.1;

}  // namespace

QuickEstimator::QuickEstimator(const Board& board, bool consistent)
    : board_(&board), consistent_(consistent), splitter_(board) {
  // The estimates assume that every guess gives as much information as the best opening found here.
  bits_per_guess_ = fewest_bits_per_guess;
  load_sample(board.secrets());
  for (const CodeId guess : draw_rivals()) {
    double bits = 0;
    for (const double size : splitter_.sizes(guess).sizes) {
      const double share = size / static_cast<double>(sample_.size());
      bits -= share * std::log2(share);
    }
    bits_per_guess_ = std::max(bits_per_guess_, bits);
  }
}

void QuickEstimator::load_sample(Candidates candidates) {
  const bool whole = candidates.size() <= largest_rough_sample;
  sample_.resize(std::min(candidates.size(), largest_rough_sample));
  for (std::size_t i = 0; i < sample_.size(); ++i)
    sample_[i] = candidates[whole ? i : random_.below(candidates.size())];
  splitter_.load(sample_);
}

std::vector<CodeId> QuickEstimator::draw_rivals() {
  std::vector<CodeId> rivals(rough_rivals);
  for (std::size_t i = 0; i < rivals.size(); ++i) {
    const bool any = !consistent_ && 2 * i >= rivals.size();
    rivals[i] =
        any ? static_cast<CodeId>(random_.below(board_->guess_count())) : sample_[random_.below(sample_.size())];
  }
  return rivals;
}

double QuickEstimator::guesses_for(double codes) const {
  return std::max(2 * codes - 1, codes * (1 + std::log2(codes) / bits_per_guess_));
}

Cost QuickEstimator::total(std::size_t candidates) const {
  return std::llround(guesses_for(static_cast<double>(candidates)));
}

QuickEstimator::Verdict QuickEstimator::evaluate(Candidates candidates, CodeId guess) {
  load_sample(candidates);
  const double scale = static_cast<double>(candidates.size()) / static_cast<double>(sample_.size());
  const auto total_of = [&](CodeId tried) -> Cost {
    const PartSizes parts = splitter_.sizes(tried);
    auto sum = static_cast<double>(candidates.size() - (parts.can_win ? 1 : 0));
    for (const double size : parts.sizes) sum += guesses_for(scale * size);
    return std::llround(sum);
  };
  Verdict verdict{total_of(guess), guess, 0};
  for (const CodeId rival : draw_rivals()) {
    const Cost gain = verdict.total - total_of(rival);
    if (gain > verdict.gain) verdict = {verdict.total, rival, gain};
  }
  return verdict;
}

}  // namespace mastermind
