#include <filesystem>

#include "grade/grading.hpp"

// These archives are laid out as Moodle's and Capytale's exports are. The names and the code are model-written.

namespace mastermind {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Archives, MoodleGivesAFolderForEachPupil) {
  const Json report = graded_zip({
      {"Zoé B_12_assignsubmission_file_/tp.py", right_scorer},
      {"Émile A_7_assignsubmission_file/tp.ipynb", notebook_of({wrong_scorer})},
      {"Fanny C_8_assignsubmission_file_/projet.zip",
       zip_of({{"projet/state.py", right_scorer + "x = 1"}, {"projet/main.py", "import state"}})},
      {"Dan D_9_assignsubmission_file_/tp.pdf", "%PDF"},
      {"Dan D_10_assignsubmission_file_/tp.zip", "PK, cut short"},
      {"Eva E_11_assignsubmission_onlinetext_/onlinetext.html", "<p>"},
  });
  EXPECT_THAT(marks_of(report),
              ElementsAre("Dan D (9) 0?", "Dan D (10) 0?", "Émile A 0?", "Eva E 0?", "Fanny C 20", "Zoé B 20"));
  EXPECT_THAT(report["pupils"][0]["problem"].dump(), HasSubstr("only tp.pdf"));
  EXPECT_THAT(report["pupils"][1]["problem"].dump(), HasSubstr("damaged"));
}

TEST(Archives, MoodleMayPutThePupilInEachFilesName) {
  const std::string caller = "import state\ndef get_pegs(a, b):\n    return state.score(a, b)\n";
  const Json report = graded_zip({
      {"A_a_1_assignsubmission_file_tp.py", caller},
      {"A_a_1_assignsubmission_file_state.py", scorer_named("score")},
      {"B_2_assignsubmission_file_tp.py", caller},
      {"B_2_assignsubmission_file_state.py", "def score(a, b):\n    return 0, 0\n"},
      {"C_3_assignsubmission_file_tp.zip", zip_of({{"tp.py", right_scorer}})},
  });
  EXPECT_THAT(marks_of(report), ElementsAre("A_a 20", "B 0?", "C 20"));
}

TEST(Archives, MoodleNamesGroupsAndKeepsOnlineText) {
  const std::string text =
      "<!DOCTYPE html><html><body><p>def get_pegs(a, b):</p>\n<p>&nbsp; &nbsp; red = sum(x == y for x, y in zip(a, b))"
      "<br>&nbsp; &nbsp; assert 0 &lt;= red</p>\n<pre>    both = sum(min(a.count(c), b.count(c)) for c in set(a))\n"
      "    return red, both - red</pre></body></html>";
  const Json report = graded_zip({{"G1_4_assignsubmission_file/tp.py", right_scorer},
                                  {"Default group_assignsubmission_file/tp.py", right_scorer},
                                  {"A_7_assignsubmission_onlinetext/texteenligne.html", text}});
  EXPECT_THAT(marks_of(report), ElementsAre("A 20", "Default group 20", "G1 20"));
}

TEST(Archives, CapytaleAddsItsListAndTheTeachersFiles) {
  const Entries entries{
      {"outils_jeu.py", scorer_named("score")},
      {"aide.py", right_scorer},
      {"mon_exemple.ipynb", notebook_of({})},
      {"de-a_b.ipynb", notebook_of({"from outils_jeu import score\ndef get_pegs(a, b): return score(a, b)"})},
      {"de-a_b(1).ipynb", notebook_of({wrong_scorer})},
      {"c_d.ipynb", notebook_of({})}};
  for (const char* list :
       {"Archive du 01/02/2026 10:20:30\r\n\r\n1/4 B DE A (1G) : rendu\r\n2/4 B De A (1G) : corrigé (12/20)\r\n"
        "3/4 D Ç (1G) : en cours\r\n4/4 E F (1G) : rendu (Erreur)",
        "1/4 : DE A B (1G) : rendu\n2/4 : De A B (1G) : rendu\n3/4 : Ç D (1G) : en cours\n4/4 : E F (1G) : rendu"}) {
    Entries all = entries;
    all.emplace_back("rapport.txt", list);
    const Json report = graded_zip(all);
    EXPECT_THAT(marks_of(report), ElementsAre("c_d 0?", "de-a_b 20?", "de-a_b(1) 0?", "E F -?"));
    EXPECT_THAT(report["pupils"][3]["doubts"].dump(), HasSubstr("Export it again"));
    EXPECT_THAT(report["left_out"].dump(), HasSubstr("aide.py"));
  }
}

