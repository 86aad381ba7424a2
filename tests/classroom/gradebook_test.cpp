#include "classroom/engine_fixture.hpp"
#include "classroom/work/file_names.hpp"
#include "classroom/work/zip.hpp"

namespace mastermind::classroom {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string half_scorer = fixture_text("wrong/results_swapped.py");
const std::string other_scorer = "def get_pegs(a, b):\n    return 0, 0\n";

std::string handed_in(const std::string& name, int number, const std::string& file = "tp.py") {
  return name + '_' + std::to_string(number) + "_assignsubmission_file/" + file;
}

std::string grading_sheet_of(const std::vector<std::pair<int, std::string>>& rows) {
  std::string sheet =
      "Identifier,\"Full name\",Grade,\"Maximum grade\",\"Last modified (grade)\",\"Feedback comments\"\n";
  for (const auto& [number, name] : rows) {
    sheet += "\"Participant " + std::to_string(number) + "\",\"" + name + "\",,100.00,-,\n";
  }
  return sheet;
}

class TeachersReview : public ClassroomEngine {
 protected:
  void open_moodle_class() {
    drop({{"2A.zip", write_zip({{handed_in("Ana Roy", 1), right_scorer},
                                {handed_in("Bob Gil", 2), half_scorer},
                                {handed_in("Cy Rey", 3), wrong_scorer}})}});
  }

  Json row(const std::string& name) {
    for (const Json& pupil : view.at("marks").at("pupils")) {
      if (pupil["name"] == name) return pupil;
    }
    throw std::runtime_error("no row for " + name);
  }

  Json entry(const std::string& name, Json fields) {
    fields.update({{"do", "enter"}, {"pupil", row(name)["id"]}});
    return fields;
  }
  void enter(const std::string& name, const Json& fields) { view = ask(entry(name, fields)); }

  void scale(Json fields) {
    fields["do"] = "scale";
    view = ask(fields);
  }

  void give(const std::string& path, const std::string& name) {
    settle(ask({{"do", "give"}, {"path", path}, {"pupil", row(name)["id"]}}));
  }

  void tick_all(const std::string& name) {
    const Json doubts = row(name)["doubts"];
    for (const Json& doubt : doubts) enter(name, {{"doubt", doubt["id"]}, {"ticked", true}});
  }

  /// "NAME MARK" for each pupil, with "?" if they are still to be checked.
  std::vector<std::string> table() {
    std::vector<std::string> rows;
    for (const Json& pupil : view.at("marks").at("pupils")) {
      const Json& mark = pupil["mark"]["final"];
      rows.push_back(string_field(pupil, "name") + ' ' + (mark.is_null() ? "-" : string_field(mark, "en")) +
                     (pupil["needs_check"] == true ? "?" : ""));
    }
    return rows;
  }

