#include <gmock/gmock.h>

#include <cmath>

#include "classroom/moodle/grading_sheet.hpp"
#include "classroom/moodle/senders.hpp"
#include "mastermind/base/error.hpp"
#include "mastermind/base/utf8.hpp"

// The names are invented. The headings, the quoting and the folders' names follow what Moodle 4.0 to 5.0 write.

namespace mastermind::classroom {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr auto nobody = std::nullopt;

const std::string english_sheet =
    "\uFEFFIdentifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Grade can be changed\",\"Last modified (grade)\","
    "\"Feedback comments\"\n"
    "\"Participant 11\",\"Zoé O'Brien\",Submitted,,20.00,Yes,-,\n"
    "\"Participant 12\",\"Hugo Petit\",Submitted,8.50,20.00,Yes,\"Monday, 2 March 2026, 9:05 AM\",\"Say \"\"why\"\",\n"
    "please\"\n";

const std::string french_headings =
    "\uFEFFIdentifiant,\"Nom complet\",Statut,Note,\"Note maximale\",\"La note peut être modifiée\","
    "\"Dernière modification (note)\",\"Feedback par commentaires\"\n";
const std::string french_sheet =
    french_headings +
    "Participant11,\"Zoé O'Brien\",Remis,,\"20,00\",Oui,-,\n"
    "Participant12,\"Hugo Petit\",Remis,\"8,50\",\"20,00\",Oui,\"lundi 2 mars 2026, 09:05\",\"Bien ; à revoir\"\n";

std::string edited(std::string text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, HasSubstr(std::string(from)));
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

GradingSheet worksheet(const std::string& bytes) { return {"notes.csv", bytes}; }

/// A worksheet whose rows are numbered from 1, and start with these cells.
GradingSheet worksheet_of(const std::string& headings, const std::vector<std::string>& rows) {
  std::string text = "Identifier," + headings + ",Grade,Maximum grade,Last modified (grade)\n";
  for (std::size_t row = 0; row < rows.size(); ++row) {
    text += "Participant " + std::to_string(row + 1) + ',' + rows[row] + ",,20.00,-\n";
  }
  return worksheet(text);
}

std::vector<std::optional<std::size_t>> matched(const GradingSheet& sheet, const std::vector<std::string>& folders) {
  std::vector<MoodleName> senders;
  senders.reserve(folders.size());
  for (const std::string& folder : folders) senders.push_back(moodle_name(folder + "_assignsubmission_file").value());
  return sheet.match(senders);
}

std::string advice_on(const std::string& bytes, const RowMarks& marks, Language language = Language::english) {
  std::string text;
  for (const Message& sentence : worksheet(bytes).advice(marks)) text += sentence.in(language) + '\n';
  return text;
}

std::string refusal_of_sheet(const std::string& bytes) {
  try {
    worksheet(bytes);
  } catch (const Error& error) {
    EXPECT_THAT(error.message().in(Language::french), HasSubstr("notes.csv"));
    return error.what();
  }
  return "accepted";
}

TEST(GradingSheet, OnlyTheGradesChange) {
  for (const std::string& bytes : {english_sheet, french_sheet})
    EXPECT_EQ(worksheet(bytes).filled({nobody, nobody}), bytes);
  EXPECT_EQ(worksheet(english_sheet).filled({11.0 / 17, nobody}),
            edited(english_sheet, "Submitted,,", "Submitted,12.94,"));
  EXPECT_EQ(worksheet(french_sheet).filled({nobody, 11.0 / 17}), edited(french_sheet, "8,50", "12,94"));
}

TEST(GradingSheet, MarksAreScaledToTheMaximumAndStayWithinIt) {
  const GradingSheet sheet = worksheet(edited(english_sheet, "20.00", "7"));
  EXPECT_THAT(sheet.filled({1.0 / 3, nobody}), HasSubstr(",2.33,7,"));
  EXPECT_THAT(sheet.filled({1.2, nobody}), HasSubstr(",7.00,7,"));
  EXPECT_THAT(sheet.filled({-0.0, nobody}), HasSubstr(",0.00,7,"));
  EXPECT_EQ(sheet.filled({std::nan(""), nobody}), sheet.filled({nobody, nobody}));
}

TEST(GradingSheet, ACommaIsWrittenOnlyWhereMoodleReadsOne) {
  EXPECT_THAT(worksheet(edited(french_sheet, "\"20,00\"", "20")).filled({0.625, nobody}), HasSubstr("\"12,50\""));
  EXPECT_THAT(worksheet(edited(french_sheet, "\"20,00\"", "20.00")).filled({0.625, nobody}), HasSubstr("12.50"));
  const std::string saved_in_france = edited(edited(english_sheet, "20.00", "\"20,00\""), "8.50", "\"8,5\"");
  EXPECT_THAT(worksheet(saved_in_france).filled({0.625, nobody}), testing::AllOf(HasSubstr("12.50"), HasSubstr("8.5")));
}

TEST(GradingSheet, WhatASpreadsheetSavedGoesBackAsMoodleExpectsIt) {
  const std::string saved =
      "Identifiant;Nom complet;Statut;Note;Note maximale;La note peut être modifiée;Dernière modification (note);"
      "Feedback par commentaires;;\r\n"
      "Participant11;Zoé O'Brien;Remis;;20;Oui;-\r\n;;;;\r\n\r\n"
      "Participant12;Hugo Petit;Remis;8,5;20;Oui;lundi 2 mars 2026, 09:05;\"Bien,\r\nvraiment\";;\r\n";
  std::string latin;
  std::string wide = "\xFF\xFE";
  for (const char32_t character : decode_utf8(edited(saved, ";", "\t"))) {
    latin += static_cast<char>(character);
    wide += {static_cast<char>(character), '\0'};
  }
  for (const std::string& bytes : {saved, "sep=;\r\n" + saved, "Seconde 4, mars;;\r\n;;\r\n" + saved, latin, wide}) {
    EXPECT_TRUE(GradingSheet::is_recognised(bytes));
    EXPECT_EQ(worksheet(bytes).filled({0.5, nobody}),
              edited(french_headings, "\"", "") +
                  "Participant11,Zoé O'Brien,Remis,\"10,00\",20,Oui,-,\n"
                  "Participant12,Hugo Petit,Remis,\"8,5\",20,Oui,\"lundi 2 mars 2026, 09:05\",\"Bien,\r\nvraiment\"\n");
  }
}

TEST(GradingSheet, LinesThatExcelTookForOneCellAreReadAgain) {
  const std::string quoted = edited(edited(french_sheet.substr(3), "\"", "\"\""), "\n", "\";\r\n\"");
  EXPECT_EQ(worksheet('"' + edited(quoted, " ; ", " \";\" ") + '"').filled({nobody, nobody}), french_sheet);
}

TEST(GradingSheet, OtherFilesAreRefusedForWhatTheyAre) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "not a Moodle grading worksheet"},
      {"Élève;Identifiant;Note;Note maximale\nZoé;11;12,5;20\n", "not a Moodle grading worksheet"},
      {"First name,Last name,Course total (Real),Last downloaded from this course\n", "gradebook"},
      {"PK\3\4", ".xlsx"},
      {"ID,Name,Status,Bewertung,Bestwertung,Änderbar,Geändert\nTeilnehmer/in11,Zoé,-,,\"20,00\",Ja,-\n",
       "a language other"},
      {std::string(max_grading_sheet_bytes + 1, 'a'), "16 MiB"},
      {std::string(3'000'000, ','), "too many cells"}};
  for (const auto& [bytes, cause] : cases) {
    EXPECT_THAT(refusal_of_sheet(bytes), HasSubstr(cause));
    EXPECT_FALSE(GradingSheet::is_recognised(bytes)) << cause;
  }
}

