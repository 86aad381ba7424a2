#include <filesystem>

#include "grade/grading.hpp"
#include "mastermind/base/utf8.hpp"

namespace mastermind {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string helper_verdict(const Json& file) { return graded_function(file, "replace_at_index").at("verdict"); }

TEST(ClassFolder, IsSearchedInOrderWithoutWhatToolsLeave) {
  const TemporaryFolder folder;
  for (const char* name : {"pupil-10/week 2", "__pycache__", "__MACOSX", ".git", "env/lib"}) {
    fs::create_directories(folder.path(name));
    folder.write(name + std::string("/a.py"), right_helper);
  }
  folder.write("env/pyvenv.cfg", "");
  folder.write("pupil-2.PY", right_helper);
  folder.write("pupil-3.odt", "{}");
  folder.write("random.py", "raise SystemExit");
  fs::create_directory_symlink(folder.path(), folder.path("pupil-10/loop"));

  const Json report = graded({folder.path(), folder.path("pupil-2.PY")});
  ASSERT_EQ(report["files"].size(), 3);
  EXPECT_EQ(report["files"][0]["path"], folder.path("pupil-2.PY"));
  EXPECT_EQ(helper_verdict(report["files"][0]), "pass");
  EXPECT_EQ(report["files"][1]["path"], folder.path("pupil-10/week 2/a.py"));
  EXPECT_EQ(report["files"][2]["problem"]["kind"], "no-functions");
  EXPECT_EQ(report["skipped"], Json::array({folder.path("pupil-3.odt")}));
}

TEST(ClassFolder, FilesAreReadHoweverTheyWereSaved) {
  const TemporaryFolder folder;
  const std::string source = "# coding: cp1252\r\ndef réplace_at_index(s, c, i):\r\n\treturn s[:i] + c + s[i + 1:]\r\n";
  std::string windows;
  std::string utf16 = "\xFF\xFE";
  for (const char32_t character : decode_utf8(source)) {
    windows += static_cast<char>(character);
    utf16 += {static_cast<char>(character), '\0'};
  }
  folder.write("élève 1.py", windows);
  folder.write("\xE9l\xE8ve 2.py", utf16);
  folder.write("-3.py", "\xEF\xBB\xBF" + source);
  folder.write("4.py", std::string(source).replace(source.find("é"), 2, "e\u0301"));
  fs::create_directory(folder.path("5"));
  folder.write("5/a.py", "from outil import réplace_at_index as r\ndef replace_at_index(*a): return r(*a)\n");
  folder.write("5/outil.py", windows.substr(windows.find("def")));
  folder.write("6.py", "# -*- coding: mac_roman -*-\ndef r\x8Eplace_at_index(s, c, i): return s[:i] + c + s[i + 1:]");

  const Json report = graded({folder.path()});
  ASSERT_EQ(report["files"].size(), 7);
  for (const Json& file : report["files"]) EXPECT_EQ(helper_verdict(file), "pass") << file;
}

TEST(ClassFolder, WorkMayBeSpreadOverFiles) {
  const TemporaryFolder folder;
  folder.write("tools.py", right_helper);
  folder.write("game.py", "import tools\ndef test_code(a, b): pass\n");
  const Json game = graded({folder.path(), "--pupil", folder.path()})["files"][0];
  ASSERT_EQ(game["functions"].size(), 2);
  EXPECT_EQ(graded_function(game, "code_aleatoire")["verdict"], "missing");
}

TEST(ClassFolder, AMissingFunctionPointsToWhatComesClose) {
  const TemporaryFolder folder;
  const std::string path = folder.write("a.py", "def test_codes(a, b):\n    def code_aleatoire(): pass\n");
  const ProgramResult result = run_program({"grade", path});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("missing  test_code  (line 1 defines test_codes)"));
  EXPECT_THAT(result.out, HasSubstr("line 2 defines code_aleatoire inside a function"));
}

TEST(ClassFolder, AnUnreadableFileDoesNotStopTheRest) {
  const TemporaryFolder folder;
  fs::create_symlink(folder.path("gone"), folder.path("1.py"));
  folder.write("2.py", std::string(2'000'000, '#'));
  folder.write("3.py", right_helper);
  const ProgramResult result = run_program({"grade", folder.path(), "--json"});
  EXPECT_EQ(result.status, 2);
  const Json files = Json::parse(result.out)["files"];
  EXPECT_EQ(files[0]["problem"]["kind"], "unreadable");
  EXPECT_THAT(files[1]["problem"]["message"].get<std::string>(), HasSubstr("limit"));
  EXPECT_EQ(helper_verdict(files[2]), "pass");
}

TEST(ClassFolder, OriginalsStayUntouchedAndNothingIsLeftBehind) {
  const TemporaryFolder folder;
  const TemporaryFolder scratch;
  const std::string source = std::string(R"(import state
assert open("data.txt").read() == "kept"
for name in (__file__, state.__file__, "data.txt", "new.txt"):
    open(name, "w").close()
)") + right_helper;
  folder.write("main.py", source);
  folder.write("state.py", "kept = True");
  folder.write("data.txt", "kept");

  const Json file = graded({folder.path()}, {.environment = {{"TMPDIR", scratch.path()}}})["files"][0];
  EXPECT_EQ(helper_verdict(file), "pass");
  EXPECT_FALSE(file.contains("cut_short")) << file;
  EXPECT_THAT(folder.names(), ElementsAre("data.txt", "main.py", "state.py"));
  EXPECT_EQ(folder.read("main.py") + folder.read("state.py") + folder.read("data.txt"), source + "kept = Truekept");
  EXPECT_THAT(scratch.names(), IsEmpty());
}

TEST(ClassFolder, WhatCannotBeGradedIsRefusedWithItsCause) {
  const TemporaryFolder folder;
  const auto expect_refusal = [](const std::vector<std::string>& words, const char* cause, const Launch& launch = {}) {
    const ProgramResult result = run_program(words, launch);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_THAT(result.err, HasSubstr(cause));
  };
  expect_refusal({"grade", folder.path()}, "no Python file");
  expect_refusal({"grade", folder.path("a.py")}, "a.py");
  const std::string path = folder.write("a.py", right_helper);
  expect_refusal({"grade", path, "--turns", "5"}, "--turns");
  expect_refusal({"grade", path, "--rules", "bulls"}, "bulls");
  expect_refusal({"grade", path, "--json", "--csv", "-"}, "standard output");
  expect_refusal({"grade", path}, "\"python3\" cannot be started", {.environment = {{"PATH", folder.path()}}});
  expect_refusal({"grade", path}, "nowhere", {.environment = {{"TMPDIR", folder.path("nowhere")}}});
}

}  // namespace
}  // namespace mastermind