  std::string report(const std::string& name) { return ask({{"do", "print"}, {"pupil", row(name)["id"]}})["html"]; }
  Json work(const std::string& name) { return ask({{"do", "work"}, {"pupil", row(name)["id"]}}); }
  std::string way_back(const char* part) { return view["marks"]["return"][part].dump(); }
};

TEST_F(TeachersReview, HandMarksCountAndKeepTheirProportionOnAnotherScale) {
  open_moodle_class();
  EXPECT_THAT(table(), ElementsAre("Ana Roy 20", "Bob Gil 10", "Cy Rey 0?"));
  enter("Bob Gil", {{"function", "get_pegs"}, {"points", " 12,5 "}});
  enter("Cy Rey", {{"mark", "4/20"}});
  EXPECT_THAT(table(), ElementsAre("Ana Roy 20", "Bob Gil 12.5", "Cy Rey 4"));
  EXPECT_EQ(row("Bob Gil")["mark"]["automatic"]["en"], "10");

  scale({{"out_of", "10"}, {"weights", {{"best_move", "1"}}}});
  EXPECT_THAT(table(), ElementsAre("Ana Roy 5", "Bob Gil 3.13", "Cy Rey 2"));
  scale({{"out_of", "20"}, {"weights", {{"get_pegs", "0"}}}});
  scale({{"weights", {{"get_pegs", "1"}, {"best_move", "0"}}}});
  EXPECT_THAT(settle(ask({{"do", "settings"}, {"rerun", true}})), testing::SizeIs(3));
  EXPECT_THAT(table(), ElementsAre("Ana Roy 20", "Bob Gil 12.5", "Cy Rey 4"));

  enter("Cy Rey", {{"mark", ""}});
  EXPECT_EQ(table().back(), "Cy Rey 0?");
}

TEST_F(TeachersReview, ABadEntryIsRefusedAndChangesNothing) {
  open_moodle_class();
  enter("Bob Gil", {{"mark", "11"}});
  const std::string saved = download("class");
  for (const char* typed : {"20,01", "-1", "-0", "abs", "1 2", "12/10", "1,234", "nan", "inf", "1,2,3", "/20"}) {
    EXPECT_THAT(refusal_of(entry("Bob Gil", {{"mark", typed}})), HasSubstr("from 0 to 20")) << typed;
  }
  EXPECT_THAT(refusal_of(entry("Bob Gil", {{"function", "best_move"}, {"points", "1"}})), HasSubstr("not marked on"));
  EXPECT_THAT(refusal_of(entry("Bob Gil", {{"comment", std::string(10'001, 'a')}})), HasSubstr("10000 characters"));
  EXPECT_THAT(refusal_of({{"do", "scale"}, {"weights", {{"get_pegs", "0"}}}}), HasSubstr("nothing to mark"));
  EXPECT_THAT(refusal_of({{"do", "give"}, {"path", "no.py"}, {"name", "Di"}}), HasSubstr("no file"));
  EXPECT_EQ(download("class"), saved);
}

TEST_F(TeachersReview, AThirdOfTheMarkCanBeGivenInFull) {
  open_moodle_class();
  scale({{"weights", {{"best_move", "1"}, {"all_solutions", "1"}}}});
  for (const char* function : {"get_pegs", "best_move", "all_solutions"}) {
    enter("Cy Rey", {{"function", function}, {"points", "6.67"}});
  }
  EXPECT_EQ(table().back(), "Cy Rey 20");
}

TEST_F(TeachersReview, ACriterionIsPartOfTheMarkAndIsOwedUntilItHasPoints) {
  open_moodle_class();
  const auto criteria = [](const char* name, const char* points, Json id = {}) {
    return Json{{"do", "scale"}, {"criteria", Json::array({{{"id", id}, {"name", name}, {"points", points}}})}};
  };
  EXPECT_THAT(refusal_of(criteria("style", "20")), HasSubstr("less than 20"));
  EXPECT_THAT(refusal_of(criteria(" ", "2")), HasSubstr("needs a name"));
  scale(criteria("style", "4"));
  const Json id = view["marks"]["criteria"][0]["id"];
  enter("Ana Roy", {{"criterion", id}, {"points", "3"}});
  tick_all("Bob Gil");
  EXPECT_THAT(table(), ElementsAre("Ana Roy 19", "Bob Gil 8?", "Cy Rey 0?"));
  EXPECT_THAT(way_back("warnings"), HasSubstr("criteria are marked for Bob Gil and Cy Rey"));

  scale({{"out_of", "10"}});
  EXPECT_THAT(table(), ElementsAre("Ana Roy 9.5", "Bob Gil 4?", "Cy Rey 0?"));
  scale({{"out_of", "20"}});
  scale(criteria("<b>care</b>", "2", id));
  EXPECT_EQ(table().front(), "Ana Roy 19.5");
  EXPECT_THAT(report("Ana Roy"), HasSubstr("&lt;b&gt;care&lt;/b&gt;<span>1.5&nbsp;/&nbsp;2"));
  scale(criteria("neatness", "2"));
  EXPECT_EQ(table().front(), "Ana Roy 18?") << "a new criterion does not inherit the points of one that was removed";
}

TEST_F(TeachersReview, NoWorkAndAbsenceGiveNoMarkAndLeaveTheAverageAlone) {
  drop({{"c/ana/tp.py", right_scorer}, {"c/bob/tp.py", half_scorer}, {"c/cy/tp.py", wrong_scorer}, {"c/di/", ""}});
  enter("cy", {{"absent", true}});
  EXPECT_THAT(table(), ElementsAre("ana 20", "bob 10", "cy -", "di -?"));
  EXPECT_EQ(view["marks"]["average"]["en"], "15");
  EXPECT_THAT(download("marks"), HasSubstr("\r\n\"di\",,20,,"));
  EXPECT_THAT(report("cy"), Not(HasSubstr("/&nbsp;20")));
  enter("di", {{"mark", "0"}});
  EXPECT_EQ(view["marks"]["average"]["en"], "10");
  enter("cy", {{"mark", "6"}});
  EXPECT_EQ(table()[2], "cy 6") << "a final mark ends an absence";
}

TEST_F(TeachersReview, ThePupilReadsTheFinalMarkAndTheCommentAsText) {
  drop({{"007.py", wrong_scorer}});
  EXPECT_THAT(report("007"), HasSubstr("will confirm"));
  enter("007", {{"mark", "12.5"}});
  enter("007", {{"comment", "=1+1; \"see\" <b>me</b>\r\n\x1B[2Jtoday"}});
  EXPECT_THAT(report("007"),
              testing::AllOf(HasSubstr("12.5&nbsp;/&nbsp;20"), HasSubstr("&lt;b&gt;me&lt;/b&gt;\n�[2Jtoday"),
                             HasSubstr("set this mark"), Not(HasSubstr(" 0&nbsp;/")), Not(HasSubstr("will confirm"))));
  EXPECT_THAT(download("marks", "fr"), HasSubstr("\"'007\";\"12,5\";20;0;"));
  EXPECT_THAT(downloaded, HasSubstr(";\"'=1+1; \"\"see\"\" <b>me</b> �[2Jtoday\";0\r\n"));
  enter("007", {{"comment", "1/2"}});
  EXPECT_THAT(download("marks"), HasSubstr(",\"'1/2\",0\r\n"));
}

TEST_F(TeachersReview, LookAlikesAreEachCheckedAndNoReportHintsAtThem) {
  drop({{"ana.py", right_scorer}, {"bob.py", "# mine\n" + right_scorer}});
  EXPECT_THAT(table(), ElementsAre("ana 20?", "bob 20?"));
  EXPECT_THAT(report("ana"), testing::AllOf(Not(HasSubstr("bob")), Not(HasSubstr("will confirm"))));
  tick_all("ana");
  EXPECT_THAT(table(), ElementsAre("ana 20", "bob 20?"));
  tick_all("bob");
  EXPECT_THAT(table(), ElementsAre("ana 20", "bob 20"));
  drop({{"cy.py", right_scorer}});
  EXPECT_THAT(table(), ElementsAre("ana 20?", "bob 20?", "cy 20?"));
}

TEST_F(TeachersReview, ANewDownloadFromMoodleRunsOnlyWhatChangedAndPointsOutOldEntries) {
  open_moodle_class();
  enter("Bob Gil", {{"mark", "12"}});
  enter("Cy Rey", {{"mark", "3"}});
  enter("Cy Rey", {{"comment", "Try again."}});
  const std::string later = write_zip({{handed_in("Ana Roy", 1), right_scorer},
                                       {handed_in("Bob Gil", 2), half_scorer},
                                       {handed_in("Cy Rey", 3, "new.py"), other_scorer},
                                       {handed_in("Ana Roy", 4), right_helper}});
  EXPECT_THAT(drop({{"2A.zip", later}}), ElementsAre("Ana Roy (4)", "Cy Rey"));
  EXPECT_THAT(table(), ElementsAre("Ana Roy 20", "Ana Roy (4) 0?", "Bob Gil 12", "Cy Rey 3?"));
  EXPECT_THAT(row("Cy Rey")["doubts"].dump(), testing::AllOf(HasSubstr("changed since you gave the final mark"),
                                                             HasSubstr("changed since you wrote the comment")));
  EXPECT_EQ(work("Cy Rey")["files"][1]["role"], "replaced");
  tick_all("Cy Rey");
  EXPECT_EQ(table().back(), "Cy Rey 3");

  EXPECT_THAT(settle(ask({{"do", "take_back"}})), IsEmpty());
  EXPECT_THAT(table(), ElementsAre("Ana Roy 20", "Bob Gil 12", "Cy Rey 3"));
  drop({{"2A.zip", later}});
  EXPECT_THAT(drop({{"2A (1).zip", later}}), IsEmpty());
  EXPECT_THAT(opening["news"].dump(), HasSubstr("already has all this work"));
  const std::vector<std::string> latest = table();
  open_moodle_class();
  EXPECT_THAT(opening["news"].dump(), HasSubstr("Cy Rey had already been replaced"));
  EXPECT_EQ(work("Cy Rey")["files"][0]["name"], "new.py");
  EXPECT_EQ(table(), latest);
  EXPECT_THAT(refusal_of({{"do", "open"}, {"pupil", row("Cy Rey")["id"]}}, {{"2A.zip", later}}), HasSubstr("several"));
}

TEST_F(TeachersReview, ALateCopyJoinsItsPupilByNameOrIsGivenToThem) {
  open_moodle_class();
  drop({{"rey_cy.py", "# late\n" + half_scorer + "x = 1\n"}});
  EXPECT_THAT(table(), ElementsAre("Ana Roy 20", "Bob Gil 10", "Cy Rey 10?"));
  EXPECT_THAT(row("Cy Rey")["doubts"].dump(), HasSubstr("because of its name"));

  drop({{"bob.py", right_scorer + "x = 2\n"}});
  EXPECT_THAT(table(), ElementsAre("Ana Roy 20", "bob 20?", "Bob Gil 10", "Cy Rey 10?"));
  give("bob.py", "Bob Gil");
  EXPECT_THAT(table(), ElementsAre("Ana Roy 20", "Bob Gil 20", "Cy Rey 10?"));

  drop({{"tp.py", other_scorer}}, {{"pupil", row("Ana Roy")["id"]}});
  EXPECT_EQ(table().front(), "Ana Roy 0?") << "the later copy counts, even if it does worse";
  settle(ask({{"do", "give"}, {"path", "tp.py"}}));
  EXPECT_EQ(table().front(), "Ana Roy 20") << "the earlier copy is back";
  settle(ask({{"do", "give"}, {"path", "tp.py"}, {"name", "Di"}}));
  EXPECT_EQ(table().back(), "Di 0?");
}

TEST_F(TeachersReview, AFileThatWasGivenAwayDoesNotComeBackWithTheNextDownload) {
  const auto archive = [](const std::string& own) {
    return Entries{
        {"2A.zip", write_zip({{handed_in("Ana Roy", 1), own}, {handed_in("Ana Roy", 1, "bob.py"), right_scorer}})}};
  };
  drop(archive(wrong_scorer));
  settle(ask({{"do", "give"}, {"path", "2A.zip/" + handed_in("Ana Roy", 1, "bob.py")}, {"name", "Bob"}}));
  drop({{"saved.mmclass", download("class")}}, {{"replace", true}});
  drop(archive(half_scorer));
  EXPECT_THAT(table(), ElementsAre("Ana Roy 10", "Bob 20"));
}

TEST_F(TeachersReview, TwoPupilsFilesCanBeExchanged) {
  open_moodle_class();
  enter("Ana Roy", {{"comment", "Hello"}});
  give("2A.zip/" + handed_in("Ana Roy", 1), "Bob Gil");
  give("2A.zip/" + handed_in("Bob Gil", 2), "Ana Roy");
  EXPECT_THAT(table(), ElementsAre("Ana Roy 10?", "Bob Gil 20", "Cy Rey 0?"));
  EXPECT_EQ(row("Ana Roy")["comment"], "Hello");
}

TEST_F(TeachersReview, ALatePartAndALateProvidedFolderServeTheEarlierFiles) {
  const std::string solver = "from state import get_pegs\ndef filter_solutions(s, c, p):\n    return [x for x in s if ";
  drop({{"c/ana/state.py", "import tools\n" + right_scorer + "assert tools.ok\n"},
        {"c/ana/solver.py", solver + "True]\n"},
        {"c/bob/tp.py", wrong_scorer}});
  scale({{"weights", {{"best_move", "0"}, {"all_solutions", "0"}}}});
  drop({{"provided/", ""}, {"provided/tools.py", "ok = True\n"}});
  drop({{"solver.py", solver + "tuple(get_pegs(c, x)) == tuple(p)]\n"}}, {{"pupil", row("ana")["id"]}});
  EXPECT_THAT(table(), ElementsAre("ana 20", "bob 0?"));
}

TEST_F(TeachersReview, ANamesakeInAnotherClassReplacesNobodysWork) {
  drop({{"2A/ana.py", right_helper}, {"2A/bob.py", right_helper + std::string("x = 1\n")}});
  Entries other;
  for (const std::string name : {"ana", "cy", "di", "ed", "flo", "gus"})
    other.emplace_back("2B/" + name + ".py", name + " = 1\n");
  drop(other, {{"join", true}});
  EXPECT_EQ(view["pupil_count"], 8);
  EXPECT_THAT(work("ana")["result"]["taken"], ElementsAre("2A/ana.py"));
  EXPECT_THAT(row("ana (2)")["doubts"].dump(), HasSubstr("same name"));
}

TEST_F(TeachersReview, AnotherClassJoinsOrReplacesTheOpenOneOnlyIfTheTeacherSaysSo) {
  open_moodle_class();
  drop({{"s.csv", grading_sheet_of({{1, "Ana Roy"}})}});
  const std::string sheet = download("sheet");
  ZipContents work;
  for (int number = 11; number <= 16; ++number) work.emplace_back(handed_in("Di Lou", number), "x = 1\n");
  const Entries other{{"2B.zip", write_zip(work)}, {"t.csv", grading_sheet_of({{11, "Di Lou"}})}};
  drop(other);
  EXPECT_EQ(opening["may_join"], true);
  EXPECT_EQ(view["pupil_count"], 3);
  drop(other, {{"join", true}});
  EXPECT_EQ(view["pupil_count"], 9);
  EXPECT_EQ(ask({{"do", "take_back"}})["pupil_count"], 3);
  EXPECT_EQ(download("sheet"), sheet);
  drop(other, {{"replace", true}});
  EXPECT_EQ(view["pupil_count"], 6);
  EXPECT_EQ(view["title"], "2B");
}

TEST_F(TeachersReview, AReportDoesNotGoToSomebodyElseWhoHasTheSameNumber) {
  open_moodle_class();
  drop({{"s.csv", grading_sheet_of({{1, "Ana Roy"}, {2, "Eva Lys"}})}});
  EXPECT_TRUE(unzipped(download("reports")).contains("Bob Gil.html"));
  EXPECT_THAT(way_back("reports_notes"), HasSubstr("cannot hand a report to Bob Gil"));
}

TEST_F(TeachersReview, TheCodeIsListedWithItsFaultsAndTheGameWithIt) {
  drop({{"ana.ipynb", notebook_of({"x = 1", "def get_pegs(a, b):\n\treturn a[9], 0\n"})},
        {"bob.py", cli::read_file(MASTERMIND_SOURCE_DIR "/tests/grade/pupils/letters_top_level.py", 1 << 20)}});
  scale({{"weights", {{"get_pegs", "1"}}}});
  std::vector<std::string> faulty;
  const Json listing = work("ana")["files"][0]["lines"];
  for (const Json& line : listing) {
    if (!line["faults"].empty())
      faulty.push_back(line["cell"].dump() + ':' + line["number"].dump() + string_field(line, "code"));
  }
  EXPECT_THAT(faulty, ElementsAre("2:2\treturn a[9], 0"));
  EXPECT_EQ(work("ana")["game"], Json::array());
  const Json game = work("bob")["game"];
  EXPECT_EQ(std::count_if(game.begin(), game.end(), [](const Json& line) { return !line["typed"].is_null(); }), 2);
}

TEST_F(TeachersReview, TheMarksAndReportsGoBackToMoodle) {
  open_moodle_class();
  const std::string sheet = grading_sheet_of({{3, "Cy Rey"}, {9, "Eva Lys"}, {8, "Flo Dax"}, {2, "Bob Gil"}});
  EXPECT_THAT(refusal_of({{"do", "open"}}, {{"s.csv", grading_sheet_of({{7, "Gus Lou"}})}}),
              HasSubstr("No participant"));
  EXPECT_THAT(refusal_of({{"do", "open"}}, {{"s.csv", download("marks")}}), HasSubstr("s.csv"));
  drop({{"s.csv", sheet}});
  drop({{"Eva Lys.py", right_scorer + "x = 1\n"}});
  enter("Bob Gil", {{"mark", "12,35"}});
  enter("Cy Rey", {{"absent", true}});
  EXPECT_THAT(table(), ElementsAre("Ana Roy 20", "Bob Gil 12.35", "Cy Rey -", "Eva Lys 20", "Flo Dax -"));

  std::string filled = sheet;
  filled.insert(filled.find("Eva Lys\",") + 9, "100.00");
  filled.insert(filled.find("Bob Gil\",") + 9, "61.75");
  EXPECT_THAT(download("sheet", "fr"), testing::EndsWith(filled));
  EXPECT_THAT(way_back("sheet_notes"),
              testing::AllOf(HasSubstr("No work was found for Flo Dax"), HasSubstr("marked Cy Rey absent"),
                             HasSubstr("Ana Roy matches no row")));
  const Json reports = unzipped(download("reports"));
  EXPECT_EQ(reports.size(), 4);
  EXPECT_EQ(reports.value("Bob Gil_2_assignsubmission_file_/report.html", ""), report("Bob Gil"));
  EXPECT_EQ(reports.value("Eva Lys_9_assignsubmission_file_/report.html", ""), report("Eva Lys"));
  EXPECT_TRUE(reports.contains("Ana Roy_1_assignsubmission_file_/report.html"));

  drop({{"t.csv", grading_sheet_of({{1, "Ana Roy"}})}});
  EXPECT_EQ(view["pupil_count"], 4) << "a pupil who was only a row of the old worksheet goes with it";
}

TEST_F(TeachersReview, APupilWhoseNameChangedIsMatchedByNumberAndPointedOut) {
  open_moodle_class();
  EXPECT_THAT(refusal_of({{"do", "open"}}, {{"s.csv", grading_sheet_of({{1, "Di Lou"}, {2, "Eva Lys"}})}}),
              HasSubstr("No participant"));
  drop({{"s.csv", grading_sheet_of({{1, "Ana Lys"}, {2, "Bob Gil"}, {3, "Cy Rey"}})}});
  EXPECT_THAT(download("sheet"), HasSubstr("Ana Lys\",100.00,"));
  EXPECT_THAT(way_back("sheet_notes"), HasSubstr("The mark of Ana Roy goes to Ana Lys"));
}

TEST_F(TeachersReview, TheWorksheetSpellsANameThatTheArchiveCouldNot) {
  drop({{"a.zip",
         write_zip({{handed_in("Zoé OBrien", 1), right_scorer}, {handed_in("Łucja Nowak", 2), right_scorer}})}});
  tick_all("Zoé OBrien");
  drop({{"s.csv", grading_sheet_of({{1, "Zoé O'Brien"}, {2, "?ucja Nowak"}})}});
  EXPECT_THAT(table(), testing::UnorderedElementsAre("Łucja Nowak 20?", "Zoé O'Brien 20"));
}

TEST_F(TeachersReview, TheTeacherSeesWhyAnUnsureGameStoppedAndThePupilThatItWasJudged) {
  drop({{"ana.py", R"(import random
def test_code(secret, guess):
    return sum(a == b for a, b in zip(secret, guess)), 0
secret = "".join(random.choice("ABCDEFGH") for _ in range(5))
while True:
    placed, others = test_code(secret, input("Guess: "))
    print(plced, others)
)"}});
  EXPECT_THAT(row("ana")["doubts"].dump(),
              testing::AllOf(HasSubstr("could not be judged"), HasSubstr("line 7: NameError")));
  EXPECT_THAT(work("ana")["files"][0]["lines"][6]["faults"].dump(), HasSubstr("NameError"));
  tick_all("ana");
  EXPECT_THAT(report("ana"),
              testing::AllOf(HasSubstr("judged by your teacher"), Not(HasSubstr("the teacher decides</"))));
}

TEST_F(TeachersReview, AnonymousPupilsAreCalledByTheirNumbers) {
  drop({{"a.zip", write_zip({{handed_in("Participant", 1), right_scorer}, {handed_in("Participant", 2), half_scorer}})},
        {"s.csv", grading_sheet_of({{1, ""}, {2, ""}, {3, ""}})}});
  EXPECT_THAT(table(), ElementsAre("Participant 1 20", "Participant 2 10", "Participant 3 -"));
}

TEST_F(TeachersReview, WorkThatCameBeforeTheWorksheetGetsItsRowOnlyWithADoubt) {
  open_moodle_class();
  drop({{"Eva Lys.py", right_scorer + "x = 1\n"},
        {"Flo Dax.py", right_scorer + "x = 2\n"},
        {"s.csv", grading_sheet_of({{1, "Ana Roy"}, {9, "Eva Lys"}, {7, "Flo Dax"}, {8, "Flo Dax"}})}});
  EXPECT_THAT(row("Eva Lys")["doubts"].dump(), HasSubstr("no participant number"));
  EXPECT_THAT(download("sheet"), testing::AllOf(HasSubstr("Eva Lys\",100.00,"), Not(HasSubstr("Flo Dax\",100.00,"))));
}

TEST_F(TeachersReview, TheColumnIsSortedBySurnameOnlyWhereThoseAreKnown) {
  const auto column = [&] {
    std::vector<std::string> names;
    for (const Json& cell : view["marks"]["return"]["column"]["rows"]) names.push_back(cell["name"]);
    return names;
  };
  drop({{"Ana LE ROY.py", right_helper}, {"Bob LEBON.py", right_helper}, {"Cy ÉMY.py", right_helper}});
  EXPECT_THAT(column(), ElementsAre("Cy ÉMY", "Ana LE ROY", "Bob LEBON"));
  EXPECT_THAT(way_back("column"), HasSubstr("sorted by surname."));
  ask({{"do", "close"}});
  open_moodle_class();
  EXPECT_THAT(way_back("column"), HasSubstr("surnames are not known"));
}

TEST_F(TeachersReview, ASavedClassOpensWholeWithNothingToRun) {
  Entries work{{"c/empty/", ""}, {"c/pdf/tp.pdf", "%PDF"}, {"c/bad.zip", "no"}, {"c/corrigé.py", right_scorer}};
  for (const std::string name : {"wrong/results_swapped.py", "wrong/wrong_type_inside.py",
                                 "../pupils/letters_counts_twice.py", "../pupils/colors_on_one_line.py"}) {
    work.emplace_back("c/" + name_of_file(name), fixture_text(name));
  }
  work.emplace_back("c/slip.py", "def get_pegs(a, b)\n    return 4, 0\ndef best_move(s):\n    return s[0]\n");
  work.emplace_back("c/nested.py", "def get_pegs(a, b):\n    return [[[[[[[[1]]]]]]]], {}\n");
  drop(work, {{"settings", {{"seconds", 2}}}});
  scale({{"out_of", "30"},
         {"weights", {{"get_pegs", "2"}, {"test_code", "1"}, {"gagnant", "1"}, {"game", "1"}, {"best_move", "1"}}}});
  enter("pdf", {{"mark", "7"}});
  enter("empty", {{"absent", true}});
  enter("nested", {{"comment", "À revoir"}});
  tick_all("nested");
  const auto everything = [&] {
    Json all = view;
    all.erase("revision");
    all.erase("id");
    all.erase("ok");
    for (const Json& pupil : view["marks"]["pupils"])
      all["work"].push_back(ask({{"do", "work"}, {"pupil", pupil["id"]}}));
    return std::vector{all.dump(), download("reports", "fr"), download("marks"), download("class")};
  };
  const std::vector<std::string> before = everything();

  engine.drop("renamed.zip", before.back());
  EXPECT_EQ(ask({{"do", "open"}})["must_replace"], true);
  EXPECT_THAT(drop({{"renamed.zip", before.back()}}, {{"replace", true}}), IsEmpty());
  EXPECT_EQ(opening["is_saved"], true);
  EXPECT_TRUE(everything() == before);
  settle(ask({{"do", "settings"}, {"settings", view["settings"]}, {"rerun", true}}));
  EXPECT_TRUE(everything() == before) << "the saved code gives the same results again";
}

TEST_F(TeachersReview, ADamagedClassIsRefusedWithItsCauseAndTheOpenOneStays) {
  open_moodle_class();
  enter("Bob Gil", {{"comment", "Well tried"}});
  const std::string saved = download("class");
  const auto edited = [&](const std::string& from, const std::string& to) {
    ZipContents files;
    const Json all = unzipped(saved);
    for (const auto& file : all.items()) files.emplace_back(file.key(), file.value());
    files.front().second.replace(files.front().second.find(from), from.size(), to);
    return write_zip(files);
  };
  std::string flipped = saved;
  flipped[saved.find("Well tried")] = 'B';
  const std::vector<std::pair<std::string, const char*>> damages{
      {"", "is empty"},
      {right_scorer, "another kind of file"},
      {write_zip({{"a.py", right_scorer}}), "another kind of file"},
      {saved.substr(0, saved.size() / 2), "not copied to its end"},
      {flipped, "not as it was saved"},
      {edited(R"("version":1)", R"("version":2)"), "version 2"},
      {edited(R"("out_of":20)", R"("out_of":"20")"), "out_of"},
      {edited(R"("out_of":20)", R"("out_of":0)"), "highest mark"},
      {edited(R"("id":2)", R"("id":1)"), "id"},
      {edited(R"("entry":"work/1)", R"("entry":"work/9)"), "is missing"}};
  for (const auto& [bytes, cause] : damages) {
    EXPECT_THAT(refusal_of({{"do", "open"}, {"replace", true}}, {{"2A.mmclass", bytes}}),
                testing::AllOf(HasSubstr("2A.mmclass"), HasSubstr(cause)));
  }
  EXPECT_EQ(download("class"), saved);
}

TEST_F(TeachersReview, AClassOfFormatOneOpens) {
  const std::string sample = cli::read_bytes(MASTERMIND_SOURCE_DIR "/tests/classroom/samples/class-1.mmclass");
  EXPECT_THAT(drop({{"class-1.mmclass", sample}}), IsEmpty());
  EXPECT_THAT(table(), ElementsAre("Ana Roy 9.5", "Bob Gil 7", "Cy Rey 6?", "Di Lou 2", "Eva Lys -", "Flo Dax -"));
  const auto check = [&] {
    EXPECT_EQ(row("Bob Gil")["comment"], "Revoir les couleurs répétées.");
    EXPECT_EQ(row("Bob Gil")["mark"]["automatic"]["en"], "4");
    EXPECT_EQ(row("Eva Lys")["is_absent"], true);
    EXPECT_EQ(work("Cy Rey")["files"][1]["role"], "replaced");
    EXPECT_THAT(report("Bob Gil"), HasSubstr("evaluer([1, 1, 1, 1], [1, 1, 1, 1])"));
    EXPECT_THAT(download("sheet"), HasSubstr("\"Bob Gil\",70.00,"));
  };
  check();
  settle(ask({{"do", "settings"}, {"settings", view["settings"]}, {"rerun", true}}));
  check();
}

}  // namespace
}  // namespace mastermind::classroom
