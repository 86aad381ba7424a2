#include "classroom/check/patterns.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "mastermind/rules/random.hpp"

namespace mastermind::classroom {
namespace {

bool repeats_an_unshared_color(const CodePair& pair) {
  std::array<int, max_colors> in_secret{};
  std::array<int, max_colors> in_guess{};
  for (const Color color : pair.secret) ++in_secret[color];
  for (const Color color : pair.guess) ++in_guess[color];
  for (const Code* code : {&pair.secret, &pair.guess}) {
    for (const Color color : *code) {
      if (in_secret[color] * in_guess[color] == 0 && in_secret[color] + in_guess[color] > 1) return true;
    }
  }
  return false;
}

/// Lists the patterns, by numbering the colours in the order in which they first appear.
class PatternLister {
 public:
  explicit PatternLister(const Rules& rules)
      : rules_(rules), pair_{Code::filled(rules.pegs, 0), Code::filled(rules.pegs, 0)} {}

  std::vector<CodePair> simplest_first() && {
    extend(0, 0);
    std::vector<CodePair> pairs;
    for (const std::vector<CodePair>& rank : by_rank_) pairs.insert(pairs.end(), rank.begin(), rank.end());
    return pairs;
  }

 private:
  void extend(int place, int colors) {
    if (place == 2 * rules_.pegs) {
      keep(colors);
      return;
    }
    const bool in_secret = place < rules_.pegs;
    const int lowest = in_secret && !rules_.may_repeat(Role::secret) ? colors : 0;
    for (int color = lowest; color < std::min(colors + 1, rules_.colors()); ++color) {
      (in_secret ? pair_.secret : pair_.guess)[place % rules_.pegs] = static_cast<Color>(color);
      extend(place + 1, std::max(colors, color + 1));
    }
  }

  void keep(int colors) {
    if (!rules_.may_repeat(Role::secret)) {
      // "Present" has two readings for a guess with repeats, so such a guess is a poor counterexample and comes late.
      by_rank_[has_repeats(pair_) ? colors + rules_.colors() : colors].push_back(pair_);
      return;
    }
    // With five pegs, patterns that repeat a colour found in only one code are skipped, to save time. They are kept if
    // they have few colours, or use the whole palette and so have no colour left to use instead.
    const bool matters = rules_.pegs < 5 || colors <= 3 || colors == rules_.colors();
    if (matters || !repeats_an_unshared_color(pair_)) by_rank_[colors].push_back(pair_);
  }

  const Rules& rules_;
  CodePair pair_;
  std::array<std::vector<CodePair>, (2 * max_colors) + 1> by_rank_;
};

/// A fixed sample of pairs, for boards that have millions of patterns. The first pairs use the fewest colours.
std::vector<CodePair> drawn_pairs(const Rules& rules) {
  constexpr int count = 20'000;
  const int fewest = rules.may_repeat(Role::secret) ? 2 : rules.pegs;
  std::vector<CodePair> pairs;
  Random random(0);
  for (int i = 0; i < count; ++i) {
    Rules fewer = rules;
    fewer.palette.resize(fewest + (i * (rules.colors() - fewest + 1) / count));
    CodePair pair{draw_secret(fewer, random), {}};
    // The sample includes guesses with repeats, pairs with none, and winning guesses.
    if (i % 4 == 1) fewer.repeats = Repeats::both;
    if (i % 4 == 2 && fewer.colors() >= fewer.pegs) fewer.repeats = Repeats::none;
    if (fewer.repeats == Repeats::none) pair.secret = draw_secret(fewer, random);
    pair.guess = i % 100 == 0 ? pair.secret : draw_secret(fewer, random);
    pairs.push_back(pair);
  }
  return pairs;
}

}  // namespace

std::vector<CodePair> scoring_patterns(const Rules& rules) {
  constexpr int most_listed_pegs = 5;
  if (rules.pegs > most_listed_pegs) return drawn_pairs(rules);
  constexpr std::ptrdiff_t tried_twice = 500;
  std::vector<CodePair> pairs = PatternLister(rules).simplest_first();
  // The first third of the pairs keep the palette's first colours, which are easiest to read. The rest get shuffled
  // colours, to catch a scorer that forgets the last one. The simplest pairs are repeated at the start of the shuffled
  // part, so that such a scorer still fails on a simple call.
  const auto in_first_colors = std::ssize(pairs) / 3;
  const std::vector<CodePair> simplest(pairs.begin(), pairs.begin() + std::min(tried_twice, in_first_colors));
  pairs.insert(pairs.begin() + in_first_colors, simplest.begin(), simplest.end());
  std::vector<Color> renamed(rules.colors());
  std::iota(renamed.begin(), renamed.end(), Color{0});
  Random random(0);
  for (CodePair& pair : std::span(pairs).subspan(in_first_colors)) {
    const std::size_t place = random.below(renamed.size());
    std::swap(renamed[place], renamed[random.below(renamed.size())]);
    for (Color& color : pair.secret) color = renamed[color];
    for (Color& color : pair.guess) color = renamed[color];
  }
  return pairs;
}

bool has_repeats(const CodePair& pair) { return repeated_color(pair.secret) || repeated_color(pair.guess); }

}  // namespace mastermind::classroom