TEST(GradingSheet, ADamagedWorksheetIsRefusedWithItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {french_headings, "no participant"},
      {edited(french_sheet, ",Note,", ",note,"), "exactly \"Note\""},
      {edited(french_sheet, "Identifiant", "Id"), "exactly \"Identifiant\""},
      {edited(french_sheet, "modification (note)", "modification"), "exactly \"Dernière modification (note)\""},
      {edited(french_sheet, "Note maximale", "Barème"), "on a scale"},
      {edited(french_sheet, "Note maximale", "Sur"), "no column for the maximum"},
      {edited(french_sheet, ",,\"20,00\"", ",,10"), "line 3: \"20,00\" cannot be the maximum"},
      {edited(french_sheet, "20,00", ""), "line 2: \"\" cannot be the maximum"},
      {edited(french_sheet, "8,50", "abs"), "\"abs\" is not a number"},
      {edited(french_sheet, "Participant12", "Participant11"), "line 3: \"Participant11\" already has a row"},
      {edited(french_sheet, "Participant12", "12"), "not an identifier"},
      {edited(french_sheet, "Participant12", "Participant012"), "not an identifier"},
      {edited(english_sheet, "Participant ", "Participant"), "not an identifier"},  // Moodle would read 1 and 2
      {edited(french_sheet, "\"20,00\"", "20,00"), "not under their headings"},
      {edited(french_sheet, "\"Bien ; à revoir\"", "Bien,à revoir"), "line 3: the cells"},
      {english_sheet.substr(0, english_sheet.size() - 5), "line 3: the cells"},
      {english_sheet + "\"Participant 13\",Léa", "line 5: the cells"},
      {english_sheet + "\xC3", "cut short"}};
  for (const auto& [bytes, cause] : cases) {
    EXPECT_THAT(refusal_of_sheet(bytes), HasSubstr(cause));
    EXPECT_TRUE(GradingSheet::is_recognised(bytes)) << cause;
  }
}

