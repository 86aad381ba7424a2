#include "classroom/report/reports.hpp"

#include <set>

#include "classroom/marks/words.hpp"
#include "grade/grading.hpp"

namespace mastermind::classroom {
namespace {

using testing::HasSubstr;
using testing::Not;

ClassResult class_of(const std::vector<FileResult>& files) {
  ClassResult result{.other_files = files};
  for (const FileResult& file : files) result.handed_in.code.push_back(file.path);
  return result;
}

TEST(GradeReports, JsonKeepsItsFieldsInEveryLanguage) {
  const std::string path = fixture_path("wrong/results_swapped.py");
  Json expected = Json::parse(R"({"files": [{"path": "", "passed": 0, "out_of": 1, "functions": [
    {"name": "get_pegs", "verdict": "fail", "defined_as": "get_pegs", "line": 2, "mistake": "results-swapped",
     "counterexample": {"args": [[1, 1, 1, 1], [1, 1, 1, 1]], "expected": [4, 0], "got": [0, 4]}}]}], "skipped": []})");
  expected["files"][0]["path"] = path;
  const Json report = graded({path});
  EXPECT_EQ(report["files"], expected["files"]);
  EXPECT_EQ(report["skipped"], expected["skipped"]);
  const std::string in_words = fixture_path("wrong/little_variety.py");
  EXPECT_EQ(graded({in_words, "--lang", "fr"}), graded({in_words}));
}

