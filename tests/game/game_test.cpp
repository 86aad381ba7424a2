#include "mastermind/game/game.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "mastermind/game/game_review.hpp"
#include "mastermind/rules/random.hpp"
#include "mastermind/tree/tree.hpp"
#include "support/boards.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;

const Rules& classic() {
  static const Rules rules;
  return rules;
}

const View& guess(Game& game, std::string_view text) {
  return game.apply(command::Guess{code(game.view().setup.rules, text)});
}

const View& reply(Game& game, std::string_view text) {
  return game.apply(command::Answer{answer(game.view().setup.rules, text)});
}

const View& play_row(Game& game, std::string_view guessed, std::string_view answered) {
  guess(game, guessed);
  return reply(game, answered);
}

std::string refused(Game& game, const Command& command) {
  return refusal([&] { game.apply(command); });
}

TEST(Game, ScoresGuessesAndShowsTheSecretOnlyAtTheEnd) {
  Game game({}, 0, code(classic(), "1234"));
  EXPECT_EQ(guess(game, "1122").rows.back(), row(classic(), "1122=1,1"));
  EXPECT_FALSE(game.view().secret);
  EXPECT_EQ(guess(game, "1234").phase, Phase::won);
  EXPECT_EQ(game.view().winning_row, 2);
  EXPECT_EQ(game.view().secret, code(classic(), "1234"));
  EXPECT_EQ(refused(game, command::GiveUp{}), "The game is over.");
}

TEST(Game, DrawsTheFirstSecretOfItsSeed) {
  Game game({}, 42);
  EXPECT_FALSE(game.view().seed);
  Random random(42);
  EXPECT_EQ(game.apply(command::GiveUp{}).secret, draw_secret(classic(), random));
  EXPECT_EQ(game.view().seed, 42U);
}

TEST(Game, TheLastTurnMayWinOrLose) {
  for (const auto& [last, phase] : {std::pair{"1234", Phase::won}, std::pair{"1235", Phase::lost}}) {
    Game game({.rules = {.turns = 2}}, 0, code(classic(), "1234"));
    EXPECT_EQ(guess(game, "1111").phase, Phase::guess);
    EXPECT_EQ(guess(game, last).phase, phase);
    EXPECT_EQ(game.view().secret, code(classic(), "1234"));
  }
}

TEST(Game, AHumanMakerEntersALegalSecretFirst) {
  const Rules bulls = make_rules(Preset::bulls);
  Game game({.rules = bulls, .maker = Maker::human}, 0);
  EXPECT_THAT(refused(game, command::Guess{code(bulls, "0123")}), HasSubstr("entered first"));
  EXPECT_THAT(refused(game, command::SetSecret{code(bulls, "1123")}), HasSubstr("do not allow"));
  EXPECT_EQ(game.apply(command::SetSecret{code(bulls, "0123")}).phase, Phase::guess);
  EXPECT_FALSE(game.view().secret);
}

TEST(Game, RefusesGamesThatCannotBePlayed) {
  EXPECT_THAT(refusal([] { Game({.maker = Maker::manual}, 0, Code{0, 1, 2, 3}); }), HasSubstr("no secret"));
  EXPECT_THAT(refusal([] { Game({}, 0, Code{0, 1, 2, 6}); }), HasSubstr("do not allow"));
  EXPECT_THAT(refusal([] { Game({.rules = {.pegs = 7, .repeats = Repeats::none}}, 0); }), HasSubstr("at least 7"));
}

TEST(Game, UndoNeverRefundsAScoredGuess) {
  Game game({}, 0, code(classic(), "1234"));
  guess(game, "1122");
  EXPECT_THAT(refused(game, command::Undo{}), HasSubstr("answer has been seen"));
  EXPECT_THAT(refused(game, command::Correct{1, {}}), HasSubstr("by hand"));
}

TEST(Game, UndoTakesBackAnUnansweredGuessOrAnAnswerButNeverBoth) {
  Game game({.maker = Maker::manual}, 0);
  guess(game, "6666");
  EXPECT_EQ(game.apply(command::Undo{}).phase, Phase::guess);
  play_row(game, "1122", "1,0");
  EXPECT_EQ(game.apply(command::Undo{}).pending, code(classic(), "1122"));
  EXPECT_EQ(game.view().remaining, 1296U);
  EXPECT_THAT(refused(game, command::Undo{}), HasSubstr("can no longer be taken back"));
  EXPECT_EQ(reply(game, "0,1").remaining, 256U);
}