TEST(GradingSheet, NamesakesAreToldApartByNumber) {
  EXPECT_THAT(matched(worksheet_of("Full name", {"Léa Roy", "Léa Roy", "Léa Roy"}), {"Léa Roy_2", "Léa Roy_1"}),
              ElementsAre(1, 0, nobody));
}

TEST(GradingSheet, ANumberCountsOnlyIfTheNameAgrees) {
  const GradingSheet sheet =
      worksheet_of("Full name", {"Zoé O'Brien", "Jean_Luc Roy", "?ukasz Nowak", "Ana Maria Gil", "王 芳"});
  EXPECT_THAT(matched(sheet, {"OBRIEN Zoe_1", "Jean Luc Roy_2", "Łukasz Nowak_3", "Ana Gil_4", "王 芳_5"}),
              ElementsAre(0, 1, 2, 3, 4));
  EXPECT_THAT(matched(sheet, {"Léa OBrien_1", "Roy_2", "Groupe A_3", "Ana Gil_44", "李 伟_5"}), testing::Each(nobody));
}

TEST(GradingSheet, AnonymousWorkIsMatchedByNumberAlone) {
  const GradingSheet hidden = worksheet_of("Status", {"-", "-"});
  EXPECT_EQ(hidden.participants()[1].name, "Participant 2");
  EXPECT_THAT(matched(hidden, {"Participant_2", "Groupe A_1"}), ElementsAre(nobody, 0));
  const GradingSheet shown = worksheet_of("Full name", {"Participant 1 (Léa Roy)", "Hugo Petit"});
  EXPECT_THAT(matched(shown, {"Participant_2", "Léa Roy_1"}), ElementsAre(1, 0));
}

TEST(GradingSheet, AGroupIsMatchedByNameAndNeverByItsId) {
  const GradingSheet sheet = worksheet_of(
      "Full name,Status,Group",
      {"Léa Roy,-,R&D_1", "Hugo Petit,-,Léa Roy", "Ana Gil,-,R&D_1", "Tom Rey,-,Qui ?", "Eva Sy,-,Default group"});
  EXPECT_THAT(matched(sheet, {"Léa Roy_1", "Ramp;D 1_2", "Qui __3", "Groupe par défaut"}), ElementsAre(1, 0, 1, 2, 3));
  EXPECT_THAT(matched(sheet, {"Hugo Petit_2", "Other_1"}), testing::Each(nobody));
}

TEST(GradingSheet, GroupsThatCouldBeConfusedGetNoMark) {
  const GradingSheet sheet = worksheet_of("Status,Group", {"-,Équipe", "-,Equipe", "-,A/B", "-,AB", "-,C+", "-,Lynx"});
  EXPECT_THAT(matched(sheet, {"Equipe_7", "AB_8", "C_9", "LYNX_10"}),
              ElementsAre(nobody, 0, nobody, nobody, nobody, 3));
  EXPECT_THAT(matched(sheet, {"EQUIPE_7", "Lynx_10", "Lynx_11"}), testing::Each(nobody));
}

TEST(GradingSheet, UpToMoodle40EachMemberHasAFolder) {
  const GradingSheet sheet =
      worksheet_of("Full name,Status,Group", {"Léa Roy,-,2-A", "Jean-Luc Gil,-,2-A", "Tom Rey,-,2-B"});
  EXPECT_THAT(matched(sheet, {"2-A-Jean-Luc Gil_2", "2-A-Participant_1", "2-A-Tom Rey_3"}), ElementsAre(1, 0, nobody));
}

TEST(GradingSheet, AGroupInThePupilsProfilesIsNotGroupWork) {
  EXPECT_THAT(matched(worksheet_of("Full name,Group,Status", {"Léa Roy,2A,-"}), {"Léa Roy_1"}), ElementsAre(0));
}

