#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "support/program.hpp"
#include "terminal/backup.hpp"

namespace mastermind::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class OutputFile : public testing::Test {
 protected:
  /// Runs a line of bash in the test's folder, where `m` stands for the program.
  [[nodiscard]] ProgramResult shell(const std::string& line) const {
    return run_program({"-c", R"(m() { "$MASTERMIND" "$@"; }; cd "$0"; )" + line, folder_.path()}, {.program = "bash"});
  }

  /// Runs a line of bash that must succeed, and returns its stderr.
  std::string succeed(const std::string& line) {
    const ProgramResult result = shell("set -e; " + line);
    EXPECT_EQ(result.status, 0) << line << '\n' << result;
    return result.err;
  }

  TemporaryFolder folder_;
};

TEST_F(OutputFile, IsRefusedIfItIsAnInputUnderAnyName) {
  folder_.write("rows.txt", "1122=1,0\n");
  succeed("ln -s rows.txt soft; ln rows.txt hard; m solve --pegs 2 --output s.json");
  const std::string strategy = folder_.read("s.json");
  for (const char* line :
       {"m solve --file rows.txt --output rows.txt", "m solve --file rows.txt --certificate rows.txt",
        "m solve --file soft --output \"$PWD/rows.txt\"", "m solve --file rows.txt --output hard",
        "m solve --file - --output soft <rows.txt", "m play --strategy s.json --save ./s.json"}) {
    const ProgramResult result = shell(line);
    EXPECT_EQ(result.status, 2) << line;
    EXPECT_THAT(result.err, HasSubstr("which this command reads")) << line;
  }
  EXPECT_EQ(folder_.read("rows.txt"), "1122=1,0\n");
  EXPECT_EQ(folder_.read("s.json"), strategy);
  EXPECT_THAT(folder_.names(), ElementsAre("hard", "rows.txt", "s.json", "soft"));
}

TEST_F(OutputFile, MayLieInTheWorkFolderButNotReplaceAWorkFile) {
  const std::string search = "m solve --pegs 3 --colors 4 --strategy optimal --work-dir w ";
  succeed(search + "; files=(w/*.json); ln -s \"${files[0]}\" work");
  const std::string work = folder_.read("work");
  for (const char* option : {"--output work", "--certificate work"}) {
    const ProgramResult result = shell(search + option);
    EXPECT_EQ(result.status, 2) << option;
    EXPECT_THAT(result.err, HasSubstr("which this command reads")) << option;
  }
  EXPECT_EQ(folder_.read("work"), work);
  for (int round = 0; round < 2; ++round) EXPECT_THAT(succeed(search + "--output w/best.json"), Not(HasSubstr(".bak")));
}

TEST_F(OutputFile, IsRefusedIfItIsAnotherOutputUnderAnyName) {
  EXPECT_THAT(shell("ln -s new link; m solve --pegs 2 --output link --certificate new").err, HasSubstr("both write"));
}

TEST_F(OutputFile, KeepsAnyoneElsesFileOnceHoweverOftenItIsWritten) {
  const std::string program("print(1)\0\0\0\0", 12);
  for (const std::string command :
       {"solve --output", "solve --certificate", "puzzle --key", "puzzle --seed 1 --output"}) {
    succeed("rm -f ./*");
    for (int round = 0; round < 2; ++round) {
      folder_.write("a.py", program);
      const std::string line = "m " + command + " a.py --pegs 2" + (command == "puzzle --key" ? " --seed 1" : "");
      EXPECT_THAT(succeed(line), HasSubstr(R"(What "a.py" held before is kept in "a.py.bak".)")) << command;
      EXPECT_THAT(succeed(line), Not(HasSubstr(".bak"))) << command;
    }
    EXPECT_EQ(folder_.read("a.py.bak"), program) << command;
    EXPECT_FALSE(std::filesystem::exists(folder_.path("a.py.bak2"))) << command;
  }
}

TEST_F(OutputFile, KeepsEachEditOfOurOwn) {
  succeed("for edit in one two; do m solve --pegs 2 --output s.txt; echo $edit >>s.txt; done; m solve --output s.txt");
  EXPECT_THAT(folder_.read("s.txt.bak"), testing::EndsWith("one\n"));
  EXPECT_THAT(folder_.read("s.txt.bak2"), testing::EndsWith("two\n"));
}

TEST_F(OutputFile, ThatIsWrittenAgainLeavesNoCopy) {
  succeed(
      "for l in en fr en; do m solve --pegs 2 --output s.txt --lang $l; m puzzle --seed 1 --output p.html --lang $l; "
      "done");
  EXPECT_THAT(folder_.names(), ElementsAre("p-key.html", "p.html", "s.txt"));
}

