#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "mastermind/coach/advice.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "mastermind/sampling/counter.hpp"
#include "support/engine.hpp"

// Every claim of the assistant is checked against the plain scorer, over all the codes of small boards.

namespace mastermind {
namespace {

using RepairCounts = std::map<std::pair<int, Feedback>, double>;

std::vector<Row> random_rows(const Rules& rules, const Code& secret, int count, Random& random) {
  Rules for_guesses = rules;
  if (rules.may_repeat(Role::guess)) for_guesses.repeats = Repeats::both;
  std::vector<Row> rows;
  while (std::ssize(rows) < count) {
    const Code guess = draw_secret(for_guesses, random);
    rows.push_back({guess, score(rules.feedback, secret, guess)});
  }
  return rows;
}

std::vector<Row> cited_rows(const std::vector<Row>& rows, const RowNumbers& numbers, int spared = 0) {
  std::vector<Row> cited;
  for (const int number : numbers) {
    if (number != spared) cited.push_back(rows.at(number - 1));
  }
  return cited;
}

/// An independent implementation of Deduction::holds_for.
bool is_true_of(const Deduction& fact, const Code& code) {
  using Kind = Deduction::Kind;
  int present = 0;
  bool holds = true;
  for (const Color color : fact.colors) {
    const auto copies = std::count(code.begin(), code.end(), color);
    present += static_cast<int>(copies > 0);
    holds = holds && (fact.kind != Kind::absent || copies == 0) && (fact.kind != Kind::exactly || copies == fact.count);
    holds = holds && (fact.kind != Kind::at_least || copies >= fact.count);
    holds = holds && (fact.kind != Kind::at_most || copies <= fact.count);
  }
  for (const int peg : fact.pegs) {
    holds =
        holds && std::count(fact.colors.begin(), fact.colors.end(), code[peg]) == (fact.kind == Kind::excluded ? 0 : 1);
  }
  return holds && (fact.kind != Kind::some || present == fact.count) &&
         (fact.kind != Kind::some_or_more || present >= fact.count);
}

bool rows_force(const Rules& rules, const std::vector<Row>& rows, const Deduction& fact) {
  const std::vector<Code> codes = list_consistent(rules, rows);
  return std::all_of(codes.begin(), codes.end(), [&](const Code& code) { return is_true_of(fact, code); });
}

void check_deductions(const Rules& rules, const std::vector<Row>& rows, std::map<Deduction::Kind, int>& seen) {
  std::vector<Code> open = list_codes(rules, Role::secret);
  for (const Deduction& fact : deduce(rules, rows, 100)) {
    SCOPED_TRACE(describe(rules, fact).in(Language::french));
    ++seen[fact.kind];
    EXPECT_TRUE(rows_force(rules, cited_rows(rows, fact.rows), fact));
    for (const int spared : fact.rows) EXPECT_FALSE(rows_force(rules, cited_rows(rows, fact.rows, spared), fact));
    EXPECT_GT(std::erase_if(open, [&](const Code& code) { return !is_true_of(fact, code); }), 0) << "already implied";
  }
}

TEST(Deductions, AreTrueNewAndForcedByEachRowThatTheyCite) {
  Random random(5);
  std::map<Deduction::Kind, int> seen;
  for (const Rules& rules : every_variant({{1, 3}, {3, 3}, {3, 5}, {4, 4}})) {
    SCOPED_TRACE(testing::PrintToString(rules));
    for (int game = 0; game < 8; ++game) {
      check_deductions(rules, random_rows(rules, draw_secret(rules, random), 1 + game % 4, random), seen);
    }
  }
  EXPECT_EQ(seen.size(), names_of(Deduction::Kind{}).size());
}

/// Checks the deductions found from a sample, and returns how many of them cite several rows.
int check_searched_deductions(const Rules& rules, const std::vector<Row>& rows, const Sample& sample) {
  int combined = 0;
  for (const Deduction& fact : deduce_by_search(rules, rows, sample, {}, 100)) {
    SCOPED_TRACE(describe(rules, fact).in(Language::english));
    EXPECT_TRUE(rows_force(rules, cited_rows(rows, fact.rows), fact));
    if (fact.rows.size() == 1) continue;
    for (const int spared : fact.rows) EXPECT_FALSE(rows_force(rules, cited_rows(rows, fact.rows, spared), fact));
    ++combined;
  }
  return combined;
}

TEST(Deductions, BySearchAreProvenHoweverMisleadingTheSample) {
  Random random(10);
  int combined = 0;
  for (const Rules& rules : every_variant({{3, 5}, {4, 4}})) {
    SCOPED_TRACE(testing::PrintToString(rules));
    for (const int count : {1, 2, 3, 20}) {
      const Code secret = draw_secret(rules, random);
      const std::vector<Row> rows = random_rows(rules, secret, count, random);
      combined += check_searched_deductions(rules, rows, sample_consistent(rules, rows, 1000));
      combined += check_searched_deductions(rules, rows, {std::vector<Code>(100, secret), 1000});
    }
  }
  EXPECT_GT(combined, 100);
}

TEST(Deductions, HoldForTheSecretOfAHugeBoard) {
  Random random(6);
  std::size_t told = 0;
  for (const Rules& rules : every_variant({{6, 26}, {16, 3}})) {
    for (int game = 0; game < 10; ++game) {
      const Code secret = draw_secret(rules, random);
      std::vector<Row> rows = random_rows(rules, secret, 3, random);
      const Code plain = Code::filled(rules.pegs, secret[0]);
      if (rules.may_repeat(Role::guess)) rows.push_back({plain, score(rules.feedback, secret, plain)});
      for (const Deduction& fact : deduce_by_search(rules, rows, {{secret}, 1000}, {}, 100)) {
        EXPECT_TRUE(is_true_of(fact, secret)) << rules << ' ' << describe(rules, fact).in(Language::english);
        ++told;
      }
    }
  }
  EXPECT_GT(told, 500);
}

TEST(Deductions, ReadAsPlainSentences) {
  const Rules rules;
  const std::vector<Row> rows{row(rules, "1122=0,0"), row(rules, "3344=0,4")};
  EXPECT_EQ(describe(rules, deduce(rules, rows).front()).in(Language::english),
            "Pegs 1 and 2 must be the digit 4 (row 2).");
  EXPECT_EQ(describe(rules, deduce(rules, std::span(rows).first(1)).front()).in(Language::french),
            "Les chiffres 1 et 2 ne sont pas dans le code (ligne 1).");
  EXPECT_EQ(why(rules, rows, code(rules, "4435")).in(Language::english),
            "4435 cannot be the secret: row 2 (3344) would have scored \"0 well placed, 3 misplaced\", not \"0 well "
            "placed, 4 misplaced\".");
  EXPECT_EQ(why(rules, rows, code(rules, "4433")).key(), "why.fits");
}

RepairCounts every_repair(const Rules& rules, const std::vector<Row>& rows) {
  RepairCounts repairs;
  for (const Code& secret : list_codes(rules, Role::secret)) {
    const std::vector<Objection> wrong = objections_to(rules, rows, secret);
    if (wrong.size() == 1) ++repairs[{wrong.front().row, wrong.front().due}];
  }
  return repairs;
}

void check_contradiction(const Rules& rules, const std::vector<Row>& rows, const Contradiction& found) {
  EXPECT_TRUE(list_consistent(rules, cited_rows(rows, found.conflict)).empty());
  for (const int spared : found.conflict) {
    EXPECT_FALSE(list_consistent(rules, cited_rows(rows, found.conflict, spared)).empty());
  }
  RepairCounts offered;
  for (const Repair& repair : found.repairs) offered[{repair.row, repair.feedback}] += repair.remaining;
  EXPECT_EQ(offered, every_repair(rules, rows));
  for (const Rereading& reading : found.rereadings) {
    Rules other = rules;
    other.feedback = reading.rule;
    EXPECT_EQ(reading.remaining, list_consistent(other, reread(rules, rows, reading)).size());
  }
}

TEST(Contradictions, AreMinimalAndComeWithEveryRepair) {
  Random random(7);
  int contradictions = 0;
  for (const Rules& rules : every_variant({{2, 3}, {3, 5}, {4, 4}})) {
    SCOPED_TRACE(testing::PrintToString(rules));
    for (int game = 0; game < 10; ++game) {
      std::vector<Row> rows = random_rows(rules, draw_secret(rules, random), 1 + game % 5, random);
      for (int slip = 0; slip <= game / 7; ++slip) {
        rows[random.below(rows.size())].feedback =
            random_rows(rules, draw_secret(rules, random), 1, random)[0].feedback;
      }
      const std::size_t fitting = list_consistent(rules, rows).size();
      ASSERT_EQ(count_consistent(rules, rows), fitting);
      if (fitting > 0) continue;
      const Contradiction found = explain_contradiction(rules, rows);
      check_contradiction(rules, rows, found);
      const Contradiction searched = searched_contradiction(rules, rows);
      check_contradiction(rules, rows, searched);
      EXPECT_TRUE(searched.complete);
      EXPECT_EQ(searched.rereadings.size(), found.rereadings.size());
      ++contradictions;
    }
  }
  EXPECT_GT(contradictions, 100);
}

TEST(Contradictions, BySearchMissNoRepairThatIsTooRareForASample) {
  const Rules rules = board(6, 7);
  std::vector<Row> rows(20, row(rules, "112233=0,3"));  // too many rows for the counter
  rows.push_back(row(rules, "777777=6,0"));
  const Contradiction searched = searched_contradiction(rules, rows);
  EXPECT_TRUE(searched.complete);
  const RepairCounts counts = every_repair(rules, rows);
  ASSERT_EQ(searched.repairs.size(), counts.size());
  int estimates = 0;
  for (const auto& [number, feedback, remaining, estimated] : searched.repairs) {
    const double exact = counts.at({number, feedback});
    EXPECT_NEAR(remaining, exact, estimated ? 0.3 * exact : 0) << feedback;
    estimates += static_cast<int>(estimated);
  }
  EXPECT_GT(estimates, 0);
}

TEST(Contradictions, OnAHugeBoardCountEachRepairWithinAFactorOfTwoOrSaySo) {
  const Rules rules = board(16, 26);
  const std::vector<Row> rows{row(rules, "ABCDEFGHIJKLMNOP=2,13"), row(rules, "QQQQRRRRSSSSTTTT=1,2")};
  const Contradiction found = searched_contradiction(rules, rows);
  const auto truth = count_by_answer(rules, std::span(rows).last(1), rows[0].guess, {}, 10 * sampling_budget).value;
  std::map<std::string, int> kinds;
  for (const Repair& repair : found.repairs) {
    const Count count = repair.fitting();
    if (count.is_unknown()) {
      ++kinds["unknown"];
      EXPECT_THAT(describe(rules, rows, repair).in(Language::english), testing::HasSubstr("an unknown number"));
      EXPECT_THAT(describe(rules, rows, repair).in(Language::french), testing::HasSubstr("un nombre inconnu"));
    } else if (repair.row == 1) {
      ++kinds[count.exact ? "exact" : "estimated"];
      const double codes = truth.value().at(repair.feedback);
      EXPECT_LE(std::max(count.codes / codes, codes / count.codes), count.exact ? 1 : 2) << repair.feedback;
    }
  }
  EXPECT_GT(kinds["unknown"], 0);
  EXPECT_GT(kinds["estimated"], 0);
  EXPECT_FALSE(found.repairs.at(0).fitting().is_unknown());
}

TEST(Contradictions, CutShortStillClaimOnlyWhatIsTrue) {
  const Rules rules;
  const std::vector<Row> rows{row(rules, "1122=1,0"), row(rules, "1344=0,1"), row(rules, "3526=1,2"),
                              row(rules, "1462=0,0"), row(rules, "3632=2,2")};
  const RepairCounts repairs = every_repair(rules, rows);
  bool complete = false;
  int allowed = 0;
  for (; !complete; allowed += 3) {
    int asked = 0;
    const Contradiction found =
        searched_contradiction(rules, rows, {.stop = [&] { return ++asked > allowed; }, .has_deadline = true});
    EXPECT_TRUE(list_consistent(rules, cited_rows(rows, found.conflict)).empty());
    for (const Repair& repair : found.repairs) EXPECT_TRUE(repairs.contains({repair.row, repair.feedback}));
    complete = found.complete;
    if (complete) check_contradiction(rules, rows, found);
  }
  EXPECT_GT(allowed, 9);
}

TEST(Contradictions, NoticeAnotherRuleOrOrder) {
  Random random(8);
  int noticed = 0;
  for (const FeedbackRule rule : {FeedbackRule::pegs, FeedbackRule::present, FeedbackRule::present_each}) {
    for (const bool swapped : {false, true}) {
      // Convert the answers to what someone who assumes the classic rule would enter for the same two numbers.
      const Rules real = board(4, 6, rule);
      const std::vector<Row> played = random_rows(real, draw_secret(real, random), 8, random);
      const std::vector<Row> entered = reread(real, played, {FeedbackRule::pegs, swapped});
      if (count_consistent({}, entered) > 0) continue;
      const Contradiction found = explain_contradiction({}, entered);
      const auto is_real = [&](const Rereading& it) { return it.rule == rule && it.swapped == swapped; };
      noticed += static_cast<int>(std::count_if(found.rereadings.begin(), found.rereadings.end(), is_real));
    }
  }
  EXPECT_EQ(noticed, 5);
}

TEST(Contradictions, OnAHugeBoardAreOnlyThoseProven) {
  const Rules rules = board(8, 12);
  const std::vector<Row> rows{row(rules, "ABCDEFGH=0,8"), row(rules, "AAAABBBB=1,1"), row(rules, "IIIIIIII=1,0")};
  const Work stopped{.stop = [] { return true; }};
  EXPECT_FALSE(Adviser(rules, {}).advise(std::span(rows).first(2), stopped, stopped).contradiction);
  const auto found = Adviser(rules, {}).advise(rows).contradiction;
  ASSERT_TRUE(found);
  EXPECT_EQ(found->conflict, (RowNumbers{1, 3}));
  const auto is_due = [](const Repair& repair) { return repair.row == 3 && repair.feedback == Feedback{}; };
  EXPECT_EQ(std::count_if(found->repairs.begin(), found->repairs.end(), is_due), 1);
}

void check_outlook(const Rules& rules, const std::vector<Code>& codes, const Outlook& outlook) {
  std::map<Feedback, double> parts;
  for (const Code& secret : codes) ++parts[score(rules.feedback, secret, outlook.guess)];
  double total = 0;
  double worst = 0;
  for (const auto& [given, size] : parts) {
    total += rules.is_win(given) ? 0 : size * size;
    worst = std::max(worst, rules.is_win(given) ? 0 : size);
  }
  EXPECT_EQ(outlook.answers, parts.size());
  EXPECT_DOUBLE_EQ(outlook.average, total / static_cast<double>(codes.size()));
  EXPECT_EQ(outlook.worst, worst);
  EXPECT_EQ(outlook.can_win, std::count(codes.begin(), codes.end(), outlook.guess) == 1);
}

void check_advice(const Rules& rules, const PlayerOptions& options, const std::vector<Row>& rows) {
  const Advice advice = Adviser(rules, options, 1000).advise(rows);
  const std::vector<Code> codes = list_consistent(rules, rows);
  EXPECT_EQ(advice.candidates, codes);
  if (advice.winning_row > 0) return;
  EXPECT_EQ(advice.guess, Player(rules, options).move(rows).guess);
  const auto& [chosen, runners_up, rival] = advice.comparison.value();
  check_outlook(rules, codes, chosen);
  EXPECT_EQ(rival.has_value(), !chosen.can_win);
  for (const Outlook& other : runners_up) {
    check_outlook(rules, codes, other);
    EXPECT_TRUE(other.can_win || !options.consistent);
    EXPECT_TRUE(!other.guesses || *other.guesses >= chosen.guesses.value());
  }
}

TEST(Advice, IsThePlayersMoveWithTrueFigures) {
  Random random(9);
  for (const Rules& rules : every_variant({{3, 5}})) {
    SCOPED_TRACE(testing::PrintToString(rules));
    for (int game = 0; game < 4; ++game) {
      const PlayerOptions options{game == 0 ? Strategy::knuth : Strategy::best, game == 1};
      check_advice(rules, options, random_rows(rules, draw_secret(rules, random), 1 + game / 3, random));
    }
  }
}

TEST(Advice, OnAHugeBoardCountsExactlyWhereItCanAndAnswersWhenTimeIsUp) {
  const Rules rules = board(7, 10);
  const std::vector<Row> rows{row(rules, "0000000=0,0")};
  const Work over{.stop = [] { return true; }, .has_deadline = true};
  const Advice counted = Adviser(rules, {}).advise(rows, over);
  EXPECT_FALSE(counted.estimated);
  EXPECT_EQ(counted.remaining, 4'782'969);  // 9^7
  const Advice hurried = Adviser(rules, {}).advise(rows, over, over);
  EXPECT_TRUE(hurried.estimated);
  EXPECT_NEAR(hurried.remaining / counted.remaining, 1, 0.3);
  EXPECT_EQ(hurried.deductions.at(0).kind, Deduction::Kind::absent);
  EXPECT_FALSE(hurried.comparison.value().runners_up.empty());
}

TEST(Advice, GivesNoFiguresForAGuessThatSetsEveryCodeOfTheSampleApart) {
  const Rules rules = board(16, 26, FeedbackRule::positions);
  const Advice advice = Adviser(rules, {}).advise({});
  EXPECT_GT(advice.remaining, 0);
  EXPECT_FALSE(advice.comparison);
}

}  // namespace
}  // namespace mastermind
