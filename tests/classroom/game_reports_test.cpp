#include <gmock/gmock.h>

#include "classroom/marks/words.hpp"
#include "classroom/report/page_views.hpp"
#include "classroom/report/reports.hpp"

// Tests of how games are marked and shown, on results that are built here.

namespace mastermind::classroom {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

FunctionResult passing(std::string_view name) { return {.name = name, .credit = Credit::full}; }

PupilResult pupil_of_letters(const std::string& name, std::vector<FunctionResult> functions) {
  return pupil_result({.name = name, .code = {"a.py"}}, {{"a.py", std::move(functions)}});
}

ClassResult class_with_game(const FunctionResult& game) {
  ClassResult result{.pupils = {pupil_of_letters("a", {passing("test_code"), passing("code_aleatoire"), game})}};
  result.handed_in.code = {"a.py"};
  mark_class(result, {});
  return result;
}

std::string report_of(const ClassResult& result) { return pupil_pages(result, Language::english).front().html; }

const FunctionResult faulty_game{
    .name = "game",
    .verdict = Verdict::fail,
    .counterexample = Counterexample{.arguments = {Value::string("ABCDE")}, .wanted = Message::text("an answer")},
    .credit = Credit::playable,
    .transcript = {{"<b>Hello\nGuess: ", "ABCDE"}, {"Bye\n"}}};

TEST(GameReports, AFaultIsShownByItsDialogueAndNotByACall) {
  const ClassResult result = class_with_game(faulty_game);
  EXPECT_EQ(result.pupils[0].mark.total, 17.6);
  const std::string report = report_of(result);
  EXPECT_THAT(report, AllOf(HasSubstr("&lt;b&gt;Hello\nGuess: <kbd>ABCDE</kbd>\nBye\n"), Not(HasSubstr(">call<"))));
  EXPECT_LT(report.find("First mend the game (expected: an answer)."), report.find("<h2>"));
  EXPECT_GT(report.find("8 for the game"), report.rfind("<h2>"));
  const Json game = report_json(result)["files"][0]["functions"][2];
  EXPECT_EQ(game["transcript"],
            Json::parse(R"([{"printed":"<b>Hello\nGuess: ","typed":"ABCDE"},{"printed":"Bye\n"}])"));
  EXPECT_EQ(game["counterexample"]["args"], Json::array({"ABCDE"}));
  EXPECT_THAT(verdicts_table(result, Language::french), HasSubstr("le jeu\u00A0: attendu\u00A0: an answer"));
}

TEST(GameReports, ALongTranscriptKeepsItsStartAndItsEnd) {
  FunctionResult game = faulty_game;
  game.transcript.insert(game.transcript.begin() + 1, 100, {"00000\nGuess: ", "AAAAA"});
  const ShownTranscript shown = shown_transcript(game);
  EXPECT_EQ(shown.start.front().printed, "<b>Hello");
  EXPECT_EQ(shown.gap->in(Language::english), "… 179 lines left out …");
  EXPECT_EQ(shown.end.back().printed, "Bye");
  EXPECT_EQ(shown_transcript(game, true).start.size(), 203);
}

TEST(GameReports, AnUnsureGameKeepsItsPointsAndIsNeitherPraisedNorBlamed) {
  const ClassResult result = class_with_game({.name = "game",
                                              .verdict = Verdict::unsure,
                                              .credit = Credit::unsure,
                                              .hints = {Message::text("No guess was accepted.")},
                                              .transcript = faulty_game.transcript});
  EXPECT_EQ(result.pupils[0].mark.total, 20);
  EXPECT_TRUE(result.pupils[0].files[0].passes());
  EXPECT_TRUE(result.summary.faults.empty());
  EXPECT_THAT(result.pupils[0].mark.own_doubts().at(0).in(Language::english), HasSubstr("No guess was accepted."));
  EXPECT_THAT(report_of(result), AllOf(HasSubstr("will confirm this mark"), HasSubstr("<kbd>ABCDE"),
                                       Not(HasSubstr("Well done")), Not(HasSubstr("First mend"))));
}

TEST(GameReports, PraiseCoversOnlyWhatIsMarked) {
  EXPECT_THAT(report_of(class_with_game(passing("game"))), HasSubstr("the game included. Well done!"));
  const ClassResult without = class_with_game(passing("replace_at_index"));
  EXPECT_THAT(report_of(without), AllOf(HasSubstr("game, was not marked"), HasSubstr("The mark leaves out the game.")));
  EXPECT_EQ(pupil_view(without.pupils[0])["next"]["fr"], "À écrire maintenant\u00A0: le jeu.");
}

TEST(GameReports, AGameWithANaiveScorerBeatsARandomCodeAlone) {
  const FunctionResult naive{.name = "test_code", .verdict = Verdict::fail, .credit = Credit::without_repeats};
  ClassResult result{.pupils = {pupil_of_letters("a", {naive, passing("code_aleatoire"), passing("game")}),
                                pupil_of_letters("b", {passing("code_aleatoire")})}};
  mark_class(result, {});
  EXPECT_EQ(result.pupils[0].mark.total, 15);
  EXPECT_EQ(result.pupils[1].mark.total, 2);
  mark_class(result, {.weights = {{"game", 0}}});
  EXPECT_EQ(result.pupils[0].mark.total, 11.67);
  EXPECT_EQ(result.pupils[1].mark.total, 3.33);
}

TEST(GameReports, AGameAloneDoesNotEarnThePointsOfItsFunctions) {
  ClassResult result{.pupils = {pupil_of_letters("a", {passing("game")})}};
  mark_class(result, {});
  EXPECT_EQ(result.pupils[0].mark.total, 8);
}

TEST(GameReports, TheNextStepIsTheCauseAndNotItsEffect) {
  const FunctionResult caller{.name = "test_code", .verdict = Verdict::fail, .helper = "replace_at_index"};
  const FunctionResult helper{.name = "replace_at_index", .verdict = Verdict::fail, .mistake = Mistake::every_copy};
  EXPECT_THAT(string_field(pupil_view(pupil_of_letters("a", {caller, helper, faulty_game}))["next"], "en"),
              testing::StartsWith("First mend replace_at_index (every copy replaced). Only the character"));
}

}  // namespace
}  // namespace mastermind::classroom