TEST(Game, CatchesAContradictionAndGoesOnOnceAnyRowIsCorrected) {
  for (const auto& correction : {command::Correct{2, {0, 4}}, command::Correct{1, {0, 0}}}) {
    Game game({.rules = {.turns = 3}, .maker = Maker::manual}, 0);
    play_row(game, "1122", "2,2");
    EXPECT_EQ(play_row(game, "1212", "0,0").phase, Phase::correction);
    EXPECT_THAT(refused(game, command::Guess{code(classic(), "2121")}), HasSubstr("correct one first"));
    EXPECT_THAT(refused(game, command::Correct{3, {}}), HasSubstr("no row 3"));
    EXPECT_EQ(game.apply(correction).phase, Phase::guess);
    EXPECT_EQ(game.view().rows.size(), 2U);
  }
}

TEST(Game, AContradictionOnTheLastTurnIsNoLoss) {
  Game game({.rules = {.turns = 2}, .maker = Maker::manual}, 0);
  play_row(game, "1111", "0,0");
  EXPECT_EQ(play_row(game, "1111", "1,0").phase, Phase::correction);
}

TEST(Game, RefusesAnAnswerThatNoCodeCanGive) {
  Game game({.maker = Maker::manual}, 0);
  guess(game, "1234");
  for (const Feedback& impossible : {Feedback{3, 1}, Feedback{5, 0}, Feedback{-1, 1}, Feedback{1, 0, 3}}) {
    EXPECT_NE(refused(game, command::Answer{impossible}), "") << impossible;
  }
  EXPECT_EQ(game.view().phase, Phase::answer);
}

TEST(Game, AllWellPlacedEndsTheGameAndCanBeUndone) {
  Game game({.maker = Maker::manual}, 0);
  play_row(game, "1111", "0,0");
  EXPECT_EQ(play_row(game, "1234", "4,0").phase, Phase::won);
  EXPECT_EQ(game.view().remaining, 0U);
  EXPECT_EQ(game.apply(command::Undo{}).phase, Phase::answer);
  EXPECT_FALSE(game.view().secret);
}

TEST(Game, TheComputerThinksAgainAfterACorrection) {
  Game game({.maker = Maker::manual, .breaker = Breaker::computer, .strategy = Strategy::first}, 0);
  EXPECT_THAT(refused(game, command::Guess{code(classic(), "1234")}), HasSubstr("computer's turn"));
  game.apply(command::Think{});
  reply(game, "0,0");
  EXPECT_EQ(game.apply(command::Think{}).pending, code(classic(), "2222"));
  EXPECT_EQ(game.apply(command::Correct{1, {1, 0}}).phase, Phase::thinking);
  EXPECT_EQ(game.apply(command::Think{}).pending, code(classic(), "1222"));
}

TEST(Game, FollowsAStrategyFileForTheSameRules) {
  Game game({.rules = {.turns = 8}, .breaker = Breaker::computer}, 0);
  const auto tree = [](const Rules& rules) {
    return std::make_shared<StrategyTree>(rules, StrategyNode{{5, 4, 4, 4}});
  };
  EXPECT_THAT(refusal([&] { game.follow(tree(board(4, 7))); }), HasSubstr("other rules"));
  game.follow(tree(classic()));
  EXPECT_EQ(game.apply(command::Think{}).rows.front().guess, code(classic(), "6555"));
}

TEST(Game, AHugeBoardEstimatesItsCodesAndProvesWhatContradictionsItCan) {
  Game game({.rules = board(16, 26), .maker = Maker::manual}, 0);
  EXPECT_EQ(play_row(game, "AAAAAAAAAAAAAAAA", "0,0").phase, Phase::guess);
  EXPECT_FALSE(game.view().remaining);
  EXPECT_NEAR(std::log10(game.view().estimate.value_or(Count{}).codes), 16 * std::log10(25), 0.3);
  EXPECT_EQ(play_row(game, "AAAAAAAAAAAAAAAB", "3,0").phase, Phase::correction);
}

