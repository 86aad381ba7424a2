#include <filesystem>

#include "grade/grading.hpp"

// Tests that each file goes to the right pupil, in folders that a teacher has gathered by hand.
// tests/classroom/roster_test.cpp does the same on random classes.

namespace mastermind {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Layouts : public testing::Test {
 protected:
  void hand_in(const Entries& entries) {
    for (const auto& [name, bytes] : entries) {
      fs::create_directories(fs::path(folder.path(name)).parent_path());
      folder.write(name, bytes);
    }
  }

  /// The marks of a class, which must be the same from a folder and from its archive.
  std::vector<std::string> marks_for(const Entries& entries) {
    hand_in(entries);
    report = graded({folder.path()});
    EXPECT_EQ(marks_of(graded_zip(entries)), marks_of(report));
    return marks_of(report);
  }

  TemporaryFolder folder;
  Json report;
};

TEST_F(Layouts, NobodyVanishesOrGainsByAnImport) {
  EXPECT_THAT(marks_for({{"a.py", right_scorer},
                         {"b.py", right_scorer},
                         {"c.py", "import b\n" + wrong_scorer},
                         {"d.py", "import b\ndef get_pegs(x, y): return b.get_pegs(x, y)"},
                         {"e.py", wrong_scorer + "exec(open('b.py').read())"},
                         {"f.py", "from b import *"},
                         {"g.py", "import corrige\ndef get_pegs(x, y): return corrige.get_pegs(x, y)"},
                         {"corrige.py", right_scorer}}),
              ElementsAre("a 20", "b 20", "c 0?", "d 0?", "e 0?", "f 0?", "g 0?"));
  EXPECT_EQ(report["files"].back()["path"], folder.path("g.py"));
  EXPECT_THAT(report["reasons"][0].dump(), AllOf(HasSubstr("model answer"), HasSubstr("corrige.py")));
}

TEST_F(Layouts, WhatTheTeacherProvidedServesEveryone) {
  const std::string caller = "import tools\ndef get_pegs(x, y): return tools.score(x, y)";
  EXPECT_THAT(marks_for({{"a.py", caller}, {"b/tp.py", caller}, {"Fourni/tools.py", scorer_named("score")}}),
              ElementsAre("a 20", "b 20"));
}

TEST_F(Layouts, AFileNamedAloneBorrowsModulesButNoData) {
  hand_in({{"a.py", "import tools\ndef get_pegs(x, y): return tools.score(x, y)\nopen('notes.txt')"},
           {"tools.py", scorer_named("score")},
           {"notes.txt", "private"},
           {"b.py", right_scorer}});
  report = graded({folder.path("a.py")});
  EXPECT_THAT(marks_of(report), ElementsAre("a 20?"));
  EXPECT_THAT(report["pupils"].dump(), AllOf(HasSubstr("imports tools.py"), HasSubstr("FileNotFoundError")));
  EXPECT_THAT(marks_of(graded({folder.path("a.py"), folder.path("b.py")})), ElementsAre("a 0?", "b 20"));
}

TEST_F(Layouts, APupilsLinkBringsThemNothing) {
  hand_in({{"a/tp.py", right_scorer}, {"b/notes.pdf", ""}});
  fs::create_symlink("../a/tp.py", folder.path("b/tp.py"));
  report = graded({folder.path()});
  EXPECT_THAT(marks_of(report), ElementsAre("a 20", "b 0?"));
  EXPECT_EQ(report["left_out"], Json::array({folder.path("b/tp.py")}));
}

TEST_F(Layouts, OnlyAnEnvironmentsOwnFoldersAreLeftOut) {
  EXPECT_THAT(marks_for({{"a/pyvenv.cfg", ""},
                         {"a/lib/x.py", wrong_scorer},
                         {"a/tp.py", right_scorer},
                         {"b/venv/pyvenv.cfg", ""},
                         {"b/venv/Scripts/activate_this.py", ""},
                         {"b/venv/tp.py", right_scorer},
                         {"c/.venv/tp.py", right_scorer}}),
              ElementsAre("a 20", "b 20", "c -?"));
  EXPECT_THAT(report["left_out"].dump(), AllOf(HasSubstr("a/lib/"), HasSubstr("c/.venv/")));
}

TEST_F(Layouts, NamesThatNearlyMatchAreTwoPupilsAndPointedOut) {
  EXPECT_THAT(
      marks_for(
          {{"Zoé.py", right_scorer}, {"Zoe.py", wrong_scorer}, {"a b.py", right_scorer}, {"A_b.py", right_scorer}}),
      ElementsAre("A_b 20?", "a b 20?", "Zoe 0?", "Zoé 20?"));
}

TEST_F(Layouts, CodeIsMarkedWhateverItsEnding) {
  EXPECT_THAT(marks_for({{"a.ipynb.json", notebook_of({right_scorer})},
                         {"b.ipynb.txt", notebook_of({right_scorer})},
                         {"c.txt", right_scorer},
                         {"d", right_scorer},
                         {"e.json", notebook_of({right_scorer})},
                         {"f.txt", "Sorry."},
                         {"g/tp.py", right_scorer},
                         {"g/notes.txt", "I wrote\ndef mine():\nand so on."}}),
              ElementsAre("a 20", "b 20", "c 20", "d 20", "e 20", "f 0?", "g 20"));
}

TEST_F(Layouts, APupilWithoutCodeIsNotLostBesideTheOnlyOneWithSome) {
  EXPECT_THAT(marks_for({{"a/tp.py", right_scorer}, {"b.pdf", ""}}), ElementsAre("a 20", "b 0?"));
}

TEST_F(Layouts, TwoClassesAreAskedAbout) {
  hand_in({{"2 A/a.py", right_scorer}, {"2 A/b.py", wrong_scorer}, {"2B/a.py", right_scorer}, {"2B/c.pdf", ""}});
  const ProgramResult refused = run_program({"grade", folder.path("2 A"), folder.path("2B")});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err,
              AllOf(HasSubstr("2 A\" the work of one"), HasSubstr("2B\" the work of one"), HasSubstr("--class")));
  EXPECT_THAT(marks_of(graded({folder.path(), "--class", folder.path("2 A"), "--class", folder.path("./2B/")})),
              ElementsAre("a (2 A) 20?", "a (2B) 20?", "b 0?", "c 0?"));
  EXPECT_THAT(marks_of(graded({folder.path(), "--pupil", folder.path("2 A"), "--pupil", folder.path("2B")})),
              ElementsAre("2 A 20?", "2B 20"));
}

