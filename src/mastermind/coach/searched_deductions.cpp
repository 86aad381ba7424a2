#include <algorithm>
#include <functional>

#include "mastermind/coach/budgeted_search.hpp"
#include "mastermind/coach/deductions.hpp"
#include "mastermind/coach/domains.hpp"

// Finds deductions when the codes cannot be listed. A deduction is then either something that one row states directly,
// or something true of a whole sample, which is proven by searching in vain for a counterexample.

namespace mastermind {
namespace {

using Claim = Deduction::Kind;

constexpr Effort deduction_budget = sampling_budget / 5;
constexpr Effort deduction_shares = 12;

/// The codes of a smaller partial sample have too much in common by chance to suggest deductions.
constexpr std::size_t fewest_to_generalise = 64;

/// Adds what one row states directly about how often each of its colours appears.
void add_color_facts(const Rules& rules, const Row& row, int number, std::vector<Deduction>& facts) {
  const bool marks = rules.feedback == FeedbackRule::positions;
  const bool all_count = row.feedback.present() == rules.pegs;
  const bool all_absent = row.feedback.present() == 0 && rules.feedback != FeedbackRule::placed;
  for (const Color color : colors_in(color_set_of(row.guess))) {
    int counted = 0;
    for (int peg = 0; peg < rules.pegs; ++peg) {
      counted +=
          static_cast<int>(row.guess[peg] == color && (marks ? row.feedback.mark(peg) != Mark::none : all_count));
    }
    const auto copies = std::count(row.guess.begin(), row.guess.end(), color);
    if (copies == rules.pegs) counted = row.feedback.exact;
    if (rules.feedback == FeedbackRule::present_each && copies < rules.pegs) counted = std::min(counted, 1);
    const bool is_whole = copies == rules.pegs || all_absent || (marks && counted < copies);
    if (counted > 0) facts.push_back({is_whole ? Claim::exactly : Claim::at_least, {color}, {}, counted, {number}});
    if (counted == 0 && is_whole) facts.push_back({Claim::absent, {color}, {}, 0, {number}});
  }
}

/// Adds what one row states directly about each peg: that it has, or cannot have, the colour guessed there.
void add_peg_facts(const Rules& rules, const Row& row, int number, std::vector<Deduction>& facts) {
  const bool marks = rules.feedback == FeedbackRule::positions;
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const bool is_exact = marks ? row.feedback.mark(peg) == Mark::exact : rules.is_win(row.feedback);
    if (!is_exact && !marks && row.feedback.exact > 0) continue;
    facts.push_back({is_exact ? Claim::certain : Claim::excluded, {row.guess[peg]}, {peg}, 0, {number}});
  }
}

/// Adds how many of the guess's colours must appear, which is all that many rows reveal.
void add_choice_fact(const Rules& rules, const Row& row, int number, std::vector<Deduction>& facts) {
  if (rules.feedback == FeedbackRule::positions || rules.feedback == FeedbackRule::placed) return;
  const std::vector<Color> colors = colors_in(color_set_of(row.guess));
  const bool counts_copies = rules.may_repeat(Role::secret) || rules.feedback == FeedbackRule::present_each;
  std::vector<int> worth;  // for each colour, the most that it can add to the count of present pegs
  for (const Color color : colors) {
    worth.push_back(counts_copies ? static_cast<int>(std::count(row.guess.begin(), row.guess.end(), color)) : 1);
  }
  std::sort(worth.begin(), worth.end(), std::greater());
  const int present = row.feedback.present();
  int least = 0;
  for (int pegs = 0; pegs < present && least < std::ssize(worth);) pegs += worth[least++];
  if (least == 0) return;
  if (least < std::ssize(colors)) {
    facts.push_back({least == present ? Claim::some : Claim::some_or_more, colors, {}, least, {number}});
  } else {
    for (const Color color : colors) facts.push_back({Claim::at_least, {color}, {}, 1, {number}});
  }
}

std::vector<Deduction> stated_facts(const Rules& rules, std::span<const Row> rows) {
  std::vector<Deduction> facts;
  for (int row = 1; row <= std::ssize(rows); ++row) {
    for (const auto add : {add_color_facts, add_peg_facts, add_choice_fact}) add(rules, rows[row - 1], row, facts);
  }
  return facts;
}

/// Tracks what already follows from the rules and the facts given so far, so that no deduction repeats it.
class Knowledge {
 public:
  explicit Knowledge(const Rules& rules) : pegs_(rules.pegs) {
    known_.allowed.fill(only_color(rules.colors()) - 1);
    known_.most.fill(rules.may_repeat(Role::secret) ? rules.pegs : 1);
    known_.least.fill(!rules.may_repeat(Role::secret) && rules.colors() == rules.pegs ? 1 : 0);
  }

