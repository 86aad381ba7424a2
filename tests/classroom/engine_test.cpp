#include "classroom/engine_fixture.hpp"

namespace mastermind::classroom {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(ClassroomEngine, StarterFilesHoldEveryFunctionAndNoWork) {
  const Json exercises = ask({{"do", "exercises"}})["exercises"];
  ASSERT_EQ(exercises.size(), 3);
  for (const Json& exercise : exercises) {
    for (const auto& [format, language] : {std::pair{"py", "en"}, {"py", "fr"}, {"ipynb", "en"}, {"ipynb", "fr"}}) {
      engine.drop(std::string("a.") + format, exercise["starter"][format][language]);
      const Json result = ask({{"do", "check"}})["result"];
      EXPECT_EQ(result["problems"], Json::array());
      EXPECT_EQ(result["notes"], Json::array());
      EXPECT_EQ(result["next"]["en"], "Next, write " + string_field(exercise["functions"][0], "name") + '.');
      for (const Json& function : exercise["functions"]) {
        const std::string definition = "def " + string_field(function, "name") + '(';
        EXPECT_NE(string_field(exercise["starter"][format], language).find(definition) != std::string::npos,
                  bool_field(function, "is_program"));
      }
      for (const Json& function : result["functions"]) EXPECT_EQ(function["remarks"][0]["en"], "not written yet");
    }
  }
}

TEST_F(ClassroomEngine, ACheckGivesTheCallTheTableAndTheRanking) {
  const std::string code =
      fixture_text("wrong/results_swapped.py") + "def best_move(solutions):\n    return solutions[0]\n";
  const Json result = ask({{"do", "check"}, {"exercise", "classic"}, {"code", code}})["result"];
  const Json scorer = graded_function(result, "get_pegs");
  EXPECT_EQ(scorer["verdict_words"]["fr"], "incorrect");
  EXPECT_EQ(scorer["facts"][0]["value"]["en"], "get_pegs([1, 1, 1, 1], [1, 1, 1, 1])");
  EXPECT_EQ(scorer["steps"].front()["secret"], "1111");
  const Json ranking = graded_function(result, "best_move")["ranking"];
  ASSERT_EQ(ranking.size(), 5);
  EXPECT_EQ(ranking[0]["average"]["fr"], "4,340");
  EXPECT_EQ(ranking[4]["average"]["en"], "5.765");
  EXPECT_EQ(ranking[4]["is_pupil"], true);
}

TEST_F(ClassroomEngine, OnlyNewOrChangedWorkIsRunAgain) {
  const std::string wrong_helper = "def replace_at_index(s, c, i):\n    return s\n";
  EXPECT_THAT(drop({{"a.py", right_helper}}), ElementsAre("a"));
  EXPECT_THAT(drop({{"a.py", right_helper}, {"b.py", right_helper}}), ElementsAre("b"));
  EXPECT_THAT(drop({{"a.py", wrong_helper}, {"b.py", right_helper}}), ElementsAre("a"));
  EXPECT_EQ(graded_function(ask({{"do", "work"}, {"pupil", 1}})["result"], "replace_at_index")["verdict"], "fail");
  EXPECT_THAT(settle(ask({{"do", "settings"}, {"settings", {{"seconds", 2}}}})), ElementsAre("a", "b"));
  EXPECT_THAT(settle(ask({{"do", "settings"}})), ElementsAre());
  ask({{"do", "close"}});
  EXPECT_THAT(drop({{"b.py", right_helper}}), ElementsAre("b"));
}

TEST_F(ClassroomEngine, TheMarksOutlastACancelledCheckAndABadScale) {
  drop({{"a.py", right_helper}});
  ask({{"do", "scale"}, {"out_of", "10"}});
  const std::string table = download("marks");
  is_cancelled = true;
  EXPECT_EQ(reply_to({{"do", "check"}, {"code", right_helper}})["ok"], false);
  EXPECT_EQ(reply_to({{"do", "scale"}, {"out_of", "0"}})["ok"], false);
  EXPECT_EQ(download("marks"), table);
}

TEST_F(ClassroomEngine, AClassGoesFromItsArchiveToTheProgramsMarksAndReports) {
  const std::string zip = zip_of({{"B_2_assignsubmission_file_/tp.py", fixture_text("wrong/results_swapped.py")},
                                  {"C_3_assignsubmission_file_/tp.py", fixture_text("wrong/results_swapped.py")},
                                  {"A_1_assignsubmission_file_/tp.ipynb", notebook_of({scorer_named("get_pegs")})},
                                  {"D_4_assignsubmission_file_/tp.odt", ""}});
  engine.drop("class.zip", zip);
  const Json opened = ask({{"do", "open"}})["class"];
  EXPECT_THAT(refusal_of({{"do", "download"}, {"kind", "marks"}}), HasSubstr("not been marked"));
  const std::string ungraded = download("class");
  settle(opened);
  const Json table = ask({{"do", "scale"}, {"out_of", "10"}})["marks"];
  EXPECT_EQ(table["pupils"][0]["mark"]["final"]["en"], "10");
  EXPECT_EQ(table["pupils"][1]["functions"][0]["percent"], 50);
  EXPECT_EQ(table["faults"][0]["fault"]["en"], "results swapped");
  EXPECT_THAT(table["pupils"][1]["doubts"].dump(), HasSubstr("B and C"));
  EXPECT_THAT(refusal_of({{"do", "scale"}, {"weights", {{"get_pegs", "-1"}}}}), HasSubstr("weight"));

  const TemporaryFolder folder;
  for (const std::string& given : {folder.write("class.zip", zip), folder.write("a.mmclass", ungraded),
                                   folder.write("b.mmclass", download("class"))}) {
    run_program({"grade", given, "--out-of", "10", "--lang", "fr", "--marks", folder.path("m.csv"), "--reports",
                 folder.path("r.zip")});
    EXPECT_EQ(download("marks", "fr"), folder.read("m.csv"));
    EXPECT_EQ(download("reports", "fr"), folder.read("r.zip"));
    std::filesystem::remove(folder.path("m.csv"));
  }
  EXPECT_EQ(unzipped(downloaded).size(), 4);
}

TEST_F(ClassroomEngine, AWorksheetIsTheProgramsOwn) {
  const Json sheet = ask({{"do", "worksheet"}, {"count", 2}, {"lang", "fr"}});
  for (const auto& [part, option] : {std::pair{"puzzles", "--output"}, {"key", "--key"}}) {
    EXPECT_EQ(sheet[part]["html"],
              run_program({"puzzle", "--count", "2", "--seed", "7", "--lang", "fr", option, "-"}).out);
  }
  EXPECT_EQ(ask({{"do", "worksheet"}, {"game_id", sheet["sheet_id"]}, {"count", 6}, {"lang", "fr"}}), sheet);
}

TEST_F(ClassroomEngine, BadRequestsAreRefusedWithTheirCause) {
  const std::vector<std::pair<const char*, const char*>> refusals{
      {"[]", "do"},
      {R"({"do": "dance"})", "do"},
      {R"({"do": "open"})", "no Python file"},
      {R"({"do": "grade", "pupil": 1})", "No class"},
      {R"({"do": "check", "code": "", "exercise": "bulls"})", "bulls"},
      {R"({"do": "check", "code": "", "names": []})", "names"},
      {R"({"do": "check", "code": "", "second": 1})", "second"},
      {R"({"do": "print"})", "No class"},
  };
  for (const auto& [request, cause] : refusals)
    EXPECT_THAT(reply_to(Json::parse(request))["error"]["en"].dump(), HasSubstr(cause));
}

}  // namespace
}  // namespace mastermind::classroom