TEST(GradeReports, AFailureShowsItsCallItsMistakeAndTheTable) {
  const ProgramResult result =
      run_program({"grade", fixture_path("wrong/counted_twice.py"), "--rules", "classic", "--lang", "fr"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("get_pegs  (un pion compté deux fois)\n"
                                    "      appel    get_pegs([1, 2, 2, 1], [1, 1, 1, 2])\n"
                                    "      attendu  (1, 2)\n"
                                    "      obtenu   (1, 4)\n"));
  EXPECT_THAT(result.out, testing::ContainsRegex("_112 +_221 +1,0"));
  EXPECT_THAT(result.out, Not(HasSubstr("test_code")));
}

TEST(GradeReports, ASyntaxErrorHasItsLine) {
  EXPECT_THAT(run_program({"grade", fixture_path("broken/syntax_error.py")}).out, HasSubstr("line 3: syntax error"));
}

TEST(GradeReports, PupilsTextCannotReachTheTerminalAsCommands) {
  const TemporaryFolder folder;
  folder.write("\x1b[2J.py", fixture_text("broken/odd_results.py"));
  folder.write("\x1b[2J.txt", "");
  folder.write("b.py", "raise Exception('\\x1b[2J')\ndef gagnant(p, s): return ['\\x1b[2J']");
  folder.write("c.py", "def gagnant(p, s):\n    return p[9]  # \x1b[2J\n\x1b[2J");
  const TemporaryFolder reports;
  const ProgramResult result =
      run_program({"grade", folder.path(), "--rules", "colors", "--reports", reports.path(), "--details", "all"});
  EXPECT_THAT(reports.read("c.html"), testing::AllOf(HasSubstr("# \uFFFD[2J"), Not(HasSubstr("\x1b"))));
  const ProgramResult odd = run_program({"grade", folder.path(), "--rules", "classic", "--csv", "-"});
  EXPECT_THAT(result.out, HasSubstr("[\"\uFFFD[2J\"]"));
  EXPECT_THAT(result.err, HasSubstr("[3/3]"));
  EXPECT_THAT(result.out + result.err + odd.out, Not(HasSubstr("\x1b")));
}

TEST(GradeReports, TheTableWritesNumbersAsItsLanguageDoes) {
  const Totals games{{1, 1}};
  const ClassResult result =
      class_of({{"élève \"1\";.py", {{.name = "best_move", .readings = {Reading::random}, .games = games}}},
                {"élève 2.py", {{.name = "get_pegs", .verdict = Verdict::fail, .mistake = Mistake::prints}}}});
  EXPECT_THAT(verdicts_table(result, Language::french), HasSubstr(R"(;"1,500";2;)"));
  EXPECT_EQ(verdicts_table(result, Language::english),
            "\xEF\xBB\xBF"
            R"("file";"passed";"out of";"get_pegs";"best_move";"average";"longest";"remarks")"
            "\r\n"
            R"("élève ""1"";.py";1;1;;"pass";"1.500";2;"best_move: draws at random")"
            "\r\n"
            R"("élève 2.py";0;1;"fail";;;;"get_pegs: printing instead of returning")"
            "\r\n");
}

TEST(GradeReports, TheTableExplainsAFailureThatHasNoName) {
  EXPECT_THAT(run_program({"grade", fixture_path("wrong/wins_too_soon.py"), "--csv", "-"}).out,
              HasSubstr(R"("get_pegs: expected (2, 2), got (4, 0), from get_pegs([1, 1, 2, 1], [1, 1, 1, 2]))"));
}

TEST(GradeReports, AForgottenColourIsShownByACallOfTwoColours) {
  const Json file = graded({fixture_path("wrong/last_color_forgotten.py"), "--rules", "classic"})["files"][0];
  const Json codes = graded_function(file, "get_pegs").at("counterexample").at("args");
  std::set<int> colors = codes[0];
  colors.merge(codes[1].get<std::set<int>>());
  EXPECT_THAT(colors, testing::ElementsAre(testing::_, 6));
}

TEST(GradeReports, NoVerdictReadsAsABoolean) {
  for (std::size_t i = 0; i < names_of(Verdict{}).size(); ++i) {
    for (const Language language : {Language::english, Language::french}) {
      EXPECT_THAT(in_words(static_cast<Verdict>(i)).in(language), Not(testing::AnyOf("true", "false", "vrai", "faux")));
    }
  }
}

TEST(GradeReports, NoCellCanBecomeAFormula) {
  for (const char* name : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "\u00A0=1", "＝1", "\u200B=1"}) {
    const Problem problem{Problem::Kind::exception, name};
    const std::string table = verdicts_table(class_of({{.path = name, .problem = problem}}), Language::english);
    EXPECT_THAT(table, HasSubstr("\r\n\"'")) << name;
    EXPECT_THAT(table, HasSubstr(";0;0;\"'")) << name;
  }
}

TEST(GradeReports, TheTableNeverReplacesAProgram) {
  const TemporaryFolder folder;
  const std::string work = folder.write("a.py", right_helper);
  std::filesystem::create_symlink(work, folder.path("link.csv"));
  std::filesystem::create_hard_link(work, folder.path("hard.csv"));
  for (const std::string& taken : {work, folder.path("link.csv"), folder.path("hard.csv"), folder.write("b.py", "")}) {
    EXPECT_EQ(run_program({"grade", work, "--csv", taken}).status, 2) << taken;
  }
  EXPECT_EQ(folder.read("a.py") + folder.read("b.py"), right_helper);
  run_program({"grade", work, "--lang", "fr", "--csv", folder.write("notes.txt", "old")});
  EXPECT_THAT(folder.read("notes.txt"), HasSubstr(R"(a.py";1;3;"manquant";"manquant";"réussi";)"));
  EXPECT_EQ(folder.read("notes.txt.bak"), "old");
}

class TwoPupils : public testing::Test {
 protected:
  void SetUp() override {
    for (const std::string name : {"ana", "ben"}) {
      std::filesystem::create_directory(folder_.path(name));
      folder_.write(name + "/main.py", right_helper);
    }
  }

  [[nodiscard]] ProgramResult grade(std::vector<std::string> words) const {
    words.insert(words.begin(), {"grade", "--json", folder_.path()});
    return run_program(words);
  }

  TemporaryFolder folder_;
};

TEST_F(TwoPupils, NoOutputReplacesWhatAPupilHandedIn) {
  const std::string data = folder_.write("ana/data.csv", "1,2");
  folder_.write("ana/ben.html", "<p>My page");
  for (const auto& [option, path] : {std::pair{"--csv", data}, {"--marks", data}, {"--reports", folder_.path("ana")}}) {
    const ProgramResult result = grade({option, path});
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_THAT(result.err, HasSubstr("which this command reads"));
  }
  EXPECT_EQ(folder_.read("ana/data.csv") + folder_.read("ana/ben.html"), "1,2<p>My page");
  EXPECT_FALSE(std::filesystem::exists(folder_.path("ana/ana.html")));
}

TEST_F(TwoPupils, TheMarksOfOtherWorkAreKept) {
  const auto mark = [&](const char* pupil) {
    run_program({"grade", folder_.path(pupil), "--marks", folder_.path("marks.csv")});
    return folder_.read("marks.csv");
  };
  folder_.write("ben/main.py", wrong_scorer);
  const std::string first = mark("ana");
  EXPECT_NE(mark("ben"), first);
  EXPECT_EQ(folder_.read("marks.csv.bak"), first);
}

TEST_F(TwoPupils, TheMarksOfOtherPupilsInTheSameFolderAreKept) {
  const std::vector<std::string> words{"--marks", folder_.path("marks.csv")};
  EXPECT_NE(grade(words).status, 2);
  const std::string first = folder_.read("marks.csv");
  std::filesystem::rename(folder_.path("ben"), folder_.path("zoe"));
  EXPECT_THAT(grade(words).err, HasSubstr("marks.csv.bak"));
  EXPECT_EQ(folder_.read("marks.csv.bak"), first);
}

TEST_F(TwoPupils, WhatTheTeacherHasEditedIsKeptOnceAndPassesForNoPupil) {
  const auto mark = [&](const char* out_of) {
    return grade({"--marks", folder_.path("marks.csv"), "--reports", folder_.path("reports"), "--out-of", out_of});
  };
  mark("10");
  const ProgramResult first = mark("20");
  EXPECT_THAT(folder_.names(), testing::ElementsAre("ana", "ben", "marks.csv", "reports"));

  const std::string table = folder_.read("marks.csv") + "well done";
  folder_.write("marks.csv", table);
  folder_.write("reports/ana.html", "<p>Bravo");
  EXPECT_THAT(mark("10").err, AllOf(HasSubstr("marks.csv.bak"), HasSubstr("ana.html.bak")));
  EXPECT_EQ(mark("20").out, first.out);
  EXPECT_THAT(folder_.names(), testing::ElementsAre("ana", "ben", "marks.csv", "marks.csv.bak", "reports"));
  EXPECT_EQ(folder_.read("marks.csv.bak"), table);
  EXPECT_EQ(folder_.read("reports/ana.html.bak"), "<p>Bravo");
  EXPECT_EQ(grade({}).out, first.out);
}

TEST(GradeReports, EveryNameHasItsWords) {
  const auto expect_words = [](auto tag, auto words) {
    for (std::size_t i = 0; i < names_of(tag).size(); ++i) {
      EXPECT_NE(words(static_cast<decltype(tag)>(i)).in(Language::french), "");
    }
  };
  expect_words(Verdict{}, [](Verdict verdict) { return in_words(verdict); });
  expect_words(Reading{}, [](Reading reading) { return in_words(reading); });
  expect_words(Mistake{}, [](Mistake mistake) { return mistake_in_words({.mistake = mistake}); });
  expect_words(Mistake{}, [](Mistake mistake) { return advice_on({.mistake = mistake}); });
  expect_words(LeftOutReason{}, [](LeftOutReason reason) { return by_reason({{"a", reason}}).front().first; });
  expect_words(Problem::Kind{}, [](Problem::Kind kind) { return in_words(Problem{kind, "text"}); });
}

}  // namespace
}  // namespace mastermind::classroom