TEST(Archives, ACapytaleCopyIsNotLostToTheSpellingOfItsName) {
  const Json report = graded_zip({{"a_b.py", right_scorer},
                                  {"nguyen_an.py", right_scorer},
                                  {"rapport.txt", "1/2 B A (1G) : rendu\r2/2 An NGUYỄN (1G) : rendu"}});
  EXPECT_THAT(marks_of(report), ElementsAre("a_b 20", "An NGUYỄN -?", "nguyen_an 20?"));
}

TEST(Archives, AClassGatheredByHandGivesTheSameZippedOrNot) {
  const Entries entries{
      {"1G/a.py.txt", right_scorer},
      {"1G/b/v1.py", right_scorer},
      {"1G/b/final.py", wrong_scorer},
      {"1G/b/rapport.txt", "mine"},
      {"1G/c_v2.py", right_scorer},
      {"1G/c.py", right_scorer},
      {"1G/d.docx", "PK"},
      {"1G/e/", ""},
      {"1G/f.zip", zip_of({{"tp.py", right_scorer}})},
      {"1G/corrigé.py", right_scorer},
      {"1G/sujet.pdf", "%PDF"},
      {"1G/notes.csv", ""},
      {"__MACOSX/1G/._a.py.txt", "junk"},
      {"1G/b/env/pyvenv.cfg", ""},
      {"1G/b/env/bin/x.py", right_scorer},
  };
  const TemporaryFolder folder;
  for (const auto& [name, bytes] : entries) {
    std::filesystem::create_directories(std::filesystem::path(folder.path(name)).parent_path());
    if (!name.ends_with('/')) folder.write(name, bytes);
  }
  for (const Json& report : {graded_zip(entries), graded({folder.path()})}) {
    EXPECT_THAT(marks_of(report), ElementsAre("a 20", "b 0?", "c 20", "d 0?", "e -?", "f 20"));
    EXPECT_THAT(report["pupils"][1]["doubts"].dump(), HasSubstr("comes from final.py; the version in v1.py"));
    EXPECT_THAT(report["pupils"][2]["taken"].dump(), HasSubstr("c_v2.py"));
    EXPECT_EQ(report["look_alikes"], Json::parse(R"([["a", "c", "f"]])"));
  }
}

TEST(Archives, NoPupilIsLostToTheLookOfTheirFilesName) {
  const Json report = graded_zip({{"corrigé TP3.py", right_scorer},
                                  {"copies/solution_a.py", wrong_scorer},
                                  {"copies/copie1.py", wrong_scorer},
                                  {"copies/copie2.py", wrong_scorer},
                                  {"copies/b.html", ""},
                                  {"copies/c.py", wrong_scorer},
                                  {"copies/c2.py", wrong_scorer}});
  EXPECT_THAT(marks_of(report), ElementsAre("b 0?", "c 0?", "c2 0?", "copie1 0?", "copie2 0?", "solution_a 0?"));
}

TEST(Archives, OnePupilsProjectIsOnePupil) {
  const Json report = graded_zip({{"léa/main.py", "import state"}, {"léa/state.py", right_scorer}});
  EXPECT_THAT(marks_of(report), ElementsAre("léa 20"));
}

