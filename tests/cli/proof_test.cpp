#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace mastermind {
namespace {

using testing::HasSubstr;

nlohmann::json solve_report(std::vector<std::string> options) {
  options.insert(options.begin(), {"solve", "--json"});
  const ProgramResult result = run_program(options);
  EXPECT_EQ(result.status, 0) << result;
  return nlohmann::json::parse(result.out);
}

TEST(SolveWorstCase, SaysWhatIsProvenAndWhatIsNot) {
  const nlohmann::json by_total = solve_report({"--colors", "4", "--strategy", "optimal"});
  EXPECT_EQ(by_total["max"], 5);
  EXPECT_EQ(by_total["max_proven"], false);
  EXPECT_THAT(run_program({"solve", "--colors", "4", "--strategy", "optimal"}).out,
              testing::ContainsRegex("Least total +proven.*\nLeast worst case +not proven; --minimize worst"));
  EXPECT_EQ(solve_report({"--colors", "4", "--strategy", "optimal", "--max-guesses", "4"})["max_proven"], true);
  EXPECT_EQ(solve_report({"--strategy", "knuth"})["max_proven"], false);

  const nlohmann::json by_worst = solve_report({"--minimize", "worst"});
  EXPECT_EQ(by_worst["max"], 5);
  EXPECT_EQ(by_worst["max_proven"], true);
  EXPECT_EQ(by_worst["proven"], false);
  EXPECT_FALSE(by_worst.contains("lower_bound"));
}

TEST(SolveCertificate, IsRefusedBeforeTheSearchIfItCannotBeWritten) {
  const TemporaryFolder folder;
  const std::string path = folder.path("proof");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--certificate", path, "--strategy", "knuth"}, "--certificate needs --strategy optimal"},
      {{"--certificate", path, "--output", path}, "a file of its own"},
      {{"--certificate", "-"}, "needs a file"},
      {{"--certificate", path, "--pegs", "7"}, "too large for a certificate"},
      {{"--certificate", "/dev/null/proof"}, "/dev/null/proof"},
      {{"--minimize", "worst", "--strategy", "lookahead"}, "--minimize needs --strategy optimal"},
      {{"--minimize", "worst", "--max-guesses", "5"}, "cannot be used together"}};
  for (auto [options, cause] : cases) {
    options.insert(options.begin(), "solve");
    const ProgramResult result = run_program(options);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
  const ProgramResult stopped = run_program({"solve", "--rules", "super", "--time", "0.2", "--certificate", path});
  EXPECT_EQ(stopped.status, 1);
  EXPECT_THAT(stopped.err, HasSubstr("No certificate was written"));
  const ProgramResult impossible = run_program({"solve", "--max-guesses", "3", "--certificate", path});
  EXPECT_EQ(impossible.status, 1);
  EXPECT_THAT(impossible.err, HasSubstr("No certificate was written, since there is no strategy"));
  EXPECT_THAT(folder.names(), testing::IsEmpty());
}

/// A script that runs the jobs of a search until none is left, then gives the certificate to the checker.
constexpr const char* certify_by_jobs = R"sh(
set -eu
cd "$0"
solve() { "$MASTERMIND" solve --strategy optimal --threads 2 --work-dir work --certificate proof "$@"; }
solve "$@" --list-jobs >jobs
test -s jobs
while test -s jobs; do sh -e jobs >/dev/null; solve "$@" --list-jobs >jobs 2>/dev/null; done
cksum work/* >before
solve "$@" >/dev/null
cksum work/* | cmp before
"$MASTERMIND-check" proof
)sh";

TEST(SolveCertificate, IsPutTogetherFromJobs) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--colors", "4", "--max-guesses", "4"}, "totals 905 "},
      {{"--minimize", "worst", "--colors", "7"}, "Valid: 6 guesses"},
      {{"--rules", "colors", "bleu bleu rouge vert=2,1"}, "Only the secrets that answer"},
      {{"--first", "3345", "1122=1,0"}, "Only strategies that open with CCDE"}};
  for (auto [options, verdict] : cases) {
    const TemporaryFolder folder;
    options.insert(options.begin(), {"-c", certify_by_jobs, folder.path()});
    const ProgramResult result = run_program(options, {.program = "bash"});
    EXPECT_THAT(result.out, HasSubstr(verdict)) << result;
    EXPECT_EQ(result.err, "");
  }
}

TEST(SolveFromRows, CountsTheGuessesStillToMake) {
  for (const char* strategy : {"first", "knuth", "entropy", "lookahead", "optimal"}) {
    const nlohmann::json json = solve_report({"--strategy", strategy, "1122=1,0", "1344=0,1"});
    EXPECT_EQ(json["secrets"], 44);
    EXPECT_EQ(json["rows"], nlohmann::json({"1122=1,0", "1344=0,1"}));
    EXPECT_EQ(solve_report({"--strategy", strategy, "1111=0,0", "2345=0,0"})["total"], 1);
  }
  // After 1111 is answered 0,0, the secret has five possible colours, and guesses may still use the sixth.
  EXPECT_LE(solve_report({"--strategy", "optimal", "1111=0,0"})["total"],
            solve_report({"--strategy", "optimal", "--colors", "5"})["total"]);
  EXPECT_EQ(solve_report({"--minimize", "worst", "1122=1,0"})["max"], 4);
}

TEST(SolveFromRows, WritesAStrategyThatKnowsWhereItStarts) {
  const TemporaryFolder folder;
  const std::string path = folder.path("rest.json");
  const nlohmann::json json = solve_report({"1122=1,0", "--first", "6655", "--output", path});
  const nlohmann::json verdict = nlohmann::json::parse(run_program({"verify", "--json", path}).out);
  EXPECT_EQ(verdict["total"], json["total"]);
  EXPECT_EQ(verdict["rows"], json["rows"]);
  const auto advice = [&](const std::string& row) {
    return nlohmann::json::parse(run_program({"hint", "--json", "--strategy", path, row}).out)["guess"];
  };
  EXPECT_EQ(advice("1122=1,0"), "6655");
  EXPECT_NE(advice("1122=0,1"), "6655");

  EXPECT_THAT(run_program({"solve", "1122=1,0", "--format", "text"}).out, HasSubstr("  1122=1,0\n"));
  const std::string csv = run_program({"solve", "1122=1,0", "--format", "csv"}).out;
  EXPECT_EQ(std::count(csv.begin(), csv.end(), '\n'), 1 + 256);

  const ProgramResult sample = run_program({"verify", MASTERMIND_SOURCE_DIR "/tests/tree/samples/continuation-1.json"});
  EXPECT_THAT(sample.out, HasSubstr("After 1122=1,0 and 1344=0,1.")) << sample;
  std::string text = folder.read("rest.json");
  const ProgramResult bad = run_program({"verify", folder.write("bad.json", text.replace(text.find("1122="), 1, "9"))});
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.err, HasSubstr("\"rows\""));
}

TEST(SolveFromRows, NamesWhatLeavesNothingToSolve) {
  const std::vector<std::tuple<std::vector<std::string>, int, std::string>> cases{
      {{"solve", "1111=1,0", "1111=2,0"}, 1, "No code fits"},
      {{"solve", "1234=4,0"}, 2, "nothing is left to solve"},
      {{"solve", "1111=0,0", "--consistent", "--first", "1234"}, 2, "rule out the first guess"},
      {{"solve", "1111=0,0", "2345=0,0", "--first", "1234"}, 2, "Only one code fits"},
      {{"solve", "1122=1,0", "--strategy", "optimal", "--max-guesses", "3"}, 1, "No strategy always wins within 3"}};
  for (const auto& [arguments, status, cause] : cases) {
    const ProgramResult result = run_program(arguments);
    EXPECT_EQ(result.status, status) << result;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace mastermind
