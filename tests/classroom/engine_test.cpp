#include "classroom/engine.hpp"

#include "cli/grade/confinement.hpp"
#include "cli/grade/python.hpp"
#include "grade/grading.hpp"

namespace mastermind::classroom {
namespace {

using testing::HasSubstr;

class ClassroomEngine : public testing::Test {
 protected:
  Json reply_to(const Json& request) {
    lines.clear();
    engine.receive(request.dump());
    return lines.back();
  }

  Json ask(const Json& request) {
    Json reply = reply_to(request);
    EXPECT_EQ(reply["ok"], true) << reply;
    return reply;
  }

  std::vector<Json> lines;
  Engine engine{[this](const std::string& line) { lines.push_back(Json::parse(line)); },
                cli::child_python({}, cli::kernel_can_confine()), [] { return 7; }};
};

TEST_F(ClassroomEngine, StarterFilesHoldEveryFunctionAndNoWork) {
  const Json exercises = ask({{"do", "exercises"}})["exercises"];
  ASSERT_EQ(exercises.size(), 3);
  for (const Json& exercise : exercises) {
    for (const auto& [format, language] : {std::pair{"py", "en"}, {"py", "fr"}, {"ipynb", "en"}, {"ipynb", "fr"}}) {
      const Json result = ask({{"do", "check"},
                               {"code", exercise["starter"][format][language]},
                               {"file", std::string("a.") + format}})["result"];
      EXPECT_EQ(result["problems"], Json::array());
      ASSERT_EQ(result["functions"].size(), exercise["functions"].size());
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

TEST_F(ClassroomEngine, ARunawayCostsOneFunction) {
  Json request{{"do", "check"}, {"code", scorer_named("get_pegs") + "def best_move(s):\n    return s[0]\n"}};
  ask(request);
  const auto is_scorer = [](const Json& line) {
    return line.contains("step") && line["step"]["function"] == "get_pegs";
  };
  Json runaway = std::find_if(lines.begin(), lines.end(), is_scorer)->at("step");
  runaway["kind"] = "timeout";
  request["runaways"] = Json::array({runaway});
  request["code"] =
      "import os\ndef get_pegs(a, b):\n    os.remove(__file__)\ndef best_move(s):\n    return open(__file__) and "
      "s[0]\n";
  const Json result = ask(request)["result"];
  EXPECT_EQ(graded_function(result, "get_pegs")["verdict"], "timeout");
  EXPECT_EQ(graded_function(result, "best_move")["verdict"], "pass");
}

TEST_F(ClassroomEngine, AClassGoesFromItsArchiveToTheProgramsMarksAndReports) {
  const std::string zip = zip_of({{"B_2_assignsubmission_file_/tp.py", fixture_text("wrong/results_swapped.py")},
                                  {"C_3_assignsubmission_file_/tp.py", fixture_text("wrong/results_swapped.py")},
                                  {"A_1_assignsubmission_file_/tp.ipynb", notebook_of({scorer_named("get_pegs")})},
                                  {"D_4_assignsubmission_file_/tp.odt", ""}});
  engine.drop("class.zip", zip);
  ASSERT_EQ(ask({{"do", "open"}})["pupils"].size(), 4);
  Json request{{"do", "class"}, {"out_of", "10"}};
  for (const int pupil : {3, 2, 1, 0}) request["results"].push_back(ask({{"do", "grade"}, {"pupil", pupil}})["result"]);
  const Json table = ask(request);
  EXPECT_EQ(table["pupils"][0]["mark"], 10);
  EXPECT_EQ(table["pupils"][1]["percents"], Json::array({50}));
  EXPECT_EQ(table["faults"][0]["fault"]["en"], "results swapped");
  EXPECT_EQ(table["look_alikes"][0]["pupils"], Json::array({"B", "C"}));

  const TemporaryFolder folder;
  run_program({"grade", folder.write("class.zip", zip), "--out-of", "10", "--lang", "fr", "--marks",
               folder.path("m.csv"), "--reports", folder.path()});
  request.update({{"do", "marks"}, {"lang", "fr"}});
  EXPECT_EQ(ask(request)["csv"], folder.read("m.csv"));
  request["do"] = "reports";
  const Json reports = ask(request)["reports"];
  ASSERT_EQ(reports.size(), 4);
  for (const Json& report : reports) EXPECT_EQ(report["html"], folder.read(string_field(report, "file")));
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
      {R"({"do": "grade", "pupil": 0})", "pupil"},
      {R"({"do": "check", "code": "", "exercise": "bulls"})", "bulls"},
      {R"({"do": "check", "code": "", "names": []})", "names"},
      {R"({"do": "check", "code": "", "second": 1})", "second"},
      {R"({"do": "class", "results": [{}]})", "results"},
      {R"({"do": "class", "results": [], "weights": {"get_pegs": "-1"}})", "weight"},
  };
  for (const auto& [request, cause] : refusals)
    EXPECT_THAT(reply_to(Json::parse(request))["error"]["en"].dump(), HasSubstr(cause));
}

}  // namespace
}  // namespace mastermind::classroom
