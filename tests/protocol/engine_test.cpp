#include "mastermind/protocol/engine.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <fstream>

#include "mastermind/base/json.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;

class EngineTest : public testing::Test {
 protected:
  Json reply_to(std::string_view line, const Work& work = {}) {
    lines.clear();
    engine_.receive(line, work);
    return Json::parse(lines.back());
  }

  Json accepted(std::string_view line) {
    Json reply = reply_to(line);
    EXPECT_EQ(reply["ok"], true) << reply;
    return reply;
  }

  std::string refusal(std::string_view line) {
    const Json reply = reply_to(line);
    EXPECT_EQ(reply["ok"], false) << line;
    return reply.value("/error/en"_json_pointer, "");
  }

  std::vector<std::string> lines;  // NOLINT(*-non-private-member-variables-in-classes)

 private:
  Engine engine_{[this](const std::string& line) { lines.push_back(line); }, [] { return 5'000'000'042; }};
};

TEST_F(EngineTest, PlaysAGameAndShowsTheSecretOnlyAtItsEnd) {
  accepted(R"({"type": "new"})");
  const Json reply = accepted(R"({"type": "guess", "code": "1 2 3 1", "id": ["any", 1]})");
  EXPECT_EQ(reply["id"].dump(), R"(["any",1])");
  EXPECT_EQ(reply["view"]["rows"].dump(),
            R"([{"guess":{"text":"1231","pegs":[0,1,2,0]},"feedback":{"text":"2,1","exact":2,"misplaced":1,)"
            R"("keys":[2,2,1,0],"words":{"en":"2 well placed, 1 misplaced","fr":"2 bien placés, 1 mal placé"}}}])");
  for (const char* spoiler : {"secret", "game_id", "remaining"}) EXPECT_TRUE(reply["view"].at(spoiler).is_null());
  EXPECT_THAT(refusal(R"({"type": "review"})"), HasSubstr("when the game is over"));

  const Json won = accepted(R"({"type": "guess", "code": [1, 1, 0, 0]})")["view"];
  EXPECT_EQ(won["phase"], "won");
  EXPECT_EQ(won["secret"]["text"], "2211");
  EXPECT_EQ(accepted(Json{{"type", "game-id"}, {"game_id", won["game_id"]}}.dump())["seed"], "42");
  EXPECT_EQ(accepted(R"({"type": "review"})")["rows"].size(), 2);
}

TEST_F(EngineTest, HidesTheCountOfTheEvilMakerAndTheTextOfASecret) {
  accepted(R"({"type": "new", "maker": "evil"})");
  EXPECT_TRUE(accepted(R"({"type": "guess", "code": "1122"})")["view"].at("remaining").is_null());
  accepted(R"({"type": "new", "maker": "human", "rules": "bulls"})");
  EXPECT_THAT(refusal(R"({"type": "secret", "code": [7, 7, 8, 9]})"), testing::Not(HasSubstr("7")));
}

TEST_F(EngineTest, ASaveBringsTheSameViewBack) {
  accepted(R"({"type": "new", "maker": "manual", "breaker": "computer", "rules": {"preset": "colors", "pegs": 5}})");
  accepted(R"({"type": "think"})");
  const Json view = accepted(R"({"type": "answer", "feedback": "4 présentes 1 bien placée"})")["view"];
  const Json save = accepted(R"({"type": "save"})")["save"];
  accepted(R"({"type": "new"})");
  EXPECT_EQ(accepted(Json{{"type", "load"}, {"save", save}}.dump())["view"], view);
}

TEST_F(EngineTest, AMatchIsPlayedSavedAndLoadedLikeAGame) {
  EXPECT_TRUE(accepted(R"({"type": "new"})")["view"].at("match").is_null());
  EXPECT_THAT(refusal(R"({"type": "next-round"})"), HasSubstr("not part of a match"));
  EXPECT_THAT(refusal(R"({"type": "new", "match": {"names": ["Ada"]}})"), HasSubstr(R"("names")"));
  EXPECT_THAT(refusal(R"({"type": "new", "match": {}, "maker": "evil"})"), HasSubstr("two people"));
  accepted(R"({"type": "new", "match": {"names": ["Ada", ""], "rounds": 2}, "secret": "1234"})");
  accepted(R"({"type": "guess", "code": "1234"})");
  const Json view = accepted(R"({"type": "next-round"})")["view"];
  EXPECT_EQ(view["match"]["players"].dump(),
            R"([{"name":{"en":"Ada","fr":"Ada"},"score":1},{"name":{"en":"Player 2","fr":"Joueur 2"},"score":0}])");
  const Json save = accepted(R"({"type": "save"})")["save"];
  accepted(R"({"type": "new"})");
  EXPECT_EQ(accepted(Json{{"type", "load"}, {"save", save}}.dump())["view"], view);
  accepted(R"({"type": "secret", "code": "6655"})");
  const Json end = accepted(R"({"type": "give-up"})")["view"];
  EXPECT_EQ(end["match"]["over"], true);
  EXPECT_EQ(end["status"].back()["en"], "Player 2 wins the match by 11 to 1!");
}

TEST_F(EngineTest, WhoeverHoldsTheCodeIsToldHowToAnswerInTheOrderOfTheCounts) {
  EXPECT_TRUE(accepted(R"({"type": "new"})")["view"].at("instructions").empty());
  Json view = accepted(R"({"type": "new", "maker": "manual", "breaker": "computer", "rules": "colors"})")["view"];
  EXPECT_EQ(view["board"]["counts"].dump(), R"(["present","exact"])");
  EXPECT_THAT(view["instructions"].dump(), testing::ContainsRegex("Think of a code.*present.*then.*well placed"));
  accepted(R"({"type": "new", "maker": "manual", "breaker": "computer"})");
  accepted(R"({"type": "think"})");
  view = accepted(R"({"type": "answer", "feedback": "1 1"})")["view"];
  EXPECT_THAT(view["instructions"][0].dump(), testing::ContainsRegex("well placed, then.*misplaced: a right digit"));
}

TEST_F(EngineTest, TheAssistantGoesOnFromTheSheetsOfItsLastReply) {
  Json reply = accepted(R"({"type": "assistant", "command": {"type": "paste", "text": "1122=0,1"}})");
  const auto send = [&](const char* command) {
    reply =
        accepted(Json{{"type", "assistant"}, {"sheets", reply["sheets"]}, {"command", Json::parse(command)}}.dump());
  };
  send(R"({"type": "reading", "feedback": "pegs", "swapped": true})");
  send(R"({"type": "row", "row": 2, "guess": "1344", "feedback": "1,0"})");
  EXPECT_EQ(reply["advice"]["remaining"], 44);
  EXPECT_EQ(reply["advice"]["rows"][1]["feedback"]["text"], "0,1");
  EXPECT_EQ(reply["entry"].dump(), R"({"counts":["misplaced","exact"],"marks":[0,2,1],"answers":["0,1","1,0"]})");
  for (int undos = 0; undos < 3; ++undos) send(R"({"type": "undo"})");
  EXPECT_EQ(reply["advice"]["remaining"], 1296);
  EXPECT_EQ(reply["sheets"].size(), 1);
}

TEST_F(EngineTest, KeepsTheAssistantAndItsHistoryBetweenCommands) {
  const auto command = [](const char* json) {
    return Json{{"type", "assistant-command"}, {"command", Json::parse(json)}}.dump();
  };
  EXPECT_THAT(refusal(command(R"({"type": "clear"})")), HasSubstr("no assistant yet"));
  const Json opened = accepted(R"({"type": "assistant", "sheets": [{}, {"rows": ["1122=1,0"]}], "brief": true})");
  EXPECT_EQ(opened["undo_steps"], 1);
  accepted(R"({"type": "new"})");  // the game and the assistant are independent

  const Json added = accepted(command(R"({"type": "row", "row": 2, "guess": "1344", "feedback": "0,1"})"));
  EXPECT_EQ(added["advice"]["remaining"], 44);
  EXPECT_EQ(added["undo_steps"], 2);
  EXPECT_FALSE(added.contains("sheets"));
  EXPECT_EQ(accepted(command(R"({"type": "undo"})"))["sheet"], opened["sheet"]);
  EXPECT_EQ(accepted(command(R"({"type": "undo"})"))["advice"]["remaining"], 1296);
  EXPECT_THAT(refusal(command(R"({"type": "undo"})")), HasSubstr("undo"));

  accepted(command(R"({"type": "paste", "text": "1122=1,0"})"));
  EXPECT_EQ(accepted(R"({"type": "assistant"})")["advice"]["remaining"], 1296);
}

TEST_F(EngineTest, ARefusedOrStoppedRequestLeavesTheAssistantAsItWas) {
  accepted(R"({"type": "assistant", "sheets": [{}, {"rows": ["1122=1,0"], "strategy": "entropy"}], "brief": true})");
  const Json before = accepted(R"({"type": "assistant-command"})");
  refusal(R"({"type": "assistant", "sheets": [{"rows": ["12=1,0"]}]})");
  refusal(R"({"type": "assistant", "command": {"type": "paste", "text": "12="}})");
  refusal(R"({"type": "assistant-command", "command": {"type": "paste", "text": "12="}})");
  refusal(R"({"type": "assistant-command", "command": {"type": "delete", "row": 2}})");
  const Json stopped = reply_to(R"({"type": "assistant-command", "command": {"type": "rules", "rules": {"pegs": 8}}})",
                                {.stop = [] { return true; }});
  EXPECT_THAT(stopped.dump(), HasSubstr("The search ended"));
  EXPECT_EQ(accepted(R"({"type": "assistant-command"})"), before);
}

// Long work polls for a stop at fixed intervals, so counting the polls measures the work without a clock.
TEST_F(EngineTest, TheKeptAssistantGivesTheSameAdviceWithoutListingItsCodesAgain) {
  const auto measured = [&](const Json& request) {
    std::atomic<int> polls = 0;
    const Json reply = reply_to(request.dump(), {.threads = 1, .stop = [&] { return ++polls < 0; }});
    return std::pair(reply.at("advice"), polls.load());
  };
  const Json sheet{{"rules", {{"preset", "super"}, {"pegs", 7}}}, {"rows", {"1122334=4,3"}}, {"strategy", "first"}};
  const Json row{{"type", "row"}, {"row", 2}, {"guess", "1123234"}, {"feedback", "3,4"}};
  Json open{{"type", "assistant"}, {"sheets", Json::array({sheet})}, {"brief", true}};
  accepted(open.dump());
  const auto [kept_advice, kept_polls] = measured({{"type", "assistant-command"}, {"command", row}});
  open["command"] = row;
  const auto [fresh_advice, fresh_polls] = measured(open);
  EXPECT_EQ(kept_advice, fresh_advice);
  EXPECT_GT(kept_advice["remaining"], 1);
  EXPECT_LT(kept_polls, fresh_polls);
}

TEST_F(EngineTest, GivesTheIdOfAGameUnderWayOnlyIfItsSecretCameFromItsSeed) {
  const char* ask = R"({"type": "current-game-id"})";
  EXPECT_THAT(refusal(ask), HasSubstr("no game yet"));
  const Json view = accepted(R"({"type": "new", "seed": 42})")["view"];
  EXPECT_EQ(accepted(ask)["game_id"], "classic-tk42");
  EXPECT_EQ(accepted(R"({"type": "view"})")["view"], view);
  accepted(R"({"type": "new", "seed": 42, "secret": "1234"})");
  EXPECT_TRUE(accepted(ask).at("game_id").is_null());
  accepted(R"({"type": "new", "seed": 42, "maker": "evil"})");
  EXPECT_TRUE(accepted(ask).at("game_id").is_null());
}

TEST_F(EngineTest, ChecksAGuessAndDescribesABoardWithoutAGame) {
  EXPECT_EQ(accepted(R"({"type": "check-guess", "code": [0, 0, 1, 1]})")["code"]["text"], "1122");
  EXPECT_THAT(refusal(R"({"type": "check-guess", "rules": "bulls", "code": "1122"})"), HasSubstr("repeat"));
  const Json board = accepted(R"({"type": "board", "rules": {"preset": "super", "pegs": 3}})")["board"];
  EXPECT_EQ(board, accepted(R"({"type": "new", "rules": {"preset": "super", "pegs": 3}})")["view"]["board"]);
  EXPECT_THAT(refusal(R"({"type": "board", "rules": {"pegs": 17}})"), HasSubstr("1 to 16 pegs"));
}

TEST_F(EngineTest, AGameReviewKeepsItsAnswerUntilItIsAskedFor) {
  const std::string request = R"({"type": "game-review", "rows": ["1111=0,0", "3632=4,0"])";
  EXPECT_TRUE(accepted(request + R"(, "retry": "2222"})")["moves"][0].at("best").is_null());
  EXPECT_EQ(accepted(request + R"(, "reveal": true})")["moves"][0]["best"]["text"], "1123");
}

TEST_F(EngineTest, AdviceIsReviewedUnderTheRuleThatItKeptTo) {
  const auto subject = [&](const char* second) {
    const Json sheet{{"rows", {"1122=0,0", second}}, {"consistent", true}};
    return accepted(Json{{"type", "assistant"}, {"sheets", Json::array({sheet})}}.dump())["review_subject"];
  };
  EXPECT_EQ(subject("1345=1,0")["consistent"], false);
  Json request = subject("3345=1,0");
  request["type"] = "game-review";
  EXPECT_THAT(accepted(request.dump())["summary"].dump(), HasSubstr("held to guesses that can still win"));
}

TEST_F(EngineTest, ASentenceSaysWhichOfItsWordsArePegs) {
  const Json words = accepted(R"({"type": "why", "rows": ["1122=0,0"], "code": "3456"})")["words"];
  EXPECT_EQ(words["phrases"]["fr"][0].dump(), R"({"text":"3456","pegs":[2,3,4,5]})");
}

TEST_F(EngineTest, RefusalsNameTheirCauseAndChangeNothing) {
  EXPECT_THAT(refusal(R"({"type": "think"})"), HasSubstr("no game yet"));
  accepted(R"({"type": "new", "maker": "manual"})");
  const Json view = accepted(R"({"type": "guess", "code": "1122"})")["view"];
  const std::vector<std::pair<std::string, const char*>> causes{
      {R"({"type": "answer", )", "not valid JSON"},
      {"\xFF", "not valid JSON"},
      {"42", "JSON object"},
      {std::string(max_request_bytes + 1, ' '), "longer than the limit"},
      {R"({"id": 1})", R"("type" is missing)"},
      {R"({"type": "view", "lang": "de"})", R"("lang")"},
      {R"({"type": "fly"})", R"(type "fly")"},
      {R"({"type": "new", "rules": {"pegz": 5}})", R"(no field "pegz")"},
      {R"({"type": "new", "type id": 5})", R"(no field "type id")"},
      {R"({"type": "new", "rules": {"pegs": 17}})", "1 to 16 pegs"},
      {R"({"type": "new", "seed": 1.5})", R"("seed")"},
      {R"({"type": "new", "game_id": "classic-1", "seed": 2})", "one or the other"},
      {R"({"type": "new", "game_id": "easy-classic-1"})", "ID of a puzzle"},
      {R"({"type": "puzzle", "game_id": "classic-1"})", "ID of a game"},
      {R"({"type": "load", "save": "[]"})", "not a saved game"},
      {R"({"type": "guess", "code": [0, 1, 2, 6]})", R"("code")"},
      {R"({"type": "guess", "code": "1234"})", "needs its answer"},
      {R"({"type": "answer", "feedback": "3 1"})", "No code"},
      {R"({"type": "advise", "rows": ["1122=1,0", 5]})", "Row 2"},
      {R"({"type": "review", "rules": "bulls"})", R"("rows")"},
      {R"({"type": "retry", "rows": ["1122=1,0"], "move": 2, "code": "1122"})", "no move 2"},
  };
  for (const auto& [line, cause] : causes) EXPECT_THAT(refusal(line), HasSubstr(cause));
  EXPECT_EQ(accepted(R"({"type": "view"})")["view"], view);
}

TEST_F(EngineTest, AContradictionComesWithItsRepairs) {
  const Json found = accepted(R"({"type": "advise", "rows": "1122=2,2\n1212=0,0"})")["contradiction"];
  EXPECT_EQ(found["conflict"].dump(), "[1,2]");
  EXPECT_THAT(found["repairs"].dump(),
              HasSubstr(R"(Row 2 (1212) should be \"0 well placed, 4 misplaced\" instead of)"));
}

TEST_F(EngineTest, RowsAndRulesCanBeSentBackAsTheyCame) {
  accepted(R"({"type": "new", "rules": "colors", "unused": null})");
  const Json view = accepted(R"({"type": "guess", "code": "rvjo"})")["view"];
  const Json advice =
      accepted(Json{{"type", "advise"}, {"rules", view["board"]["rules"]}, {"rows", view["rows"]}}.dump());
  EXPECT_EQ(advice["rows"], view["rows"]);
  EXPECT_EQ(advice["board"], view["board"]);
}

TEST_F(EngineTest, BriefAdviceGivesUpOnRankingEarlyRunnersUp) {
  const Json full = accepted(R"({"type": "advise"})");
  const Json brief = accepted(R"({"type": "advise", "brief": true})");
  EXPECT_EQ(brief["guess"], full["guess"]);
  EXPECT_FALSE(full["outlooks"][1]["guesses"].is_null());
  EXPECT_TRUE(brief["outlooks"].back().at("guesses").is_null());
}

TEST_F(EngineTest, AReviewIsNotMistakenForTheOneBefore) {
  EXPECT_NEAR(accepted(R"({"type": "review", "rows": ["1122=1,0"]})")["rows"][0]["loss"], 77.0 / 1296, 1e-6);
  EXPECT_EQ(accepted(R"({"type": "retry", "rows": ["1122=1,0"], "move": 1, "code": "1123"})")["loss"], 0);
  EXPECT_EQ(accepted(R"({"type": "review", "rows": ["1123=1,0"]})")["rows"][0]["loss"], 0);
  EXPECT_EQ(accepted(R"({"type": "review", "rows": ["1123=1,0"], "consistent": true})")["consistent"], true);
}

TEST_F(EngineTest, ProgressComesOnlyWhenAskedForAndWorkCanBeStopped) {
  accepted(R"({"type": "review", "rows": ["1122=1,0", "1344=0,1"]})");
  EXPECT_EQ(lines.size(), 1);
  accepted(R"({"type": "review", "rows": ["1234=1,0", "1556=0,1"], "progress": true, "id": 3})");
  EXPECT_THAT(lines.front(), testing::StartsWith(R"({"id":3,"progress":)"));
  const Json stopped = reply_to(R"({"type": "review", "rows": ["1112=1,0"]})", {.stop = [] { return true; }});
  EXPECT_THAT(stopped.dump(), HasSubstr("The search ended"));
}

// Programs are written against these requests, so each must go on being accepted.
TEST_F(EngineTest, AcceptsTheTranscriptsOfVersion1) {
  std::ifstream requests(MASTERMIND_SOURCE_DIR "/tests/protocol/transcripts/games.txt");
  int count = 0;
  for (std::string line; std::getline(requests, line); ++count) accepted(line);
  EXPECT_GT(count, 50);
}

}  // namespace
}  // namespace mastermind
