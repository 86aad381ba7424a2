#include "mastermind/coach/reasons.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "mastermind/coach/advice.hpp"
#include "mastermind/coach/choice_words.hpp"
#include "mastermind/coach/review_words.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

Split split_by_hand(const Rules& rules, const std::vector<Code>& codes, const Code& guess) {
  std::map<std::string, std::uint64_t> sizes;
  for (const Code& secret : codes) {
    if (secret != guess) ++sizes[to_text(rules, score(rules.feedback, secret, guess))];
  }
  Split split;
  for (const auto& [answer, size] : sizes) {
    split.groups.push_back(size);
    split.average += static_cast<double>(size * size) / static_cast<double>(codes.size());
  }
  std::sort(split.groups.rbegin(), split.groups.rend());
  return split;
}

void expect_true_splits(const Rules& rules, const std::vector<Code>& codes, const ReviewedMove& move,
                        const Reason& reason) {
  const Split played = split_by_hand(rules, codes, move.row.guess);
  const Split best = split_by_hand(rules, codes, move.best);
  EXPECT_EQ(reason.played.groups, played.groups);
  EXPECT_EQ(reason.best.groups, best.groups);
  EXPECT_NEAR(reason.played.average, played.average, 1e-9);
  EXPECT_NEAR(reason.best.average, best.average, 1e-9);
  const bool is_coarser = played.worst() > best.worst() || played.average > best.average + 1e-9;
  EXPECT_EQ(reason.kind == Reason::Kind::coarser_split, is_coarser);
  EXPECT_TRUE(reason.twins || played.worst() <= best.worst());
  if (!reason.twins) return;
  EXPECT_NE(reason.twins->best_answers[0], reason.twins->best_answers[1]);
  for (const int i : {0, 1}) {
    const Code& twin = reason.twins->codes.at(i);
    EXPECT_THAT(codes, testing::Contains(twin));
    EXPECT_EQ(score(rules.feedback, twin, move.row.guess), reason.twins->answer);
    EXPECT_EQ(score(rules.feedback, twin, move.best), reason.twins->best_answers.at(i));
  }
}

/// Checks a reason with the plain scorer, using only the rows that it cites.
void expect_true_reason(const Rules& rules, std::span<const Row> before, const ReviewedMove& move,
                        const Reason& reason) {
  const Code& guess = move.row.guess;
  const std::vector<Code> codes = list_consistent(rules, before);
  std::vector<Row> cited;
  for (const int number : reason.rows) cited.push_back(std::vector(before.begin(), before.end()).at(number - 1));
  const std::vector<Code> suspects = list_consistent(rules, cited);
  if (reason.compares_splits()) {
    expect_true_splits(rules, codes, move, reason);
  } else if (reason.kind == Reason::Kind::missed_win) {
    EXPECT_THAT(suspects, testing::Not(testing::Contains(guess)));
    EXPECT_THAT(codes, testing::Contains(move.best));
  } else if (reason.kind == Reason::Kind::nothing_new) {
    EXPECT_THAT(split_by_hand(rules, codes, guess).groups, testing::ElementsAre(codes.size()));
  } else {
    EXPECT_FALSE(reason.colors.empty() || cited.empty());
    EXPECT_EQ(reason.pegs.empty(), reason.kind == Reason::Kind::absent_colors);
    EXPECT_THAT(reason.colors, testing::IsSubsetOf(std::vector<Color>(guess.begin(), guess.end())));
    for (const int peg : reason.pegs) EXPECT_EQ(guess[peg], reason.colors.front());
    const Deduction fact{reason.pegs.empty() ? Deduction::Kind::absent : Deduction::Kind::excluded, reason.colors,
                         reason.pegs};
    for (const Code& suspect : suspects) EXPECT_TRUE(fact.holds_for(suspect));
  }
}

