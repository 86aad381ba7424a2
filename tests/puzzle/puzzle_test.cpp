#include "mastermind/puzzle/puzzle.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "mastermind/puzzle/reasoning.hpp"
#include "mastermind/puzzle/worked_steps.hpp"
#include "mastermind/rules/code_space.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/rules/score.hpp"
#include "support/boards.hpp"
#include "support/polls.hpp"

namespace mastermind {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::array all_levels{Level::easy, Level::medium, Level::hard};
constexpr std::array all_presets{Preset::classic, Preset::letters, Preset::colors, Preset::super,
                                 Preset::bulls,   Preset::boxed,   Preset::padlock};
constexpr std::array splitting_rules{FeedbackRule::pegs, FeedbackRule::positions, FeedbackRule::present_each,
                                     FeedbackRule::placed};

/// Makes the rules of one board size for each combination of a feedback rule and a rule on repeats.
std::vector<Rules> variants(int pegs, int colors, std::span<const FeedbackRule> rules = splitting_rules) {
  std::vector<Rules> all;
  for (const auto feedback : rules) {
    for (const auto repeats : {Repeats::both, Repeats::guess, Repeats::none}) {
      if (repeats == Repeats::both || pegs <= colors) all.push_back(board(pegs, colors, feedback, repeats));
    }
  }
  return all;
}

std::string shown(const Rules& rules, std::span<const Row> rows) {
  std::string text;
  for (const Row& each : rows) text += (text.empty() ? "" : " ") + to_text(rules, each);
  return text;
}

std::vector<Row> cited_by(const Argument& argument, std::span<const Row> rows) {
  std::vector<Row> cited;
  if (argument.row >= 0) cited.push_back(rows[argument.row]);
  if (argument.compares()) cited.push_back(rows[argument.subject]);
  return cited;
}

bool all_hold(const std::vector<Fact>& facts, const Code& code) {
  return std::all_of(facts.begin(), facts.end(), [&](const Fact& fact) { return fact.holds_for(code); });
}

/// Checks that each step uses only earlier conclusions, and holds for every code that fits its premises and the rows
/// that it cites.
void check_steps(const Rules& rules, std::span<const Row> rows, const std::vector<Step>& steps,
                 std::vector<Fact>& said) {
  for (const Step& step : steps) {
    if (step.trial.empty()) {
      EXPECT_THAT(step.premises, testing::IsSubsetOf(said));
      Rules assumed = rules;
      if (!step.needs_no_repeats) assumed.repeats = Repeats::both;
      for (const Code& code : list_consistent(assumed, cited_by(step.argument, rows))) {
        if (!all_hold(step.premises, code)) continue;
        ASSERT_TRUE(!step.conclusions.empty() && all_hold(step.conclusions, code)) << code;
      }
    } else {
      ASSERT_EQ(step.conclusions.size(), 1);
      std::vector<Fact> supposed = said;
      supposed.push_back(step.conclusions.front().opposite());
      check_steps(rules, rows, step.trial, supposed);
      EXPECT_TRUE(step.trial.back().conclusions.empty());
    }
    said.insert(said.end(), step.conclusions.begin(), step.conclusions.end());
  }
}

void check_against_brute_force(const Rules& rules, const Puzzle& puzzle) {
  SCOPED_TRACE(testing::Message() << rules << ": " << shown(rules, puzzle.clues));
  EXPECT_THAT(list_consistent(rules, puzzle.clues), ElementsAre(puzzle.solution));
  for (const Row& clue : puzzle.clues) {
    EXPECT_TRUE(is_legal(rules, clue.guess, Role::guess));
    EXPECT_FALSE(rules.is_win(clue.feedback));
    std::vector<Row> others = puzzle.clues;
    others.erase(std::find(others.begin(), others.end(), clue));
    EXPECT_GT(list_consistent(rules, others).size(), 1);
  }

  std::vector<Fact> said;
  check_steps(rules, puzzle.clues, derive_steps(rules, puzzle.clues).value(), said);
  for (int peg = 0; peg < rules.pegs; ++peg) {
    EXPECT_THAT(said, testing::Contains(Fact{Fact::Kind::is, puzzle.solution[peg], peg}));
  }
  const std::vector<Message> answer = worked_answer(rules, puzzle);
  EXPECT_EQ(answer.size(), puzzle.effort.steps + 1);
  for (const Language language : {Language::english, Language::french}) {
    for (const Message& step : answer) EXPECT_THAT(step.in(language), testing::Not(HasSubstr("  ")));
    EXPECT_THAT(answer.back().in(language), HasSubstr(to_text(rules, puzzle.solution)));
  }
}

TEST(Puzzle, HasOneSolutionNoSpareClueAndATrueAnswerUnderEveryRule) {
  std::uint64_t seed = 0;
  for (const auto& [pegs, colors] : {std::pair{1, 2}, {1, 5}, {2, 2}, {4, 6}, {5, 5}, {6, 3}}) {
    for (const Rules& rules : variants(pegs, colors)) {
      for (const Level level : all_levels) check_against_brute_force(rules, make_puzzle(rules, level, ++seed));
    }
  }
}

TEST(Puzzle, NeedsTheReasoningOfItsLevelOnEveryPreset) {
  for (const Preset preset : all_presets) {
    const Rules rules = make_rules(preset);
    for (const Level level : all_levels) {
      for (const Puzzle& puzzle : make_puzzles(rules, level, 1, 5)) {
        SCOPED_TRACE(shown(rules, puzzle.clues));
        EXPECT_EQ(puzzle.level, level);
        if (preset == Preset::letters) {
          EXPECT_EQ(std::min(puzzle.effort.rounds, 3), static_cast<int>(level) + 1);
          continue;
        }
        const auto solves = [&](Scope scope) {
          Notes notes(rules);
          return ClueReasoner(rules, puzzle.clues).propagate(notes, scope) && notes.is_solved();
        };
        EXPECT_EQ(solves(Scope::one_row), level == Level::easy);
        EXPECT_EQ(solves(Scope::two_rows), level != Level::hard);
      }
    }
  }
}

TEST(Puzzle, SaysWhenTheBoardLacksTheLevel) { EXPECT_EQ(make_puzzle(board(2, 2), Level::hard, 1).level, Level::easy); }

TEST(Puzzle, IsRefusedOnABoardTooLargeToList) {
  EXPECT_THAT(refusal([] { make_puzzle(board(9, 9), Level::easy, 1); }), HasSubstr("16777216"));
}

TEST(Puzzle, StopsWhenAsked) {
  EXPECT_THROW(make_puzzles({}, Level::hard, 1, 4, {.stop = [] { return true; }}), Stopped);
}

TEST(Puzzles, UnderADeadlineAreTheFirstOfTheSeries) {
  const std::vector<Puzzle> all = make_puzzles({}, Level::easy, 1, 12);
  EXPECT_THROW(make_puzzles({}, Level::easy, 1, 12, stopping_after(0, true)), Stopped);
  const std::vector<Puzzle> some = make_puzzles({}, Level::easy, 1, 12, stopping_after(400, true));
  ASSERT_THAT(some.size(), testing::AllOf(testing::Gt(0), testing::Lt(12)));
  EXPECT_TRUE(std::equal(some.begin(), some.end(), all.begin()));
  EXPECT_THROW(make_puzzles({}, Level::easy, 1, 12, stopping_after(400)), Stopped);
}

// Links and printed sheets rely on each seed keeping its puzzle. If one changes, fix the code and not the test.
TEST(Puzzle, IsTheSameInEveryRelease) {
  const auto clues = [](const Rules& rules, Level level, std::uint64_t seed) {
    return shown(rules, make_puzzle(rules, level, seed).clues);
  };
  EXPECT_EQ(clues({}, Level::easy, 1), "3652=2,1 6531=0,4 2662=0,1");
  EXPECT_EQ(clues({}, Level::hard, 7), "1555=1,0 4545=1,1 2134=0,1 4546=2,1");
  EXPECT_EQ(clues(make_rules(Preset::letters), Level::medium, UINT64_MAX), "ECADG=12010 BBAEA=00020 DFEHF=11101");

  // A digest covers many more seeds, since a change may affect only a few.
  std::vector<Rules> boards = variants(5, 6, std::span(splitting_rules).first(3));
  for (const Preset preset : std::span(all_presets).first(5)) boards.push_back(make_rules(preset));
  boards.insert(boards.end(), {board(2, 3), board(8, 8), board(16, 2), board(5, 26)});
  std::uint64_t digest = 0;
  for (const Rules& rules : boards) {
    for (const Level level : all_levels) {
      for (const Puzzle& puzzle : make_puzzles(rules, level, 2, 3)) {
        for (const char character : shown(rules, puzzle.clues)) digest = Random(digest + character).next();
      }
    }
  }
  EXPECT_EQ(digest, 10791082505259413409U);
}

TEST(Puzzles, DifferAndEachComesBackFromItsSeedWithAnyThreads) {
  const Rules rules = board(3, 2);
  const std::vector<Puzzle> puzzles = make_puzzles(rules, Level::easy, 9, 20, {.threads = 2});
  EXPECT_EQ(puzzles, make_puzzles(rules, Level::easy, 9, 20, {.threads = 1}));
  EXPECT_EQ(puzzles.front().seed, 9);
  std::set<std::set<std::string>> different;
  for (const Puzzle& puzzle : puzzles) {
    EXPECT_EQ(make_puzzle(rules, Level::easy, puzzle.seed), puzzle);
    std::set<std::string> rows;
    for (const Row& clue : puzzle.clues) rows.insert(to_text(rules, clue));
    different.insert(rows);
  }
  EXPECT_EQ(different.size(), 20);
  std::set<Code> first_solutions;
  for (const Puzzle& puzzle : std::span(puzzles).first(6)) first_solutions.insert(puzzle.solution);
  EXPECT_EQ(first_solutions.size(), 6);
}

TEST(Puzzles, AreFewerWhenTheBoardRunsOutAndHaveALimit) {
  EXPECT_EQ(make_puzzles(board(1, 3), Level::easy, 1, 10).size(), 3);
  EXPECT_THAT(refusal([] { make_puzzles({}, Level::easy, 1, max_puzzles + 1); }), HasSubstr("1 to 200"));
}

/// The notes here are drawn at random, true or not, since real puzzles exercise only some of the states that an
/// argument may meet.
TEST(ClueReasoner, ConcludesOnlyWhatIsTrueAndFindsEveryRival) {
  Random random(3);
  for (const Rules& rules : variants(4, 4)) {
    for (int trial = 0; trial < 60; ++trial) {
      const Code secret = draw_secret(rules, random);
      const std::vector<Code> guesses = list_codes(rules, Role::guess);
      std::vector<Row> rows(2);
      for (Row& each : rows) {
        each.guess = guesses[random.below(guesses.size())];
        each.feedback = score(rules.feedback, secret, each.guess);
      }
      std::vector<Code> fitting = list_consistent(rules, rows);
      EXPECT_EQ(has_other_solution(rules, rows, secret), fitting.size() > 1);

      Notes notes(rules);
      for (int drawn = 0; drawn < trial % 4; ++drawn) {
        const Fact fact{static_cast<Fact::Kind>(random.below(4)), static_cast<Color>(random.below(4)),
                        static_cast<int>(random.below(4))};
        notes.learn(fact);
        std::erase_if(fitting, [&](const Code& code) { return !fact.holds_for(code); });
      }
      const ClueReasoner reasoner(rules, rows);
      for (const Argument& argument : reasoner.arguments(Scope::two_rows)) {
        std::vector<Fact> facts;
        const bool possible = reasoner.conclude(argument, notes, facts);
        for (const Code& code : fitting) {
          ASSERT_TRUE(possible && all_hold(facts, code)) << rules << ' ' << shown(rules, rows) << ' ' << code;
        }
      }
    }
  }
}

std::vector<std::string> answer_to(const std::vector<std::string_view>& clues, std::string_view solution,
                                   Language language) {
  Puzzle puzzle{{}, code({}, solution)};
  for (const std::string_view clue : clues) puzzle.clues.push_back(row({}, clue));
  std::vector<std::string> steps;
  for (const Message& step : worked_answer({}, puzzle)) steps.push_back(step.in(language));
  return steps;
}

TEST(WorkedAnswer, SaysComparisonsAndSuppositionsInWords) {
  EXPECT_THAT(answer_to({"1342=1,1", "3413=0,3", "3613=0,2", "5245=0,1"}, "4334", Language::english),
              testing::IsSupersetOf(
                  {"Row 2 has no well-placed peg. So the 1st and 4th pegs are not the digit 3.",
                   "From row 1 to row 2, we trade digit 2 for digit 3, and the number of pegs that are in the code, "
                   "well placed or not, goes from two to three. That can happen only if digit 2 is not in the code "
                   "and digit 3 appears at least twice."}));
  EXPECT_THAT(answer_to({"2341=1,3", "4321=0,4", "2311=1,2"}, "2134", Language::french),
              testing::IsSupersetOf(
                  {"Faisons une hypothèse\u00A0: le 1er pion ne porte pas le chiffre 2.", "Le code est 2134."}));
}

TEST(WorkedAnswer, GivesTheLinkBetweenARowAndWhatFollows) {
  const std::vector<std::string> steps = answer_to({"5555=3,0", "4162=1,0", "5311=1,1"}, "5155", Language::english);
  EXPECT_THAT(steps[1],
              HasSubstr("What it misses is then digits 5, 5 and 5, and any other peg of the code is in row 2."));
  EXPECT_THAT(steps[2], HasSubstr("That leaves only digits 1, 1 and 5 to make up the number."));
  EXPECT_THAT(steps[4], HasSubstr("Only the row's 2nd peg can be well placed."));
}

TEST(WorkedAnswer, KeepsWhatIsSupposedApartFromWhatIsKnownAndCitesItsRows) {
  const Rules rules;
  const std::vector<WorkedStep> steps = worked_steps(rules, make_puzzle(rules, Level::hard, 988216762));
  EXPECT_THAT(steps[1].rows, ElementsAre(1, 2));
  EXPECT_THAT(steps[4].words.in(Language::english),
              HasSubstr("Our supposition means that the 2nd peg is the digit 5."));
  for (std::size_t i = 0; i < steps.size(); ++i) {
    EXPECT_EQ(steps[i].supposed, i == 4 || i == 5) << i;
    EXPECT_FALSE(steps[i].supposed && steps[i].words.in(Language::english).find("We know") != std::string::npos);
  }
}

TEST(WorkedAnswer, IsRefusedForRowsThatAreNoPuzzle) {
  const std::string refused = "These rows cannot be worked through to a single code.";
  EXPECT_EQ(refusal([] { answer_to({"1122=1,0"}, "1333", Language::english); }), refused);
  EXPECT_EQ(refusal([] { answer_to({"1111=4,0", "1111=0,0"}, "1111", Language::english); }), refused);
  EXPECT_EQ(refusal([] { answer_to({"1111=4,0"}, "2222", Language::english); }), refused);
}

}  // namespace
}  // namespace mastermind
