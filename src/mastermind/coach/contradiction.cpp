#include "mastermind/coach/contradiction.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "mastermind/base/error.hpp"
#include "mastermind/coach/budgeted_search.hpp"
#include "mastermind/player/player.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/text/describe.hpp"
#include "mastermind/text/read_feedback.hpp"
#include "mastermind/text/symbols.hpp"

namespace mastermind {
namespace {

Feedback reread_answer(const Rules& rules, const Feedback& answer, const Rereading& rereading) {
  // The answer is kept as it is: if it counts a misplaced peg, it is impossible under `placed` and refutes that
  // reading.
  if (rereading.rule == FeedbackRule::placed) return answer;
  if (rules.feedback == FeedbackRule::positions) {
    Feedback swapped;
    for (int peg = 0; peg < rules.pegs; ++peg) {
      swapped.add_mark(peg, static_cast<Mark>((3 - static_cast<int>(answer.mark(peg))) % 3));
    }
    return rereading.swapped ? swapped : answer;
  }
  const bool was_pegs = rules.feedback == FeedbackRule::pegs;
  int first = was_pegs ? answer.exact : answer.present();
  int second = was_pegs ? answer.misplaced : answer.exact;
  if (rereading.swapped) std::swap(first, second);
  return rereading.rule == FeedbackRule::pegs ? Feedback{first, second} : Feedback{second, first - second};
}

std::vector<Rereading> other_readings(const Rules& rules) {
  // Under `placed` there are no two numbers to swap. Every other rule counts well-placed pegs too, so none would fit
  // either.
  if (rules.feedback == FeedbackRule::placed) return {};
  std::vector<Rereading> readings{{rules.feedback, true}};
  if (rules.feedback == FeedbackRule::positions) return readings;
  // If guesses cannot repeat a colour, `present-each` is the same rule as `present`.
  const auto plain = [&](FeedbackRule rule) {
    return rule == FeedbackRule::present_each && !rules.may_repeat(Role::guess) ? FeedbackRule::present : rule;
  };
  // `placed` comes first: it fits only if no row has a misplaced peg, and it is then the likeliest explanation.
  readings.insert(readings.begin(), {FeedbackRule::placed});
  for (const bool swapped : {false, true}) {
    for (const FeedbackRule rule : {FeedbackRule::pegs, FeedbackRule::present, FeedbackRule::present_each}) {
      if (plain(rule) == rule && rule != plain(rules.feedback)) readings.push_back({rule, swapped});
    }
  }
  return readings;
}

/// Counts the mistakes that turn the answer `due` into `given`. One mistake is a key peg added, omitted or of the wrong
/// kind, or the two numbers swapped.
int answer_distance(const Rules& rules, const Feedback& due, const Feedback& given) {
  if (reread_answer(rules, due, {rules.feedback, true}) == given) return 1;
  if (rules.feedback != FeedbackRule::positions) {
    return std::max({std::abs(due.exact - given.exact), std::abs(due.misplaced - given.misplaced),
                     std::abs(due.present() - given.present())});
  }
  int slips = 0;
  for (int peg = 0; peg < rules.pegs; ++peg) slips += static_cast<int>(due.mark(peg) != given.mark(peg));
  return slips;
}

/// A repair, with the number of codes used to rank it. If the true count is unknown, `rough` is an estimate too poor to
/// show.
struct RankedRepair {
  Repair repair;
  double rough = repair.remaining;
};

/// Makes a repair from an exact count. It is marked as estimated if the count is too large for a double to hold
/// exactly.
RankedRepair counted_repair(int row, const Feedback& answer, double codes) {
  return {{row, answer, codes, !Count{codes}.whole()}};
}

/// Sorts repairs by Bayes's rule, assuming that all secrets are equally likely and that each extra mistake is ten times
/// rarer. A repair to a win comes last, since nobody overlooks a win.
void sort_by_likelihood(const Rules& rules, std::span<const Row> rows, std::vector<RankedRepair>& repairs) {
  std::map<std::tuple<double, int, Feedback>, RankedRepair> ranked;
  for (const auto& [repair, rough] : repairs) {
    const int slips = answer_distance(rules, repair.feedback, rows[repair.row - 1].feedback);
    const double likelihood = rules.is_win(repair.feedback) ? 0 : rough / std::pow(10, slips);
    ranked[{-likelihood, repair.row, repair.feedback}] = {repair, rough};
  }
  std::transform(ranked.begin(), ranked.end(), repairs.begin(), [](const auto& entry) { return entry.second; });
}

std::vector<Repair> likeliest_first(const Rules& rules, std::span<const Row> rows, std::vector<RankedRepair> ranked) {
  sort_by_likelihood(rules, rows, ranked);
  std::vector<Repair> repairs(ranked.size());
  std::transform(ranked.begin(), ranked.end(), repairs.begin(), [](const RankedRepair& it) { return it.repair; });
  return repairs;
}

bool is_uncounted(const Repair& repair) { return repair.fitting().is_unknown(); }

std::vector<Row> rows_with_answer(std::span<const Row> rows, int number, const Feedback& answer) {
  std::vector<Row> repaired(rows.begin(), rows.end());
  repaired[number - 1].feedback = answer;
  return repaired;
}

std::vector<Row> rows_without(std::span<const Row> rows, int number) {
  std::vector<Row> others(rows.begin(), rows.end());
  others.erase(others.begin() + number - 1);
  return others;
}

std::optional<Message> impossibility(const Rules& rules, const Feedback& answer) {
  try {
    require_possible(rules, answer);
    return std::nullopt;
  } catch (const Error& error) {
    return error.message();
  }
}

/// Returns the other readings of the answers under which some code fits. `count(rules, rows)` must return a Sample for
/// the rules and rows of one reading.
template <typename Counter>
std::vector<Rereading> fitting_readings(const Rules& rules, std::span<const Row> rows, const Counter& count) {
  std::vector<Rereading> fitting;
  for (const Rereading& reading : other_readings(rules)) {
    Rules other = rules;
    other.feedback = reading.rule;
    const std::vector<Row> meant = reread(rules, rows, reading);
    const auto is_impossible = [&](const Row& row) { return impossibility(other, row.feedback).has_value(); };
    if (std::any_of(meant.begin(), meant.end(), is_impossible)) continue;
    const Sample sample = count(other, meant);
    if (sample.fit() == Fit::found) fitting.push_back({reading.rule, reading.swapped, sample.count, !sample.exact});
  }
  return fitting;
}

void list_repairs(const Board& board, std::span<const Row> rows, int row, StopPoller& poller,
                  std::vector<RankedRepair>& repairs) {
  poller.tick(10 * board.secrets().size());
  CodesByAnswer codes_by_answer;
  for (const CodeId secret : codes_fitting(board, board.secrets(), rows_without(rows, row), poller)) {
    poller.tick(100);
    ++codes_by_answer[score(board.rules().feedback, board.code(secret), rows[row - 1].guess)];
  }
  for (const auto& [answer, codes] : codes_by_answer) repairs.push_back(counted_repair(row, answer, codes));
}

/// Lists every possible answer. The feedback rule must be one that counts pegs, so not `positions`.
std::vector<Feedback> possible_counts(const Rules& rules) {
  std::vector<Feedback> answers;
  for (int exact = 0; exact <= rules.pegs; ++exact) {
    for (Feedback answer{exact, 0}; answer.present() <= rules.pegs; ++answer.misplaced) {
      if (!impossibility(rules, answer)) answers.push_back(answer);
    }
  }
  return answers;
}

/// Finds and counts the repairs of a huge board.
class RepairSearch {
 public:
  /// `counting` is a separate budget for exact counts, so that failed counts take nothing from the search for repairs.
  RepairSearch(const Rules& rules, std::span<const Row> rows, BudgetedSearch& search, BudgetedSearch counting)
      : rules_(rules), rows_(rows), search_(search), counting_(std::move(counting)) {}