TEST_F(Layouts, OnePupilsDraftsHoldNobodyUp) {
  EXPECT_THAT(marks_for({{"a/tp2.py", right_scorer},
                         {"a/essai.py", right_scorer},
                         {"a/mastermind_a (1).py", right_scorer},
                         {"b/v1/tp.py", right_scorer},
                         {"b/v2/tp.py", right_scorer},
                         {"c.py", right_scorer}}),
              ElementsAre("a 20", "b 20", "c 20"));
}

TEST_F(Layouts, AFolderOfLateCopiesIsAskedAbout) {
  hand_in(
      {{"a.py", right_scorer}, {"b.py", right_scorer}, {"late/c/tp.py", right_scorer}, {"late/d.py", wrong_scorer}});
  EXPECT_THAT(run_program({"grade", folder.path()}).err, HasSubstr("late\" the work of one pupil or of several"));
}

TEST_F(Layouts, ALateFileFromElsewhereKeepsItsName) {
  hand_in({{"class/Anna ROY_1_assignsubmission_file/tp.pdf", ""}, {"mail/roy_anna.py", right_scorer}});
  report = graded({folder.path("class"), folder.path("mail/roy_anna.py")});
  EXPECT_THAT(marks_of(report), ElementsAre("Anna ROY 0?", "roy_anna 20?"));
  EXPECT_THAT(report["pupils"][0]["doubts"].dump(), HasSubstr("the same pupil twice"));
}

TEST_F(Layouts, ACrashInTheFileThatStartsTheProgramIsPointedOut) {
  EXPECT_THAT(marks_for({{"a/state.py", right_scorer},
                         {"a/main.py", "from state import *\nprint(get_pegs([1], [int(input())]))"},
                         {"b/state.py", right_scorer},
                         {"b/main.py", "from state import get_peg"},
                         {"c/state.py", right_scorer},
                         {"c/jeu.py", "import state\nif __name__ == '__main__':\n    play()"},
                         {"d/state.py", right_scorer},
                         {"d/essai.py", "1 / 0"},
                         {"e/random.py", right_scorer},
                         {"f.py", "exit()\n" + right_scorer}}),
              ElementsAre("a 20", "b 20?", "c 20?", "d 20", "e 20?", "f 20?"));
}

TEST_F(Layouts, StarterFilesDoNotSwallowTheClass) {
  hand_in({{"main.py", "import state"}, {"state.py", wrong_scorer}, {"solver.py", ""}, {"a/state.py", right_scorer}});
  EXPECT_THAT(run_program({"grade", folder.path()}).err, HasSubstr("one pupil or of several"));
}

TEST_F(Layouts, ALateProjectBesideAnExportIsOnePupil) {
  EXPECT_THAT(marks_for({{"A_1_assignsubmission_file/tp.py", right_scorer},
                         {"b/state.py", right_scorer},
                         {"b/main.py", "import state"},
                         {"list.pdf", ""}}),
              ElementsAre("A 20", "b 20?"));
}

}  // namespace
}  // namespace mastermind
