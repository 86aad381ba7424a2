#include "grade/grading.hpp"

namespace mastermind {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SavedClass : public testing::Test {
 protected:
  SavedClass() {
    folder.write("2A/Ana Roy_1_assignsubmission_file/tp.py", right_scorer);
    folder.write("2A/Bob Roy_2_assignsubmission_file/tp.py", wrong_scorer);
    graded({folder.path("2A"), "--save", saved});
  }

  /// Changes the saved class.
  Json change(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {saved, "--save", saved});
    return graded(arguments);
  }

  static std::string refusal(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "grade");
    const ProgramResult result = run_program(arguments);
    EXPECT_EQ(result.status, 2) << result;
    return result.err;
  }

  TemporaryFolder folder;
  const std::string saved = folder.path("2A.mmclass");
};

TEST_F(SavedClass, KeepsEntriesAndScaleFromOneRunToTheNext) {
  change({"--criterion", "clear code=4", "--for", "ana", "--set", "Clear code=3", "--comment", "Good.\nGo on."});
  change({"--for", "bob", "--set", "get_pegs=8", "--set", "clear code=0", "--set", "checked=yes"});
  std::filesystem::remove_all(folder.path("2A"));
  const Json report = graded({saved, "--rerun"});
  EXPECT_THAT(marks_of(report), ElementsAre("Ana Roy 19", "Bob Roy 8"));
  EXPECT_EQ(report["pupils"][0]["comment"], "Good.\nGo on.");
  EXPECT_EQ(report["pupils"][1]["automatic_mark"], 0);
  EXPECT_THAT(run_program({"grade", saved, "--details", "ana"}).out, HasSubstr("Good.\n  Go on."));
  EXPECT_THAT(marks_of(change({"--criterion", "clear code=0", "--out-of", "10"})),
              ElementsAre("Ana Roy 10", "Bob Roy 5"));
  EXPECT_THAT(marks_of(change({"--for", "bob", "--set", "absent=yes"})), ElementsAre("Ana Roy 10", "Bob Roy -"));
}

TEST_F(SavedClass, TakesALateCopyAndSaysWhenThatIsNotSaved) {
  const std::string late = folder.write("mail.py", right_scorer + "x = 1\n");
  EXPECT_THAT(run_program({"grade", saved, late, "--for", "bob"}).err, HasSubstr("add --save"));
  EXPECT_THAT(marks_of(change({late})), ElementsAre("Ana Roy 20", "Bob Roy 0?", "mail 20?"));
  EXPECT_THAT(marks_of(change({"--for", "bob", "--give", late})), ElementsAre("Ana Roy 20", "Bob Roy 20"));
}

TEST_F(SavedClass, IsNeverOverwrittenByMistake) {
  change({"--for", "bob", "--set", "mark=7"});
  const std::string bytes = folder.read("2A.mmclass");
  EXPECT_THAT(refusal({folder.path("2A"), "--save", saved}), HasSubstr("would be lost"));
  EXPECT_THAT(refusal({saved, "--marks", saved}), HasSubstr("--marks"));
  EXPECT_THAT(refusal({saved, "--save", saved, "--for", "roy", "--set", "mark=1"}), HasSubstr("Ana Roy and Bob Roy"));
  EXPECT_THAT(refusal({saved, "--save", saved, "--for", "bob", "--set", "mark=1", "--set", "style=1"}),
              HasSubstr("style"));
  EXPECT_THAT(refusal({saved, "--set", "mark=1"}), HasSubstr("--for"));
  EXPECT_EQ(folder.read("2A.mmclass"), bytes);
}

TEST_F(SavedClass, GoesBackToMoodleTwiceInARowFromInsideItsFolder) {
  const std::string head = "Identifiant,\"Nom complet\",Note,\"Note maximale\",\"Dernière modification (note)\"\n";
  const std::string sheet = folder.write("2A/sheet.csv", head +
                                                             "Participant2,\"Bob Roy\",,\"10,00\",-\n"
                                                             "Participant5,\"Cy Rey\",,\"10,00\",-\n"
                                                             "Participant1,\"Ana Roy\",,\"10,00\",-\n");
  for (int run = 0; run < 2; ++run) {
    const Json report = graded({folder.path("2A"), "--moodle", sheet, "--marks", folder.path("2A/filled.csv"),
                                "--reports", folder.path("2A/reports.zip"), "--column", folder.path("2A/column.txt"),
                                "--save", folder.path("2A/again.mmclass")});
    EXPECT_THAT(marks_of(report), ElementsAre("Ana Roy 20", "Bob Roy 0?", "Cy Rey -"));
    EXPECT_EQ(report["pupils"][0]["files"].size(), 1);
    EXPECT_THAT(report["moodle"].dump(), HasSubstr("No work was found for Cy Rey"));
    EXPECT_THAT(folder.read("2A/filled.csv"), HasSubstr("Participant1,\"Ana Roy\",\"10,00\",\"10,00\",-\n"));
    EXPECT_THAT(folder.read("2A/reports.zip"), HasSubstr("Bob Roy_2_assignsubmission_file_/report.html"));
    EXPECT_EQ(folder.read("2A/column.txt"), "0\n\n20\n");
  }
  EXPECT_THAT(refusal({saved, "--moodle", sheet, "--marks", sheet}), HasSubstr("--marks"));
}

}  // namespace
}  // namespace mastermind