  /// Finds the repairs of one row. Each code that fits all the other rows proves one, so those codes are listed,
  /// counted by answer, or sampled. `rows_to_go` counts the rows still to repair, including this one. Returns false if
  /// repairs may be missing, as under `positions` when the sample is partial.
  bool find_repairs(int row, Effort rows_to_go) {
    const std::vector<Row> others = rows_without(rows_, row);
    const Code& guess = rows_[row - 1].guess;
    const Sample sample = search_.sample(rules_, others, sample_size, rows_to_go + 1);
    if (const auto counts =
            sample.is_whole() ? std::nullopt : counting_.count_by_answer(rules_, others, guess, rows_to_go)) {
      for (const auto& [answer, codes] : *counts) repairs_.push_back(counted_repair(row, answer, codes));
      return true;
    }
    CodesByAnswer hits;
    for (const Code& secret : sample.codes) ++hits[score(rules_.feedback, secret, guess)];
    for (const auto& [answer, codes] : hits) repairs_.push_back(sampled_repair(row, answer, codes, sample));
    if (sample.is_whole()) return true;
    if (rules_.feedback == FeedbackRule::positions || sample.codes.empty()) return false;

    // Answers too rare to appear in the sample are searched for one by one. Under `positions` there are too many for
    // that.
    std::vector<Feedback> unseen = possible_counts(rules_);
    std::erase_if(unseen, [&](const Feedback& it) { return hits.contains(it) || it == rows_[row - 1].feedback; });
    for (; !unseen.empty(); unseen.pop_back())
      seek_rare_repair(row, unseen.back(), sample, rows_to_go * std::ssize(unseen));
    return true;
  }