TEST(Game, TheComputersMoveMayBeTheFirstToProveAContradiction) {
  const Rules rules = board(12, 12);
  Game game({.rules = rules, .maker = Maker::manual, .breaker = Breaker::computer}, 0);
  const Code a = Code::filled(12, 0);
  const Code b = Code::filled(12, 1);
  const Code c = Code::filled(12, 2);
  const Feedback five{.exact = 5};
  game.follow(std::make_shared<StrategyTree>(rules, StrategyNode{a, {{five, {b, {{five, {c}}}}}}}));
  for (int turn = 0; turn < 3; ++turn) {
    game.apply(command::Think{});
    game.apply(command::Answer{five}, {.stop = [] { return true; }});  // the stop leaves no time to count the codes
  }
  EXPECT_EQ(game.view().phase, Phase::thinking);
  EXPECT_FALSE(game.view().remaining);

  EXPECT_EQ(game.apply(command::Think{}).phase, Phase::correction);
  EXPECT_EQ(game.view().remaining, 0U);
  EXPECT_FALSE(game.view().pending);
  // There are 12! / (5! 5! 2!) codes left.
  EXPECT_EQ(game.apply(command::Correct{3, {.exact = 2}}).remaining, 16'632U);
  EXPECT_EQ(game.view().phase, Phase::thinking);
}

TEST(Game, HintsOnAHugeBoardCombineRows) {
  Game game({.rules = board(7, 10)}, 0, code(board(7, 10), "0123456"));
  guess(game, "0000000");
  guess(game, "0999999");
  guess(game, "9999999");
  EXPECT_THAT(game.apply(command::Hint{}).hints.back().text.in(Language::english),
              HasSubstr("Peg 1 must be the digit 0 (rows"));
  EXPECT_EQ(game.apply(command::Hint{}).hints.back().text.in(Language::english), "262144 codes are possible.");
}

TEST(Game, ACountSaysWhenItIsAnEstimateAndNeverTakesNoneFoundForNone) {
  const auto words = [](double codes, bool exact) { return describe(Count{codes, exact}).in(Language::english); };
  EXPECT_EQ(words(1, true), "Only 1 code is possible.");
  EXPECT_EQ(words(12'345, false), "≈12000 codes are possible (an estimate).");
  EXPECT_EQ(words(9.99e11, false), "≈1.0 × 10^12 codes are possible (an estimate).");
  EXPECT_THAT(words(0, false), HasSubstr("could not be counted"));
}

TEST(Game, TheEvilMakerHoldsOutAgainstTheBestPlayAndShowsACodeThatFits) {
  Game game({.maker = Maker::evil, .breaker = Breaker::computer}, 0);
  while (!game.view().is_over()) game.apply(command::Think{});
  EXPECT_GE(game.view().winning_row, 5);

  Game lost({.rules = {.turns = 1}, .maker = Maker::evil}, 0);
  EXPECT_EQ(guess(lost, "1111").phase, Phase::lost);
  EXPECT_EQ(lost.view().remaining, 625U);
  EXPECT_EQ(lost.view().secret, code(classic(), "2222"));
}

TEST(Game, TheEvilMakerTakesNoSecretNoAnswerAndNoHugeBoard) {
  EXPECT_THAT(refusal([] { Game({.maker = Maker::evil}, 0, Code{0, 1, 2, 3}); }), HasSubstr("no secret"));
  EXPECT_THAT(refusal([] { Game({.rules = board(16, 26), .maker = Maker::evil}, 0); }), HasSubstr("every possible"));
  Game game({.maker = Maker::evil}, 0);
  guess(game, "1122");
  for (const Command& cheat :
       {Command(command::Answer{{4, 0}}), Command(command::Correct{1, {4, 0}}), Command(command::Undo{})}) {
    EXPECT_NE(refused(game, cheat), "");
  }
}

TEST(Game, HintsGoByStepsAndNeverRepeatADeduction) {
  Game game({.consistent = true}, 0, code(classic(), "3456"));
  const auto hint = [&] { return game.apply(command::Hint{}).hints.back(); };
  EXPECT_EQ(hint().text.in(Language::english), "1296 codes are possible.");
  EXPECT_TRUE(guess(game, "1122").hints.empty());
  EXPECT_THAT(hint().text.in(Language::english), HasSubstr("1 and 2 are not in the code"));
  EXPECT_EQ(hint().text.in(Language::french), "256 codes sont possibles.");
  EXPECT_FALSE(game.objection(hint().guess.value_or(code(classic(), "1111"))));
  EXPECT_EQ(game.apply(command::Hint{}).hints.size(), 3U);
  guess(game, "3333");
  EXPECT_THAT(hint().text.in(Language::english), testing::Not(HasSubstr("1 and 2 are not")));
  EXPECT_FALSE(game.view().remaining);
}

TEST(Game, AHintNeverJustRestatesARow) {
  Game counted({}, 0, code(classic(), "1525"));
  guess(counted, "1234");
  EXPECT_EQ(
      counted.apply(command::Hint{}).hints.back().text.in(Language::english),
      "Row 1 misses two pegs of the code. Each is the digit 5 or 6, or else one more copy of a digit of that row.");
  const Rules rules = board(4, 6, FeedbackRule::positions);
  Game marked({.rules = rules}, 0, code(rules, "1525"));
  guess(marked, "1234");
  EXPECT_THAT(marked.apply(command::Hint{}).hints.back().text.in(Language::english), HasSubstr("misses two pegs"));
}

TEST(Game, AReviewStopsAtACorrectedWinAndDropsAConsistencyThatACorrectionBroke) {
  Game game({.maker = Maker::manual, .consistent = true}, 0);
  play_row(game, "1122", "0,0");
  play_row(game, "3344", "0,0");
  EXPECT_TRUE(played_game(game.view(), true).consistent);
  EXPECT_FALSE(played_game(game.apply(command::Correct{1, {1, 0}}), true).consistent);
  EXPECT_EQ(played_game(game.apply(command::Correct{1, {4, 0}})).rows.size(), 1U);
}

}  // namespace
}  // namespace mastermind