std::vector<Row> careless_game(const Rules& rules, Random& random) {
  const std::vector<Code> guesses = list_codes(rules, Role::guess);
  const Code secret = draw_secret(rules, random);
  std::vector<Row> rows;
  while (rows.size() < 5 && (rows.empty() || !rules.is_win(rows.back().feedback))) {
    const Code& guess = guesses[random.below(guesses.size())];
    rows.push_back({guess, score(rules.feedback, secret, guess)});
  }
  return rows;
}

TEST(Reasons, AreTrueAndGivenForEveryMoveThatLost) {
  Random random(15);
  std::set<Reason::Kind> seen;
  for (int trial = 0; trial < 150; ++trial) {
    Rules rules = board(3, 4 + trial % 2, static_cast<FeedbackRule>(trial % 5));
    rules.repeats = static_cast<Repeats>(trial % 3);
    const std::vector<Row> rows = careless_game(rules, random);
    const ReasonedReview review = with_reasons(review_game(rules, false, rows));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      SCOPED_TRACE(testing::Message() << "trial " << trial << ", move " << i + 1);
      EXPECT_EQ(review.reasons[i].empty(), review.moves[i].loss == 0);
      for (const Reason& reason : review.reasons[i]) {
        expect_true_reason(rules, std::span(rows).first(i), review.moves[i], reason);
        EXPECT_THAT(describe(rules, review.moves[i], reason).in(Language::french), testing::EndsWith("."));
        seen.insert(reason.kind);
      }
    }
  }
  EXPECT_EQ(seen.size(), names_of(Reason::Kind{}).size());
}

TEST(Reasons, NameTheColoursThatARowRuledOutUnlessTimeIsUp) {
  const Rules rules;
  const Review figures = review_game(rules, false, std::vector{row(rules, "5566=0,0"), row(rules, "1556=0,1")});
  EXPECT_EQ(describe(rules, figures.moves[1], with_reasons(figures).reasons[1].front()).in(Language::english),
            "It plays digits 5 and 6, which row 1 had ruled out.");
  EXPECT_EQ(skill_score(figures), 87);

  Work work{.stop = [] { return true; }};
  EXPECT_THROW(with_reasons(figures, work), Stopped);
  work.has_deadline = true;
  EXPECT_EQ(with_reasons(figures, work).reasons[1].front().kind, Reason::Kind::missed_win);
}

TEST(Reasons, AdmitThatTheBestGuessWastesAPegToo) {
  const Rules rules;
  const ReasonedReview review =
      with_reasons(review_game(rules, false, std::vector{row(rules, "3456=0,0"), row(rules, "1233=1,1")}));
  EXPECT_EQ(describe(rules, review.moves[1], review.reasons[1].front()).in(Language::english),
            "It plays digit 3, which row 1 had ruled out. "
            "The best guess also spends pegs on what was ruled out, but fewer.");
}

TEST(Reasons, LuckKeepsOneSign) {
  EXPECT_EQ(luck_figure(0.25, true).in(Language::french), "+0,250");
  EXPECT_EQ(luck_figure(-0.25, false).in(Language::english), "≈-0.25");
  EXPECT_EQ(luck_figure(-0.0001, true).in(Language::english), "0.000");
}

TEST(Choice, IsExplainedOnlyIfARunnerUpLooksBetter) {
  const Rules rules = make_rules(Preset::boxed);
  Adviser adviser(rules, {});
  Advice advice = adviser.advise(std::vector{row(rules, "red red green green=2,1")});
  EXPECT_THAT(describe_choice(rules, advice).value().in(Language::english),
              testing::AllOf(testing::StartsWith("The guess red blue red green leaves fewer codes on average"),
                             testing::HasSubstr("2.812"), testing::HasSubstr("2.875")));
  std::erase_if(advice.comparison->runners_up, [](const Outlook& other) { return other.worst < 8; });
  EXPECT_FALSE(describe_choice(rules, advice));
}

}  // namespace
}  // namespace mastermind
