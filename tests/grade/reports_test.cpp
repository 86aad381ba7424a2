#include "classroom/report/reports.hpp"

#include <set>

#include "classroom/marks/words.hpp"
#include "grade/grading.hpp"

namespace mastermind::classroom {
namespace {

using testing::HasSubstr;
using testing::Not;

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
  const ProgramResult result = run_program({"grade", folder.path(), "--rules", "colors", "--reports", reports.path()});
  EXPECT_THAT(reports.read("c.html"), testing::AllOf(HasSubstr("# \uFFFD[2J"), Not(HasSubstr("\x1b"))));
  const ProgramResult odd = run_program({"grade", folder.path(), "--rules", "classic", "--csv", "-"});
  EXPECT_THAT(result.out, HasSubstr("[\"\uFFFD[2J\"]"));
  EXPECT_THAT(result.err, HasSubstr("[3/3]"));
  EXPECT_THAT(result.out + result.err + odd.out, Not(HasSubstr("\x1b")));
}

TEST(GradeReports, TheTableWritesNumbersAsItsLanguageDoes) {
  const Totals games{{1, 1}};
  const ClassFindings findings{
      .files = {{"élève \"1\";.py", {{.name = "best_move", .readings = {Reading::random}, .games = games}}},
                {"élève 2.py", {{.name = "get_pegs", .verdict = Verdict::fail, .mistake = Mistake::prints}}}},
      .yardsticks = {{"random", games}}};
  EXPECT_THAT(class_table(findings, Language::french), HasSubstr(R"(;"1,500";2;)"));
  EXPECT_EQ(class_table(findings, Language::english),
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
    const Trouble trouble{Trouble::Kind::exception, name};
    const std::string table = class_table({.files = {{.path = name, .problem = trouble}}}, Language::english);
    EXPECT_THAT(table, HasSubstr("\r\n\"'")) << name;
    EXPECT_THAT(table, HasSubstr(";0;0;\"'")) << name;
  }
}

TEST(GradeReports, TheTableReplacesOnlyATable) {
  const TemporaryFolder folder;
  const std::string work = folder.write("a.py", right_helper);
  std::filesystem::create_symlink(work, folder.path("link.csv"));
  for (const std::string& taken :
       {work, folder.path("link.csv"), folder.write("b.py", ""), folder.write("c.txt", "c")}) {
    EXPECT_EQ(run_program({"grade", work, "--csv", taken}).status, 2) << taken;
  }
  EXPECT_EQ(folder.read("a.py") + folder.read("b.py") + folder.read("c.txt"), right_helper + std::string("c"));
  run_program({"grade", work, "--lang", "fr", "--csv", folder.write("notes.csv", "old")});
  EXPECT_THAT(folder.read("notes.csv"), HasSubstr(R"(a.py";1;3;"absent";"absent";"réussi";)"));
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
  expect_words(Omission{}, [](Omission reason) { return by_reason({{"a", reason}}).front().first; });
  expect_words(Trouble::Kind{}, [](Trouble::Kind kind) { return in_words(Trouble{kind, "text"}); });
}

}  // namespace
}  // namespace mastermind::classroom