  /// Records a fact about one colour, one peg or one choice of colours. Returns false if it was already known.
  bool learn(const Deduction& fact) {
    if (fact.kind == Claim::some || fact.kind == Claim::some_or_more) return learn_choice(fact);
    const Domains before = known_;
    const Color color = fact.colors.front();
    if (fact.pegs.empty()) {
      if (fact.kind != Claim::at_most) known_.least[color] = std::max(known_.least[color], fact.count);
      if (fact.kind != Claim::at_least) known_.most[color] = std::min(known_.most[color], fact.count);
    } else {
      const ColorSet colors = color_set_of(fact.colors);
      known_.allowed[fact.pegs.front()] &= fact.kind == Claim::excluded ? ~colors : colors;
    }
    if (fact.kind == Claim::certain) {
      const auto placed = std::count(known_.allowed.begin(), known_.allowed.begin() + pegs_, only_color(color));
      known_.least[color] = std::max(known_.least[color], static_cast<int>(placed));
    }
    if (fact.kind == Claim::absent) {
      for (ColorSet& allowed : known_.allowed) allowed &= ~only_color(color);
    }
    return known_ != before;
  }

 private:
  bool learn_choice(const Deduction& fact) {
    const auto is_present = [&](Color color) { return known_.least[color] > 0; };
    const ColorSet colors = color_set_of(fact.colors);
    if (std::count_if(fact.colors.begin(), fact.colors.end(), is_present) >= fact.count) return false;
    if (std::find(choices_.begin(), choices_.end(), colors) != choices_.end()) return false;
    choices_.push_back(colors);
    return true;
  }

  int pegs_;
  Domains known_;
  std::vector<ColorSet> choices_;
};

/// Returns an assumption for each way in which a fact about one colour or one peg could be false.
std::vector<Assumption> denials_of(const Deduction& fact) {
  const ColorSet colors = color_set_of(fact.colors);
  if (!fact.pegs.empty()) return {{Assumption::Kind::place, colors, fact.pegs.front(), fact.kind == Claim::excluded}};
  std::vector<Assumption> denials;
  if (fact.kind != Claim::at_most && fact.count > 0) {
    denials.push_back({Assumption::Kind::copies, colors, fact.count - 1, false});
  }
  if (fact.kind != Claim::at_least) denials.push_back({Assumption::Kind::copies, colors, fact.count, true});
  return denials;
}

/// Returns the facts that hold for all of `codes` and do not already follow from the `stated` ones.
std::vector<Deduction> conjectures_from(const Rules& rules, std::span<const Code> codes,
                                        const std::vector<Deduction>& stated) {
  Domains domains;
  for (const Code& code : codes) domains.include(rules, code);
  Knowledge plain(rules);
  for (const Deduction& fact : stated) plain.learn(fact);
  std::vector<Deduction> facts = facts_in(rules, domains);
  std::erase_if(facts, [&](const Deduction& fact) { return !Knowledge(plain).learn(fact); });
  return facts;
}

}  // namespace

std::vector<Deduction> deduce_by_search(const Rules& rules, std::span<const Row> rows, const Sample& sample,
                                        const Work& work, std::size_t limit) {
  if (rows.empty() || sample.fit() != Fit::found) return {};
  std::vector<Deduction> facts = stated_facts(rules, rows);
  if (sample.is_whole() || sample.codes.size() >= fewest_to_generalise) {
    for (const Deduction& fact : conjectures_from(rules, sample.codes, facts)) facts.push_back(fact);
  }
  sort_by_usefulness(facts);

  BudgetedSearch search(work, deduction_budget);
  Knowledge knowledge(rules);
  std::vector<Deduction> deductions;
  for (Deduction& fact : facts) {
    if (fact.rows.empty()) {
      if (deductions.size() >= limit || !Knowledge(knowledge).learn(fact)) continue;
      const std::vector<Assumption> denials = denials_of(fact);
      if (!sample.is_whole() && !search.rules_out(rules, rows, denials, deduction_shares)) continue;
      fact.rows = search.rows_needed(rules, rows, denials, deduction_shares);
    }
    if (!fact.rows.empty() && knowledge.learn(fact)) add_fact(deductions, fact);
  }
  deductions.resize(std::min(deductions.size(), limit));
  return deductions;
}

}  // namespace mastermind
