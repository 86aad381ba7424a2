#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;

ProgramResult search(const std::string& strategy, std::vector<std::string> options) {
  options.insert(options.begin(), {"solve", "--strategy", strategy});
  return run_program(options);
}

nlohmann::json figures(const ProgramResult& result) { return nlohmann::json::parse(result.out); }

TEST(SolveSearch, ProvesClassic) {
  const nlohmann::json json = figures(search("optimal", {"--json", "--memory", "64M"}));
  EXPECT_EQ(json["total"], 5625);
  EXPECT_EQ(json["lower_bound"], 5625);
  EXPECT_EQ(json["proven"], true);
}

TEST(SolveSearch, SaysWhenNoStrategyFits) {
  const ProgramResult impossible = search("optimal", {"--max-guesses", "4", "--lang", "fr"});
  EXPECT_EQ(impossible.status, 1);
  EXPECT_THAT(impossible.err, HasSubstr("Aucune stratégie ne gagne à coup sûr en 4 propositions"));
  EXPECT_THAT(impossible.err, testing::Not(HasSubstr("--")));
  EXPECT_THAT(search("optimal", {"--max-guesses=4", "--first=1111", "--consistent"}).err,
              HasSubstr("Only strategies that keep to --first 1111 and --consistent were searched."));
  EXPECT_THAT(search("lookahead", {"--max-guesses=5", "--consistent"}).err, HasSubstr("A larger --width may find one"));
  const ProgramResult heuristic = search("entropy", {"--max-guesses", "5", "--json"});
  EXPECT_EQ(heuristic.status, 1);
  EXPECT_THAT(figures(heuristic)["problem"].get<std::string>(), HasSubstr("needs up to 6"));
}

TEST(SolveSearch, RefusesOptionsThatCannotApply) {
  const TemporaryFolder folder;
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--width", "2"}, "--width needs --strategy lookahead"},
      {{"--list-jobs"}, "--list-jobs needs --work-dir"},
      {{"--memory", "lots"}, "such as 512M"},
      {{"--memory", "nan"}, "such as 512M"},
      {{"--memory", "1"}, "needs a unit: 1M or 1G"},
      {{"--pegs", "8", "--colors", "8", "--memory", "16M"}, "allowed 16 MB. Allow more with --memory"},
      {{"--job", "1123=9,9", "--work-dir", folder.path()}, "Use a line printed by --list-jobs"},
      {{"--without", "cache,luck"}, "not \"luck\""},
      {{"--work-dir", "/dev/null/work"}, "/dev/null/work"}};
  for (const auto& [options, cause] : cases) {
    const ProgramResult result = search("optimal", options);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

TEST(SolveSearch, WritesItsBestStrategyOnTimeOrInterrupt) {
  for (const bool timed : {true, false}) {
    const TemporaryFolder folder;
    RunningProgram program({"solve", "--rules", "super", "--strategy", "optimal", "--json", "--time",
                            timed ? "0.2" : "500", "--output", folder.path("best.json")});
    if (!timed) program.interrupt();
    const ProgramResult result = program.wait();
    EXPECT_EQ(result.status, timed ? 0 : 130) << result;
    EXPECT_EQ(figures(result)["proven"], false);
    EXPECT_LT(figures(result)["lower_bound"], figures(result)["total"]);
    EXPECT_EQ(figures(run_program({"verify", "--json", folder.path("best.json")}))["total"], figures(result)["total"]);
  }
}

TEST(WorkFolder, IgnoresWithAWarningWhatIsDamagedOrForOtherRules) {
  const TemporaryFolder folder;
  const std::vector<std::string> options{"--json", "--work-dir", folder.path()};
  ASSERT_EQ(search("optimal", {"--colors", "3", "--work-dir", folder.path()}).status, 0);
  const std::string other = folder.read("4x3-pegs-both-AABC-1-1.json");
  ASSERT_EQ(figures(search("optimal", options))["total"], 5625);

  std::string inflated = folder.read("4x6-pegs-both-AABC-0-1.json");
  inflated.insert(inflated.find("\"lower_bound\":") + 14, "1");
  folder.write("4x6-pegs-both-AABC-0-1.json", inflated);
  folder.write("4x6-pegs-both-AABC-0-2.json", inflated.substr(0, 100));
  const ProgramResult again = search("optimal", options);
  EXPECT_EQ(figures(again)["total"], 5625);
  EXPECT_THAT(again.err, HasSubstr("AABC-0-1.json\". Its checksum"));
  EXPECT_THAT(again.err, HasSubstr("AABC-0-2.json\". It is cut short"));
  EXPECT_THAT(again.err, testing::ContainsRegex("ignoring [0-9]+ files in .* made for other rules"));
  EXPECT_EQ(std::count(again.err.begin(), again.err.end(), '\n'), 3);
  EXPECT_EQ(folder.read("4x3-pegs-both-AABC-1-1.json"), other);
}

TEST(WorkFolder, TakesUpFromVersion1) {
  const TemporaryFolder folder;
  std::filesystem::copy(MASTERMIND_SOURCE_DIR "/tests/search/samples/work-v1", folder.path());
  // The time allowed is too short to search at width 9, so this total can only come from the stored work file.
  const ProgramResult job = search(
      "lookahead", {"--width", "9", "--job", "1123=0,1", "--time", "0.000001", "--json", "--work-dir", folder.path()});
  EXPECT_EQ(figures(job)["total"], 976);
  // A version 1 file records no revision of the search, so its lower bounds are not trusted and are computed again.
  EXPECT_EQ(figures(job)["lower_bound"], 906);
  EXPECT_EQ(job.err, "");
}

/// A script that runs a search's jobs through GNU parallel, kills a worker, then lists and runs the jobs that are left.
constexpr const char* spread_script = R"sh(
set -eu
cd "$0"
solve() { "$MASTERMIND" solve --strategy optimal --palette "a,b'c,\$(d),e*,f,{},g" --work-dir 'work $dir' "$@"; }
solve --list-jobs >jobs
wc -l <jobs
# The first run of the first job is killed as soon as it starts.
sed -i '1s/.*/test -e killed || { touch killed; exec timeout --signal KILL 0.001 &; }; &/' jobs
parallel --will-cite --jobs 2 <jobs >first 2>&1 && exit 1
solve --list-jobs | tee jobs | wc -l
parallel --will-cite --jobs 2 <jobs | wc -l
solve --json
)sh";

TEST(WorkFolder, SpreadsOverGnuParallelAndSurvivesAKilledWorker) {
  const TemporaryFolder folder;
  const ProgramResult result = run_program({"-c", spread_script, folder.path()}, {.program = "bash"});
  ASSERT_EQ(result.status, 0) << result;
  std::istringstream out(result.out);
  int jobs = 0;
  int left = 0;
  int rerun = 0;
  nlohmann::json json;
  out >> jobs >> left >> rerun >> json;
  EXPECT_GT(jobs, 10);
  EXPECT_THAT(left, testing::AllOf(testing::Ge(1), testing::Lt(jobs / 2)));
  EXPECT_EQ(rerun, left);
  EXPECT_EQ(json["total"], 11228);
  EXPECT_EQ(json["proven"], true);
  EXPECT_EQ(result.err, "");
}

}  // namespace
}  // namespace mastermind