  /// Spends `counting` on the repairs whose count is unknown. The likeliest get the most, since people read them first.
  void count_unknown(BudgetedSearch counting) {
    sort_by_likelihood(rules_, rows_, repairs_);
    const auto is_unknown = [](const RankedRepair& it) { return is_uncounted(it.repair); };
    Effort unknown = std::count_if(repairs_.begin(), repairs_.end(), is_unknown);
    for (RankedRepair& ranked : repairs_) {
      if (!is_unknown(ranked)) continue;
      Repair& repair = ranked.repair;
      const std::vector<Row> repaired = rows_with_answer(rows_, repair.row, repair.feedback);
      const Sample sample = counting.sample(rules_, repaired, 0, std::min<Effort>(unknown--, 4));
      if (sample.count > 0) ranked = {{repair.row, repair.feedback, sample.count, !sample.exact}};
    }
  }

  [[nodiscard]] std::vector<Repair> repairs() const { return likeliest_first(rules_, rows_, repairs_); }

 private:
  static constexpr std::size_t sample_size = 4096;
  /// Successive codes of a random walk resemble each other, so an answer needs this many hits for its share to be
  /// trusted.
  static constexpr double fewest_hits = 100;

  static RankedRepair sampled_repair(int row, const Feedback& answer, double hits, const Sample& sample) {
    if (sample.is_whole()) return counted_repair(row, answer, hits);
    const double rough = std::round(hits * sample.rough / static_cast<double>(sample.codes.size()));
    const bool is_measured = sample.representative && hits >= fewest_hits;
    return {{row, answer, is_measured ? rough : 0, true}, rough};
  }

  /// Searches for a repair with this answer, which did not appear in `others`, the sample of codes that fit the other
  /// rows.
  void seek_rare_repair(int row, const Feedback& answer, const Sample& others, Effort divisor) {
    const std::vector<Row> repaired = rows_with_answer(rows_, row, answer);
    if (const auto codes = counting_.count(rules_, repaired, 2 * divisor)) {
      if (*codes > 0) repairs_.push_back(counted_repair(row, answer, *codes));
    } else if (const Sample found = search_.find(rules_, repaired, divisor); found.fit() == Fit::found) {
      const double one_hit = others.rough / static_cast<double>(others.codes.size());
      repairs_.push_back(found.exact ? counted_repair(row, answer, found.count)
                                     : RankedRepair{{row, answer, 0, true}, std::min(found.rough, one_hit)});
    }
  }

