#include "mastermind/player/stored.hpp"

#include <algorithm>
#include <string_view>

#include "mastermind/tree/read.hpp"

namespace mastermind {
namespace embedded {
std::string_view first_moves();
}  // namespace embedded

namespace {

bool same_game(const Rules& a, const Rules& b) {
  const auto splits = [](FeedbackRule rule) { return rule == FeedbackRule::present ? FeedbackRule::pegs : rule; };
  return a.pegs == b.pegs && a.colors() == b.colors() && a.repeats == b.repeats &&
         splits(a.feedback) == splits(b.feedback);
}

}  // namespace

std::optional<StoredStrategy> stored_strategy(const Rules& rules) {
  // Each line of first-moves.txt is `proven` or `unproven`, a space, and a strategy without its small positions.
  for (std::string_view text = embedded::first_moves(); !text.empty();) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.empty()) continue;
    StrategyTree tree = read_strategy(line.substr(line.find(' ')));
    if (same_game(tree.rules, rules)) return StoredStrategy{std::move(tree.root), line.starts_with("proven")};
  }
  return std::nullopt;
}

}  // namespace mastermind
