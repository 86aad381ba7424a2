#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "mastermind/base/json.hpp"
#include "mastermind/game/match_words.hpp"
#include "mastermind/game/save.hpp"
#include "mastermind/game/sitting.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_feedback.hpp"

namespace mastermind {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class MatchTest : public testing::Test {
 protected:
  static Sitting begin(const MatchSetup& setup, Maker maker = Maker::human, int turns = 0) {
    return Sitting(Match(setup, {.rules = {.turns = turns}, .maker = maker}));
  }

  static Code code(const char* text) { return read_code({}, text, Role::guess); }

  /// Plays a round whose secret is 1234, and finds it with the last of `guesses` guesses.
  static void play_round(Sitting& match, int guesses) {
    match.apply(command::SetSecret{code("1234")});
    for (int guess = 1; guess <= guesses; ++guess) match.apply(command::Guess{code(guess < guesses ? "5566" : "1234")});
  }

  static std::vector<std::string> status(const Sitting& match) {
    std::vector<std::string> sentences;
    for (const Message& sentence : describe_status(*match.match(), match.game().view())) {
      sentences.push_back(sentence.in(Language::english));
    }
    return sentences;
  }

  static std::string refusal(const std::function<void()>& action) {
    try {
      action();
    } catch (const Error& error) {
      return error.message().in(Language::english);
    }
    return "accepted";
  }
};

TEST_F(MatchTest, TheMakerScoresEachGuessAndTheRolesSwap) {
  Sitting match = begin({{"Ada", "Alan"}, 4});
  EXPECT_THAT(status(match), ElementsAre("Ada, enter a code while Alan looks away."));
  EXPECT_THAT(refusal([&] { match.next_round(); }), HasSubstr("not over yet"));
  play_round(match, 3);
  EXPECT_THAT(status(match),
              ElementsAre("Alan found the code in 3 guesses, so Ada scores 3 points.", "Ada leads by 3 to 0."));
  for (const int guesses : {3, 1, 5}) {
    EXPECT_FALSE(match.is_over());
    match.next_round();
    play_round(match, guesses);
  }
  EXPECT_EQ(describe_roles(*match.match()).in(Language::english),
            "Round 4 of 4: Alan hides the code, and Ada guesses.");
  EXPECT_EQ(status(match).back(), "Alan wins the match by 8 to 4!");
  EXPECT_TRUE(match.is_over());
  EXPECT_EQ(refusal([&] { match.next_round(); }), "The match is over.");
}

TEST_F(MatchTest, GivingUpCostsAsMuchAsRunningOutOfTurns) {
  Sitting match = begin({.rounds = 2}, Maker::human, 2);
  EXPECT_THAT(refusal([&] { match.apply(command::GiveUp{}); }), HasSubstr("entered first"));
  match.apply(command::SetSecret{code("1234")});
  match.apply(command::GiveUp{});
  match.next_round();
  match.apply(command::SetSecret{code("1234")});
  for (int turn = 0; turn < 2; ++turn) match.apply(command::Guess{code("1111")});
  EXPECT_THAT(status(match), ElementsAre("Player 1 did not find the code, so Player 2 scores 3 points.",
                                         "The code was 1234.", "The match is drawn, 3 all."));
  EXPECT_EQ(begin({}).game().view().setup.rules.turns, 10);
}

TEST_F(MatchTest, AWinThatIsTakenBackScoresNothing) {
  Sitting match = begin({}, Maker::manual);
  match.apply(command::Guess{code("1234")});
  match.apply(command::Answer{read_feedback({}, "4 0", Language::english)});
  EXPECT_EQ(match.match()->score(0), 1);
  match.apply(command::Undo{});
  EXPECT_EQ(match.match()->score(0), 0);
  EXPECT_THAT(status(match), ElementsAre("Player 1, answer this guess."));
}

TEST_F(MatchTest, NamesStayTextAndBadSetupsAreRefused) {
  const Sitting match = Sitting::load(begin({{" {maker} ", "<a/b/c>\x1b\xFF"}, 2}).save());
  EXPECT_THAT(status(match).front(), testing::StartsWith("{maker}, enter a code while <a/b/c>"));
  EXPECT_THAT(status(match).front(), testing::Not(HasSubstr("\x1b")));
  for (const int rounds : {-2, 0, 3, max_rounds + 2}) {
    EXPECT_THAT(refusal([&] { begin({.rounds = rounds}); }), HasSubstr("even number"));
  }
  EXPECT_THAT(refusal([] { begin({{"Ada", " Ada"}}); }), HasSubstr("different names"));
  EXPECT_THAT(refusal([] { begin({{std::string(21, 'a'), ""}}); }), HasSubstr("longer than 20"));
  EXPECT_THAT(refusal([] { begin({}, Maker::computer); }), HasSubstr("two people"));
}

TEST_F(MatchTest, RemembersWhetherItsLimitWasChosen) {
  EXPECT_TRUE(Sitting::load(begin({}).save()).match()->adds_limit);
  EXPECT_FALSE(Sitting::load(begin({}, Maker::human, 10).save()).match()->adds_limit);
}

TEST_F(MatchTest, TheSampleOpensAndADamagedScoreDoesNot) {
  std::ostringstream sample;
  sample << std::ifstream(MASTERMIND_SOURCE_DIR "/tests/game/samples/v1-match.json").rdbuf();
  Sitting match = Sitting::load(sample.str());
  EXPECT_EQ(match.save(), sample.str());
  EXPECT_EQ(load_game(sample.str()).view().rows, match.game().view().rows);
  match.apply(command::Guess{code("6655")});
  EXPECT_EQ(status(Sitting::load(match.save())).back(), "Zoé wins the match by 2 to 1!");

  for (const char* earlier : {R"([{"points": 0}])", R"([{"points": 12}])", R"([{"points": 1}, {"points": 1}])"}) {
    Json save = Json::parse(sample.str());
    save["match"]["earlier"] = Json::parse(earlier);
    EXPECT_THAT(refusal([&] { Sitting::load(save.dump()); }), HasSubstr("score"));
  }
}

}  // namespace
}  // namespace mastermind