  const Rules& rules_;
  std::span<const Row> rows_;
  BudgetedSearch& search_;
  BudgetedSearch counting_;
  std::vector<RankedRepair> repairs_;
};

RowNumbers searched_conflict(const Rules& rules, std::span<const Row> rows, BudgetedSearch& search) {
  for (int row = 1; row <= std::ssize(rows); ++row) {
    if (impossibility(rules, rows[row - 1].feedback)) return {row};
  }
  return search.rows_needed(rules, rows, {}, 12);
}

Contradiction search_contradiction(const Rules& rules, std::span<const Row> rows, BudgetedSearch& search,
                                   const BudgetedSearch& counting) {
  Contradiction found{searched_conflict(rules, rows, search)};
  found.rereadings = fitting_readings(
      rules, rows, [&](const Rules& other, std::span<const Row> meant) { return search.sample(other, meant, 0, 16); });
  Effort rows_to_go = std::ssize(found.conflict);
  RepairSearch repairs(rules, rows, search, counting);
  for (const int row : found.conflict) found.complete = repairs.find_repairs(row, rows_to_go--) && found.complete;
  found.complete = found.complete && search.always_concluded();
  repairs.count_unknown(counting);
  found.repairs = repairs.repairs();
  return found;
}

template <typename Change>
Message with_codes_left(const Message& change, const Change& repair) {
  if (repair.fitting().is_unknown()) return Message("contradiction.uncounted").with("change", change);
  return Message("contradiction.counted").with("change", change).with("count", figure_of(repair.fitting()));
}

}  // namespace

Contradiction explain_contradiction(const Rules& rules, std::span<const Row> rows, const Work& work) {
  return is_huge(rules) ? searched_contradiction(rules, rows, work) : listed_contradiction(Board(rules), rows, work);
}

Contradiction listed_contradiction(const Board& board, std::span<const Row> rows, const Work& work) {
  const Rules& rules = board.rules();
  Contradiction found{RowNumbers(rows.size())};
  std::iota(found.conflict.begin(), found.conflict.end(), 1);
  std::vector<RankedRepair> repairs;
  try {
    StopPoller poller(work);
    found.conflict = rows_ruling_out(board, {board.secrets().begin(), board.secrets().end()}, rows, poller);
    // Changing a row outside the conflict would leave the conflict as it is, so only its rows are tried.
    for (const int row : found.conflict) list_repairs(board, rows, row, poller, repairs);
    found.rereadings = fitting_readings(rules, rows, [&](const Rules& other, std::span<const Row> meant) {
      poller.tick(30 * (board.secrets().size() + rows.size() * rows.size()));
      return Sample{.count = static_cast<double>(count_consistent(other, meant)), .exact = true};
    });
  } catch (const Stopped&) {
    found.complete = false;
  }
  found.repairs = likeliest_first(rules, rows, std::move(repairs));
  return found;
}

Contradiction searched_contradiction(const Rules& rules, std::span<const Row> rows, const Work& work) {
  // The library has no clock with which to divide up a deadline, so the search restarts with ever larger budgets
  // instead.
  Contradiction found;
  for (Effort budget = work.has_deadline ? sampling_budget / 64 : sampling_budget;; budget *= 4) {
    BudgetedSearch search(work, budget);
    Contradiction latest = search_contradiction(rules, rows, search, {work, budget / 3 * 2});
    const bool stopped = work.stop_requested();
    if (!stopped || found.conflict.empty() || latest.repairs.size() > found.repairs.size()) found = std::move(latest);
    const bool all_counted = std::none_of(found.repairs.begin(), found.repairs.end(), is_uncounted);
    const Effort enough = all_counted ? sampling_budget / 4 : sampling_budget;
    if (stopped || !work.has_deadline || (search.always_concluded() && budget >= enough)) return found;
  }
}

std::vector<Row> reread(const Rules& rules, std::span<const Row> rows, const Rereading& rereading) {
  std::vector<Row> meant;
  for (const Row& row : rows) meant.push_back({row.guess, reread_answer(rules, row.feedback, rereading)});
  return meant;
}

Message describe_conflict(const Rules& rules, std::span<const Row> rows, const RowNumbers& conflict) {
  if (conflict.size() > 1) {
    return Message(conflict.size() == 2 ? "contradiction.two_rows" : "contradiction.many_rows")
        .with("rows", describe_rows(conflict));
  }
  const Row& row = rows[conflict.front() - 1];
  const Message reason = impossibility(rules, row.feedback)
                             .value_or(Message("contradiction.not_this_guess")
                                           .with("guess", code_words(rules, row.guess))
                                           .with("answer", quoted_answer(rules, row.feedback)));
  return Message("contradiction.one_row").with("row", conflict.front()).with("reason", reason);
}

Message describe(const Rules& rules, std::span<const Row> rows, const Repair& repair) {
  const Row& row = rows[repair.row - 1];
  return with_codes_left(Message("contradiction.repair")
                             .with("row", repair.row)
                             .with("guess", code_words(rules, row.guess))
                             .with("due", quoted_answer(rules, repair.feedback))
                             .with("given", quoted_answer(rules, row.feedback)),
                         repair);
}

Message describe(const Rules& rules, const Rereading& rereading) {
  if (rereading.rule == FeedbackRule::placed) return with_codes_left(Message("placed.rereading"), rereading);
  if (rereading.rule == rules.feedback) {
    const bool marks = rules.feedback == FeedbackRule::positions;
    return with_codes_left(Message(marks ? "contradiction.swapped_marks" : "contradiction.swapped"), rereading);
  }
  const bool pegs = rereading.rule == FeedbackRule::pegs;
  const char* present = rereading.rule == FeedbackRule::present ? "contradiction.present" : "contradiction.each";
  Message first(pegs ? "contradiction.exact" : present);
  Message second(pegs ? "contradiction.misplaced" : "contradiction.exact");
  if (rereading.swapped) std::swap(first, second);
  return with_codes_left(
      Message("contradiction.rule").about(noun_of(rules.palette)).with("first", first).with("second", second),
      rereading);
}

}  // namespace mastermind
