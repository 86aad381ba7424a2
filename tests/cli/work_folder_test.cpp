#include <gmock/gmock.h>

#include <map>
#include <set>

#include "mastermind/base/json.hpp"
#include "support/program.hpp"

namespace mastermind::cli {
namespace {

using testing::HasSubstr;

class WorkDir : public testing::Test {
 protected:
  ProgramResult solve(std::vector<std::string> words) {
    words.insert(words.begin(), {"solve", "--pegs=3", "--strategy=optimal", "--work-dir", work_.path()});
    ProgramResult result = run_program(words);
    EXPECT_EQ(result.status, 0) << result;
    return result;
  }

  [[nodiscard]] std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> texts;
    for (const std::string& name : work_.names()) texts[name] = work_.read(name);
    return texts;
  }

  [[nodiscard]] std::set<std::string> proofs() const {
    std::set<std::string> found;
    for (const auto& [name, text] : files()) found.insert(Json::parse(text).value("argument", ""));
    return found;
  }

  TemporaryFolder work_;
  TemporaryFolder outputs_;
};

TEST_F(WorkDir, KeepsFilesOfALaterVersionAndDamagedOnes) {
  solve({});
  std::map<std::string, std::string> unreadable = files();
  for (auto& [name, text] : unreadable) {
    Json later = Json::parse(text);
    later["version"] = 2;
    text = name == unreadable.begin()->first ? text.substr(0, text.size() / 2) : later.dump();
    work_.write(name, text);
  }
  EXPECT_THAT(solve({}).err, HasSubstr("version 2"));
  const std::map<std::string, std::string> after = files();
  EXPECT_THAT(after, testing::IsSupersetOf(unreadable));
  EXPECT_EQ(after.size(), 2 * unreadable.size());
  EXPECT_THAT(solve({"--list-jobs"}).err, HasSubstr("No job is left"));
  solve({});
  EXPECT_THAT(work_.names(), Each(Not(HasSubstr("_3"))));
}

TEST_F(WorkDir, KeepsItsProofsThroughSearchesThatWantNone) {
  solve({"--keep-proofs"});
  const std::set<std::string> before = proofs();
  ASSERT_GT(before.size(), 5);
  const auto search_otherwise = [&] {
    solve({"--without", "mirrors"});
    solve({"--without", "cache", "--strategy", "lookahead", "--width", "9"});
    solve({"--first", "111"});
  };
  search_otherwise();
  EXPECT_THAT(proofs(), testing::IsSupersetOf(before));
  const std::size_t count = files().size();
  search_otherwise();
  EXPECT_EQ(files().size(), count);

  EXPECT_THAT(solve({"--keep-proofs", "--list-jobs"}).err, HasSubstr("No job is left"));
  solve({"--certificate", outputs_.path("proof")});
  EXPECT_EQ(run_program({outputs_.path("proof")}, {.program = MASTERMIND_CHECKER}).status, 0);
}

TEST_F(WorkDir, KeepsItsBoundsThroughASearchThatCannotUseThem) {
  solve({});
  EXPECT_THAT(solve({"--keep-proofs", "--list-jobs"}).err, HasSubstr("must be searched again"));
  solve({"--without", "mirrors", "--strategy", "lookahead", "--width", "9"});
  EXPECT_EQ(solve({"--list-jobs"}).err, "No job is left: run the same command without --list-jobs.\n");
}

}  // namespace
}  // namespace mastermind::cli
