#include "mastermind/game/assistant.hpp"

#include <gtest/gtest.h>

#include "mastermind/base/error.hpp"
#include "mastermind/game/game.hpp"
#include "mastermind/game/game_review.hpp"
#include "mastermind/game/save.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/sampling/consistent_search.hpp"
#include "mastermind/text/read_board.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_palette.hpp"

namespace mastermind {
namespace {

using Step = assistant::Phase;

std::vector<Row> typed_rows(const char* text, const Rules& rules = {}) {
  return read_rows(rules, {text}, Language::english);
}

Code typed_code(const char* text) { return read_code({}, text, Role::guess); }

TEST(AssistantCommands, GoesThroughEveryPhaseAndBackByUndo) {
  Assistant helper({});
  EXPECT_EQ(helper.view().phase, Step::unadvised);
  EXPECT_TRUE(helper.apply(assistant::Advise{}).tells_proof);
  EXPECT_THROW(helper.apply(assistant::Undo{}), Error);

  for (const Row& row : typed_rows("1122=1,0\n1344=0,1\n3526=1,2\n1462=1,1")) {
    helper.apply(assistant::PutRow{helper.view().turn(), row});
  }
  EXPECT_EQ(helper.view().phase, Step::last_code);
  EXPECT_FALSE(helper.view().tells_proof);
  EXPECT_EQ(helper.apply(assistant::PutRow{5, {typed_code("3632"), {4, 0}}}).phase, Step::solved);
  EXPECT_EQ(helper.apply(assistant::PutRow{1, {typed_code("1122"), {0, 0}}}).phase, Step::correction);
  EXPECT_EQ(helper.apply(Repair(helper.view().advice->contradiction->repairs.front())).phase, Step::solved);
  EXPECT_EQ(helper.apply(assistant::DeleteRow{5}).phase, Step::last_code);
  EXPECT_EQ(helper.apply(assistant::Clear{}).advice->fitting(), Count{1296});
  for (const Step before : {Step::last_code, Step::solved, Step::correction, Step::solved}) {
    EXPECT_EQ(helper.apply(assistant::Undo{}).phase, before);
  }
}

TEST(AssistantCommands, RemembersThatBareNumbersAreSwapped) {
  Assistant helper({.rows = typed_rows("1122=0,1")});
  helper.apply(Rereading{FeedbackRule::pegs, true});
  helper.apply(assistant::PutRow{2, {typed_code("1344"), {1, 0}}, true});
  helper.apply(assistant::PutRow{3, {typed_code("3526"), {1, 2}}, false});
  EXPECT_EQ(helper.view().state.rows, typed_rows("1122=1,0\n1344=0,1\n3526=1,2"));
  EXPECT_TRUE(helper.apply(assistant::Clear{}).state.swapped);
  EXPECT_FALSE(helper.apply(assistant::SetRules{Preset::bulls, make_rules(Preset::bulls)}).state.swapped);
  EXPECT_TRUE(helper.apply(assistant::Undo{}).state.swapped);
}

/// Changes the rules of a board with one row. Returns that row's guess afterwards, or "" if the board was emptied.
std::string guess_after(const assistant::SetRules& before, const char* guess, const assistant::SetRules& after) {
  const std::vector<Row> rows{{read_code(before.rules, guess, Role::guess), {1, 1}}};
  Assistant helper({.preset = before.preset, .rules = before.rules, .rows = rows, .swapped = true},
                   {.depth = Depth::brief});
  const AssistantState state = helper.apply(after).state;
  EXPECT_EQ(state.swapped, !state.rows.empty());
  EXPECT_EQ(helper.apply(assistant::Undo{}).state.rows, rows);
  return state.rows.empty() ? "" : to_text(state.rules, state.rows.front().guess);
}

assistant::SetRules usual_rules(Preset preset, const RuleOverrides& overrides = {}) {
  return {preset, make_rules(preset, overrides)};
}

TEST(AssistantCommands, RowsKeepTheirPaintFromOnePresetToAnother) {
  const auto classic = usual_rules(Preset::classic);
  const auto boxed = usual_rules(Preset::boxed);
  EXPECT_EQ(guess_after(classic, "1145", boxed), "blue blue white yellow");
  EXPECT_EQ(guess_after(boxed, "blue blue white yellow", classic), "1145");
  EXPECT_EQ(guess_after(classic, "1146", boxed), "");  // the `boxed` preset has no orange
  EXPECT_EQ(guess_after(boxed, "blue red red black", classic), "");
  EXPECT_EQ(guess_after(classic, "1146", usual_rules(Preset::classic, {.colors = 10})), "1146");
  EXPECT_EQ(guess_after(usual_rules(Preset::classic, {.colors = 10}), "0123", classic), "");
  EXPECT_EQ(guess_after(classic, "1145", usual_rules(Preset::super)), "");
  // The `colors` preset has another feedback rule, so the rows are lost unless that rule is overridden.
  EXPECT_EQ(guess_after(boxed, "red blue green white", usual_rules(Preset::colors)), "");
  EXPECT_EQ(guess_after(boxed, "red blue green white",
                        usual_rules(Preset::colors, {.repeats = Repeats::both, .feedback = FeedbackRule::pegs})),
            "rouge bleu vert blanc");
}

TEST(AssistantCommands, RowsKeepTheNamesOfOnesOwnColours) {
  const auto own = [](const char* names) { return usual_rules(Preset::classic, {.palette = read_palette(names)}); };
  const auto after = [&](const char* names) {
    return guess_after(own("or,argent,red,fer"), "or or argent red", own(names));
  };
  EXPECT_EQ(after("fer,red,argent,or"), "or or argent red");
  EXPECT_EQ(after("zinc,or,argent,red,fer"), "or or argent red");
  EXPECT_EQ(after("rouge,Argent,OR"), "OR OR Argent rouge");
  EXPECT_EQ(after("or,argent,red,zinc"), "or or argent red");
  EXPECT_EQ(after("or,bronze,red,fer"), "or or bronze red");
  EXPECT_EQ(after("or,red,bronze,fer"), "");
  EXPECT_EQ(after("or,red,fer"), "");
  EXPECT_EQ(guess_after(own("R,B,G,Y,K,W"), "RRBG", usual_rules(Preset::boxed)), "");
}

TEST(AssistantCommands, ARefusalChangesNothing) {
  Assistant helper({.rows = typed_rows("1122=1,0")});
  for (const assistant::Command& command : std::vector<assistant::Command>{
           assistant::PutRow{3, {typed_code("1344"), {}}}, assistant::PutRow{2, {Code{0, 1}, {}}},
           assistant::DeleteRow{0}, Repair{2, {}}, Rereading{FeedbackRule::positions}}) {
    EXPECT_THROW(helper.apply(command), Error);
  }
  EXPECT_TRUE(helper.history().empty());
  EXPECT_EQ(helper.apply(assistant::Advise{}).advice->fitting(), Count{256});
}

TEST(AssistantCommands, KeepsARowOnWhichThereWasNoTimeToAdvise) {
  Assistant helper({.player = {.strategy = Strategy::knuth}});
  const Work stopped{.stop = [] { return true; }};
  EXPECT_EQ(helper.apply(assistant::PutRow{1, typed_rows("1122=1,0").front()}, stopped, stopped).turn(), 2);
  EXPECT_EQ(helper.apply(assistant::Advise{}).advice->fitting(), Count{256});
}

TEST(GameReview, HidesTheBestGuessOfTheWorstMoveUntilItIsFoundOrAskedFor) {
  // The second move reveals nothing, so the third is played from the same position.
  const PlayedGame game{.rows = typed_rows("1122=1,0\n1122=1,0\n1344=0,1\n3632=4,0")};
  GameReview tried(game);
  ASSERT_EQ(tried.view().challenge->move, 2);
  EXPECT_TRUE(tried.view().moves[0].best);
  EXPECT_FALSE(tried.view().moves[1].best || tried.view().moves[2].best);
  EXPECT_FALSE(tried.apply(review::Retry{typed_code("1111")}).challenge->answer);
  EXPECT_TRUE(tried.view().challenge->verdict);

  const Code best = tried.figures().moves[1].best;
  EXPECT_EQ(tried.apply(review::Retry{best}).moves[1].best, best);
  EXPECT_EQ(GameReview(game).apply(review::Reveal{}).moves[1].best, best);

  GameReview watched(tried.figures(), false);
  EXPECT_EQ(watched.view().moves[1].best, best);
  EXPECT_THROW(watched.apply(review::Reveal{}), Error);
}

TEST(GameReview, GivesReasonsAtOnceButNoExampleBeforeTheRetry) {
  GameReview review({.rows = typed_rows("5566=0,0\n1556=0,1")});
  const review::View& view = review.view();
  EXPECT_TRUE(view.moves[0].reasons.empty());
  EXPECT_TRUE(view.moves[1].splits && !view.moves[1].example);
  ASSERT_EQ(view.moves[1].reasons.size(), 3U);
  for (const Message& reason : view.moves[1].reasons) {
    for (const Phrase& phrase : reason.phrases(Language::english)) EXPECT_LE(phrase.pegs.size(), 1U);
  }
  EXPECT_EQ(view.challenge->played.in(Language::english), "The move played was 1556.");
  EXPECT_TRUE(review.apply(review::Reveal{}).moves[1].example);
}

TEST(EvilGame, TakesBackAGuessThatItWasStoppedFromAnswering) {
  Game game({.rules = make_rules(Preset::super, {.pegs = 7}), .maker = Maker::evil}, 0);
  const std::string before = save_game(game);
  const command::Guess guess{{0, 0, 1, 1, 2, 2, 3}};
  EXPECT_THROW(game.apply(guess, {.stop = [] { return true; }}), Stopped);
  EXPECT_EQ(save_game(game), before);
  EXPECT_EQ(game.apply(guess, {.stop = [] { return true; }, .has_deadline = true}).rows.size(), 1);
}

TEST(EvilGame, AnswersHonestlyWithoutListingTheBoardOnceTheTimeIsUp) {
  const Rules rules = make_rules(Preset::super, {.pegs = 7, .turns = 0});
  Game game({.rules = rules, .maker = Maker::evil}, 0);
  const Work late{.stop = [] { return true; }, .has_deadline = true};
  // There is no exact count, which shows that the board's codes were not listed.
  EXPECT_FALSE(game.apply(command::Guess{{0, 0, 1, 1, 2, 2, 3}}, late).remaining);
  while (!game.view().is_over()) {
    const Sample sample = sample_consistent(rules, game.view().rows, 1);
    ASSERT_EQ(sample.fit(), Fit::found);
    EXPECT_EQ(game.apply(command::Guess{sample.codes.front()}, late).phase == Phase::won, sample.count == 1);
  }
  EXPECT_EQ(game.view().phase, Phase::won);
}

TEST(GameProof, IsToldOnlyWhileThereIsAChoice) {
  Game game({.breaker = Breaker::computer}, 42);
  int told = 0;
  while (!game.view().is_over()) {
    const std::uint64_t before = *game.view().remaining;
    const View& view = game.apply(command::Think{});
    EXPECT_EQ(view.tells_proof, before > 2 && !view.is_over());
    told += static_cast<int>(view.tells_proof);
  }
  EXPECT_GT(told, 0);
}

}  // namespace
}  // namespace mastermind