TEST_F(OutputFile, ThatKeepsChangingLeavesOnlyTheOneBefore) {
  const std::string write = "m puzzle --level easy --output p.html; m solve --pegs 2 --colors $n --output s.json";
  succeed("for n in 3 4 5; do " + write + "; done");
  const std::string before = folder_.read("p-key.html") + folder_.read("s.json");
  succeed("n=6; " + write);
  EXPECT_THAT(folder_.names(),
              ElementsAre("p-key.html", "p-key.html.bak", "p.html", "p.html.bak", "s.json", "s.json.bak"));
  EXPECT_EQ(folder_.read("p-key.html.bak") + folder_.read("s.json.bak"), before);
}

TEST_F(OutputFile, KeepsAProvenStrategyFromAStoppedSearchInEveryFormat) {
  for (const std::string file : {"s.json", "s.dot"}) {
    const std::string search = "m solve --pegs 3 --strategy optimal --output " + file;
    succeed(search);
    const std::string proven = folder_.read(file);
    EXPECT_THAT(succeed(search + " --time 1e-9"), HasSubstr(file + ".bak"));
    succeed(search + " --time 1e-9; " + search + "; " + search + " --time 1e-9");
    EXPECT_EQ(folder_.read(file + ".bak"), proven);
  }
  EXPECT_THAT(folder_.names(), ElementsAre("s.dot", "s.dot.bak", "s.json", "s.json.bak"));
}

TEST_F(OutputFile, KeepsTheResultsOfOtherSearches) {
  succeed("for n in 3 4 3 4 3; do m solve --pegs 2 --colors $n --output s --certificate c; done");
  EXPECT_THAT(folder_.names(), ElementsAre("c", "c.bak", "c.bak2", "s", "s.bak", "s.bak2"));
}

TEST_F(OutputFile, OfEverChangingQualityKeepsOneCopyWhichIsTheBest) {
  for (const std::uint64_t total : {7, 9, 8, 9, 5, 6, 8, 7, 9}) {
    write_outputs({{folder_.path("s"), std::to_string(total), {1, {total}}}});
  }
  EXPECT_THAT(folder_.names(), ElementsAre("s", "s.bak"));
  EXPECT_EQ(folder_.read("s") + folder_.read("s.bak"), "95");
}

TEST_F(OutputFile, NeverReplacesABackupThatTheUserMade) {
  succeed("m solve --pegs 2 --output s; mv s s.bak");
  const std::string kept = folder_.read("s.bak");
  succeed("for n in 3 4 5; do m solve --pegs 2 --colors $n --output s; done");
  EXPECT_EQ(folder_.read("s.bak"), kept);
  EXPECT_THAT(folder_.names(), ElementsAre("s", "s.bak", "s.bak2"));
}

TEST_F(OutputFile, ThatWasRestoredFromItsCopyIsStillTheUsers) {
  folder_.write("s", "mine");
  succeed("m solve --pegs 2 --output s; mv s.bak s; for n in 3 4 5; do m solve --pegs 2 --colors $n --output s; done");
  EXPECT_EQ(folder_.read("s.bak"), "mine");
}

TEST_F(OutputFile, LosesNothingToRunsAtTheSameTime) {
  for (int round = 0; round < 5; ++round) {
    succeed("rm -f ./*; for n in 2 3 4 5; do m solve --pegs 1 --colors $n --strategy optimal --output s & done; wait");
    std::set<std::string> strategies;
    for (const std::string& name : folder_.names()) strategies.insert(folder_.read(name));
    EXPECT_EQ(strategies.size(), 4);
  }
}

TEST_F(OutputFile, IsKnownAgainOnADiskWithoutExtendedAttributes) {
  if (shell("unshare -rm mount -t ramfs none .").status != 0) GTEST_SKIP() << "No disk can be mounted here.";
  const ProgramResult result = shell(R"(unshare -rm bash -ec 'mount -t ramfs none .; cd "$PWD"
      for l in en fr en; do "$MASTERMIND" solve --pegs 2 --output s.txt --lang $l >/dev/null; done; ls
      echo edit >>s.txt; "$MASTERMIND" solve --pegs 2 --output s.txt >/dev/null; ls')");
  EXPECT_EQ(result.out, "s.txt\ns.txt\ns.txt.bak\n") << result;
}

}  // namespace
}  // namespace mastermind::cli