TEST(Archives, NamesAreReadAsWindowsAndMacOsWriteThem) {
  std::string zip = zip_of({{"@lise.py", right_helper}, {"Zoe##.py", right_helper}, {"x\\a.py", right_helper}});
  for (const auto& [mark, bytes] :
       {std::pair<std::string, std::string>{"@lise", "\x90lise"}, {"Zoe##", "Zoe\xCC\x81"}}) {
    for (std::size_t at = 0; (at = zip.find(mark, at)) != std::string::npos;) zip.replace(at, mark.size(), bytes);
  }
  const TemporaryFolder folder;
  const Json pupils = graded({folder.write("a.zip", zip)})["pupils"];
  ASSERT_EQ(pupils.size(), 3);
  EXPECT_EQ(pupils[0]["name"], "Élise");
  EXPECT_EQ(pupils[1]["name"], "x");
  EXPECT_EQ(pupils[2]["name"], "Zoé");
}

TEST(Archives, AUnicodeNameFieldIsRead) {
  const TemporaryFolder folder;
  const std::string zip = zip_made_by(
      "import struct, zlib; i, n = zipfile.ZipInfo('_ukasz.py'), 'Łukasz.py'.encode(); "
      "i.extra = struct.pack('<HHBI', 0x7075, 5 + len(n), 1, zlib.crc32(b'_ukasz.py')) + n; z.writestr(i, '')");
  EXPECT_EQ(graded({folder.write("a.zip", zip)})["pupils"][0]["name"], "Łukasz");
}

TEST(Archives, OtherKindsAreToBeUnpacked) {
  const Json report = graded_zip({{"a.7z", "7z"}, {"b.rar", "Rar!"}, {"c.tar.gz", "\x1f"}, {"d.py", right_scorer}});
  EXPECT_THAT(marks_of(report), ElementsAre("a 0?", "b 0?", "c 0?", "d 20"));
  for (int pupil = 0; pupil < 3; ++pupil)
    EXPECT_THAT(report["pupils"][pupil]["problem"].dump(), HasSubstr("Unpack it"));
}

TEST(Archives, NoEntryIsWrittenOutsideTheScratchFolder) {
  const TemporaryFolder folder;
  std::filesystem::create_directory(folder.path("tmp"));
  const std::string zip = zip_of({{"../../a.py", right_helper}, {"../../../b.py", ""}, {folder.path("c.py"), ""}});
  const Json report = graded({folder.write("class.zip", zip)}, {.environment = {{"TMPDIR", folder.path("tmp")}}});
  EXPECT_EQ(report["files"][0]["path"], folder.path("class.zip/a.py"));
  EXPECT_THAT(folder.names(), ElementsAre("class.zip", "tmp"));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path("tmp")));
}

TEST(Archives, OnePastALimitCostsOnlyItsSender) {
  std::string deep = zip_of({{"tp.py", right_scorer}});
  for (int level = 0; level < 3; ++level) deep = zip_of({{"inner.zip", deep}});
  const Json report =
      graded_zip({{"a.zip", deep}, {"b.py", std::string(2'000'000, '#')}, {"c.ipynb", "{"}, {"d.py", right_scorer}});
  EXPECT_THAT(marks_of(report), ElementsAre("a 0?", "b 0?", "c 0?", "d 20"));
  EXPECT_THAT(report["pupils"].dump(),
              testing::AllOf(HasSubstr("4 deep"), HasSubstr("1 MiB"), HasSubstr("as a notebook")));
}

