#include "mastermind/coach/domains.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace mastermind {

std::vector<Color> colors_in(ColorSet set) {
  std::vector<Color> colors;
  for (; set != 0; set &= set - 1) colors.push_back(static_cast<Color>(std::countr_zero(set)));
  return colors;
}

void Domains::include(const Rules& rules, const Code& code) {
  std::array<int, max_colors> copies{};
  for (int peg = 0; peg < rules.pegs; ++peg) {
    allowed[peg] |= only_color(code[peg]);
    ++copies[code[peg]];
  }
  for (int color = 0; color < rules.colors(); ++color) {
    least[color] = std::min(least[color], copies[color]);
    most[color] = std::max(most[color], copies[color]);
  }
}

std::vector<Deduction> facts_in(const Rules& rules, const Domains& domains) {
  using DeductionKind = Deduction::Kind;
  std::vector<Deduction> facts;
  ColorSet possible = 0;
  for (const Color color : colors_in(only_color(rules.colors()) - 1)) {
    const int least = domains.least[color];
    const int most = domains.most[color];
    if (most > 0) possible |= only_color(color);
    if (most == 0) facts.push_back({DeductionKind::absent, {color}});
    const bool is_exact = least == most && rules.may_repeat(Role::secret);
    if (least > 0) facts.push_back({is_exact ? DeductionKind::exactly : DeductionKind::at_least, {color}, {}, least});
    if (least == 0 && most == 1 && rules.may_repeat(Role::secret))
      facts.push_back({DeductionKind::at_most, {color}, {}, 1});
  }
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const std::vector<Color> allowed = colors_in(domains.allowed[peg]);
    const std::vector<Color> excluded = colors_in(possible & ~domains.allowed[peg]);
    if (allowed.size() == 1) {
      facts.push_back({DeductionKind::certain, allowed, {peg}});
    } else if (!excluded.empty()) {
      const bool few = allowed.size() <= std::max<std::size_t>(excluded.size(), 2);
      facts.push_back({few ? DeductionKind::among : DeductionKind::excluded, few ? allowed : excluded, {peg}});
    }
  }
  return facts;
}

void add_fact(std::vector<Deduction>& facts, const Deduction& fact) {
  const bool widens = fact.kind != Deduction::Kind::some && fact.kind != Deduction::Kind::some_or_more;
  const auto alike = std::find_if(facts.begin(), facts.end(), [&](const Deduction& other) {
    return widens && other.kind == fact.kind && other.count == fact.count && other.rows == fact.rows &&
           (fact.pegs.empty() || other.colors == fact.colors);
  });
  if (alike == facts.end()) {
    facts.push_back(fact);
  } else if (fact.pegs.empty()) {
    alike->colors.push_back(fact.colors.front());
  } else {
    alike->pegs.push_back(fact.pegs.front());
  }
}

void sort_by_usefulness(std::vector<Deduction>& facts) {
  constexpr std::array<int, 9> ranks{0, 1, 2, 2, 7, 3, 5, 4, 6};  // by Deduction::Kind; lower ranks come first
  const auto rank = [&](const Deduction& fact) {
    return std::tuple(ranks.at(static_cast<std::size_t>(fact.kind)),
                      fact.kind < Deduction::Kind::at_most ? -fact.count : 0, fact.kind, fact.rows, fact.pegs,
                      fact.colors);
  };
  std::sort(facts.begin(), facts.end(), [&](const Deduction& a, const Deduction& b) { return rank(a) < rank(b); });
}

}  // namespace mastermind