TEST(GradingSheet, EachRowMatchesItsOwnSender) {
  const std::string alone = "\"Not a member of any group, so unable to make submissions.\"";
  const GradingSheet groups =
      worksheet_of("Full name,Status,Group", {"Léa Roy,-,A_1", "Tom Rey,-," + alone, "Tom Rey,-," + alone});
  for (const GradingSheet& sheet : {groups, worksheet_of("Status", {"-", "-", "-"})}) {
    EXPECT_THAT(sheet.match({sheet.sender_of(2), sheet.sender_of(0), sheet.sender_of(1)}), ElementsAre(1, 2, 0));
    EXPECT_FALSE(is_same_sender(sheet.sender_of(1), sheet.sender_of(2)));
  }
  EXPECT_TRUE(is_same_sender(groups.sender_of(0), {"A 1", "7", ""}));
  EXPECT_EQ(feedback_path(groups.sender_of(1), "a.html"), nobody);  // it would go to the group whose ID is 2
}

TEST(GradingSheet, AdviceSaysOnlyWhatApplies) {
  const std::string plain = advice_on(edited(french_sheet, "\"Bien ; à revoir\"", ""), {0.5, 0.425});
  EXPECT_THAT(plain, HasSubstr("out of 20,"));
  EXPECT_THAT(plain, testing::AllOf(Not(HasSubstr("Hugo")), Not(HasSubstr("Zoé"))));
  EXPECT_THAT(
      advice_on(english_sheet, {0.0001, nobody}),
      testing::AllOf(HasSubstr("mark of 0. After the upload, check Zoé"), HasSubstr("Hugo Petit has no mark here")));
  EXPECT_THAT(advice_on(english_sheet, {0.5, 0.5}),
              testing::AllOf(HasSubstr("may skip Hugo Petit,"), HasSubstr("given to Hugo Petit will be replaced")));
  EXPECT_THAT(advice_on(edited(english_sheet, "Yes", "No"), {nobody, 0.5}),
              testing::AllOf(HasSubstr("will skip Hugo Petit,"), Not(HasSubstr("replaced"))));
}

TEST(GradingSheet, AdviceWarnsOfCellsThatMoodleDoesNotReadBackAsItWroteThem) {
  EXPECT_THAT(advice_on(english_sheet, {0.5, nobody}),
              testing::AllOf(HasSubstr("for Hugo Petit into plain text"), Not(HasSubstr("backslash"))));
  for (const char* word : {"why", "please"}) {
    EXPECT_THAT(advice_on(edited(english_sheet, word, "\\"), {0.5, nobody}),
                HasSubstr("\"Feedback comments\" has a backslash"));
  }
}

TEST(GradingSheet, AdviceQuotesMoodleInTheWorksheetsLanguage) {
  EXPECT_THAT(advice_on(french_sheet, {0.5, 0.5}), HasSubstr("Tick \"Autorise la modification"));
  EXPECT_THAT(advice_on(english_sheet, {0.0, 0.5}, Language::french), HasSubstr("Upload grading worksheet"));
}

TEST(MoodleSenders, AnIdAloneDoesNotMakeTheSameSender) {
  EXPECT_TRUE(is_same_sender({"Zoé O'Brien", "11", ""}, {"Zoé OBrien", "11", "a.py"}));
  EXPECT_FALSE(is_same_sender({"Zoé OBrien", "11", ""}, {"Zoé OBrien", "12", ""}));
  EXPECT_FALSE(is_same_sender({"Zoé OBrien", "11", ""}, {"Groupe A", "11", ""}));
  EXPECT_FALSE(is_same_sender({"Équipe", "", ""}, {"Equipe", "", ""}));
}

TEST(MoodleSenders, AGroupGetsItsAmpersandBack) {
  EXPECT_EQ(moodle_name("Zoé amp; Hugo_7_assignsubmission_file").value().pupil, "Zoé & Hugo");
}

TEST(MoodleSenders, AFeedbackPathSuitsMoodleAndWindows) {
  EXPECT_EQ(feedback_path({"Zoé Roy", "11", "a.py"}, "rapport.html"), "Zoé Roy_11_assignsubmission_file_/rapport.html");
  EXPECT_EQ(feedback_path({"../Aux. A_7:?", "11", ""}, "../a/b.html."), "Aux  A 7_11_assignsubmission_file_/a b.html");
  EXPECT_EQ(feedback_path({"Default group", "", ""}, "rapport.html"), nobody);
  EXPECT_EQ(feedback_path({"Zoé Roy", "../11", ""}, "rapport.html"), nobody);
}

}  // namespace
}  // namespace mastermind::classroom