TEST(Archives, AWholeClassPastALimitIsRefused) {
  const TemporaryFolder folder;
  const auto refusal = [&](const std::string& bytes) {
    const ProgramResult result = run_program({"grade", folder.write("class.zip", bytes)});
    EXPECT_EQ(result.status, 2) << result;
    return result.err;
  };
  const auto repeated = [](const char* count, const char* size) {
    return zip_made_by("for i in range(" + std::string(count) + "): z.writestr(f'{i}.py', bytes(" + size + "), 8, 1)");
  };
  EXPECT_THAT(refusal("not a zip"), HasSubstr("damaged"));
  EXPECT_THAT(refusal(zip_of({{"a.pdf", ""}})), HasSubstr("no Python file"));
  EXPECT_THAT(refusal(repeated("20001", "0")), HasSubstr("20000 files"));
  EXPECT_THAT(refusal(repeated("257", "1 << 20")), HasSubstr("256 MiB"));
}

TEST(Marks, AreWrittenForASpreadsheetAndForEachPupil) {
  const TemporaryFolder folder;
  folder.write("=<b>.py", "# mine\n" + right_scorer);
  folder.write("Éa.py", right_scorer);
  folder.write("f.py", "def get_pegs(a, b):\n    return a[4] < b[0]\n");
  const std::vector<std::string> words{"grade",    folder.path(), "--marks",   folder.path("notes.csv"),
                                       "--out-of", "10",          "--reports", folder.path("bilans"),
                                       "--lang",   "fr",          "--weight",  "best_move=0,5"};
  run_program(words);
  EXPECT_THAT(run_program(words).out, HasSubstr("Notes sur 10"));
  const std::string table = folder.read("notes.csv");
  EXPECT_EQ(std::count(table.begin(), table.end(), '\n'), 4);
  EXPECT_THAT(table, testing::AllOf(HasSubstr("\r\n\"'=<b>\";\"6,67\";10;\"6,67\";0;"), HasSubstr("Même code")));
  const std::string copier = folder.read("bilans/=_b_.html");
  EXPECT_THAT(copier, testing::AllOf(HasSubstr("<h1>=&lt;b&gt;</h1>"), Not(HasSubstr("<b>")), Not(HasSubstr("Éa"))));
  EXPECT_THAT(folder.read("bilans/f.html"), testing::AllOf(HasSubstr("<pre>return a[4] &lt; b[0]</pre>"),
                                                           HasSubstr("Un indice dépasse"), HasSubstr("rapporte 80")));
  EXPECT_THAT(run_program({"grade", folder.path("Éa.py"), "--marks", "-", "--weight", "best_move=2"}).out,
              HasSubstr("\"Éa\",6.67,20,6.67,0,"));
}

TEST(Marks, BadOptionsAreRefusedWithTheirCause) {
  const TemporaryFolder folder;
  const std::string path = folder.write("a.py", right_scorer);
  const std::vector<std::pair<std::vector<std::string>, std::string>> refusals{
      {{"--weight", "get_peg=1"}, "a function \"get_peg\""},
      {{"--weight", "get_pegs"}, "equals sign"},
      {{"--weight", "get_pegs=much"}, "from 0 to 1000"},
      {{"--weight", "get_pegs=0"}, "nothing to mark"},
      {{"--weight", "gagnant=1", "--rules", "classic"}, "not part of"},
      {{"--name", "get_pegs=a.b"}, "cannot be the name"},
      {{"--name", "gagnant=f", "--rules", "classic"}, "not part of"},
      {{"--name", "get_pegs=f", "--name", "best_move=f"}, "two functions cannot share one"},
      {{"--rules", "letters", "--palette", "red,blue"}, "single characters"},
      {{"--class", "nowhere"}, "names no folder"},
      {{"--class", "a", "--pupil", "a/"}, "cannot be both"},
      {{"--pegs", "11"}, "2 to 10"},
      {{"--marks", path}, "Give --marks"},
      {{"--marks", folder.path("a.csv"), "--csv", folder.path("./a.csv")}, "would both write"},
      {{"--reports", path}, "a.py"},
  };
  for (auto [words, cause] : refusals) {
    words.insert(words.begin(), {"grade", path});
    const ProgramResult result = run_program(words);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace mastermind
