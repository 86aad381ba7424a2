#include "classroom/engine.hpp"

#include "cli/grade/class_files.hpp"
#include "cli/grade/confinement.hpp"
#include "cli/grade/python.hpp"
#include "grade/grading.hpp"

namespace mastermind::classroom {
namespace {

using testing::ElementsAre;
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

  /// Opens a class of loose files, and returns the pupils whose code had to be run to grade it.
  std::vector<std::string> pupils_run_for(const Entries& files, const Json& settings = Json::object()) {
    for (const auto& [path, bytes] : files) engine.drop(path, bytes);
    std::vector<std::string> names;
    const std::size_t count = ask({{"do", "open"}})["pupils"].size();
    for (std::size_t pupil = 0; pupil < count; ++pupil) {
      Json request{{"do", "grade"}, {"pupil", pupil}};
      request.update(settings);
      const Json reply = ask(request);
      if (lines.size() > 1) names.push_back(reply["result"]["name"]);
    }
    return names;
  }

  std::vector<Json> lines;
  bool is_cancelled = false;
  Engine engine{{[this](const std::string& line) { lines.push_back(Json::parse(line)); },
                 cli::child_python({.stop = [this] { return is_cancelled; }}, cli::kernel_can_confine()),
                 cli::system_zip_codecs(), [] { return 7; }}};
};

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
  EXPECT_THAT(pupils_run_for({{"a.py", right_helper}}), ElementsAre("a"));
  EXPECT_THAT(pupils_run_for({{"a.py", right_helper}, {"b.py", right_helper}}), ElementsAre("b"));
  EXPECT_THAT(pupils_run_for({{"a.py", wrong_helper}, {"b.py", right_helper}}), ElementsAre("a"));
  EXPECT_EQ(graded_function(ask({{"do", "mark"}})["pupils"][0]["result"], "replace_at_index")["verdict"], "fail");
  EXPECT_THAT(pupils_run_for({{"b.py", right_helper}}, {{"seconds", 2}}), ElementsAre("b"));
  ask({{"do", "close"}});
  EXPECT_EQ(reply_to({{"do", "mark"}})["ok"], false);
  EXPECT_THAT(pupils_run_for({{"b.py", right_helper}}), ElementsAre("b"));
}

TEST_F(ClassroomEngine, TheMarksOutlastACancelledCheckAndABadScale) {
  pupils_run_for({{"a.py", right_helper}});
  ask({{"do", "mark"}, {"out_of", "10"}});
  const Json table = ask({{"do", "marks"}});
  is_cancelled = true;
  EXPECT_EQ(reply_to({{"do", "check"}, {"code", right_helper}})["ok"], false);
  EXPECT_EQ(reply_to({{"do", "mark"}, {"out_of", "0"}})["ok"], false);
  EXPECT_EQ(ask({{"do", "marks"}}), table);
}

TEST_F(ClassroomEngine, AClassGoesFromItsArchiveToTheProgramsMarksAndReports) {
  const std::string zip = zip_of({{"B_2_assignsubmission_file_/tp.py", fixture_text("wrong/results_swapped.py")},
                                  {"C_3_assignsubmission_file_/tp.py", fixture_text("wrong/results_swapped.py")},
                                  {"A_1_assignsubmission_file_/tp.ipynb", notebook_of({scorer_named("get_pegs")})},
                                  {"D_4_assignsubmission_file_/tp.odt", ""}});
  engine.drop("class.zip", zip);
  ASSERT_EQ(ask({{"do", "open"}})["pupils"].size(), 4);
  const Json request{{"do", "mark"}, {"out_of", "10"}};
  for (const int pupil : {3, 2, 1, 0}) {
    EXPECT_EQ(reply_to(request)["ok"], false) << "a pupil is still to be graded";
    ask({{"do", "grade"}, {"pupil", pupil}});
  }
  const Json table = ask(request);
  EXPECT_EQ(table["pupils"][0]["mark_words"]["en"], "10");
  EXPECT_EQ(table["pupils"][1]["percents"], Json::array({50}));
  EXPECT_EQ(table["faults"][0]["fault"]["en"], "results swapped");
  EXPECT_THAT(table["look_alikes"][0]["words"]["en"].dump(), HasSubstr("B and C"));
  EXPECT_THAT(reply_to({{"do", "mark"}, {"weights", {{"get_pegs", "-1"}}}}).dump(), HasSubstr("weight"));

  const TemporaryFolder folder;
  run_program({"grade", folder.write("class.zip", zip), "--out-of", "10", "--lang", "fr", "--marks",
               folder.path("m.csv"), "--reports", folder.path()});
  EXPECT_EQ(ask({{"do", "marks"}, {"lang", "fr"}})["csv"], folder.read("m.csv"));
  const Json reports = ask({{"do", "reports"}, {"lang", "fr"}})["reports"];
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
      {R"({"do": "mark"})", "not been marked"},
      {R"({"do": "reports"})", "not been marked"},
  };
  for (const auto& [request, cause] : refusals)
    EXPECT_THAT(reply_to(Json::parse(request))["error"]["en"].dump(), HasSubstr(cause));
}

}  // namespace
}  // namespace mastermind::classroom
