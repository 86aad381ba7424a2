#include <sstream>

#include "classroom/check/results.hpp"
#include "grade/grading.hpp"

// Each fixture opens with "#:" lines that give, for each function that it defines, the verdict and its reasons.

namespace mastermind {
namespace {

std::string announced_outcome(const std::string& path) {
  std::istringstream lines(cli::read_file(path, 1 << 20));
  std::string outcome;
  for (std::string line; std::getline(lines, line) && line.starts_with("#: ");) {
    outcome.append(outcome.empty() ? "" : "; ").append(line.substr(3));
  }
  return outcome;
}

std::string reported_outcome(const Json& file) {
  std::string outcome;
  for (const Json& function : file.at("functions")) {
    if (function.at("verdict") == "missing") continue;
    outcome.append(outcome.empty() ? "" : "; ").append(string_field(function, "name"));
    outcome += ' ' + string_field(function, "verdict");
    if (function.contains("mistake")) outcome += ' ' + string_field(function, "mistake");
    if (function.contains("problem")) outcome += ' ' + string_field(function["problem"], "kind");
    for (const Json& reading : function.value("readings", Json::array())) outcome += ' ' + reading.get<std::string>();
    EXPECT_EQ(function.contains("counterexample"), function.at("verdict") == "fail") << function;
  }
  return outcome;
}

void expect_as_announced(const Json& report) {
  ASSERT_FALSE(report.at("files").empty());
  for (const Json& file : report.at("files")) {
    EXPECT_EQ(reported_outcome(file), announced_outcome(file.at("path"))) << file.at("path");
  }
}

TEST(Fixtures, RightSolutionsPassAndPlayersAreRanked) {
  const ProgramResult result = run_program({"grade", "--json", fixture_path("right")});
  ASSERT_EQ(result.status, 0) << result;
  const Json report = Json::parse(result.out);
  expect_as_announced(report);

  EXPECT_EQ(report["yardsticks"]["optimal"]["total"], 5625);
  EXPECT_EQ(report["yardsticks"]["knuth"]["total"], 5801);
  EXPECT_NEAR(report["yardsticks"]["random"]["average"], 4.64, 0.04);
  const Json at_random = graded_function(report["files"].front(), "best_move").at("play");
  EXPECT_EQ(at_random["games"], 1296);
  EXPECT_NEAR(at_random["average"], 4.64, 0.15);
  const Json by_worst_case = graded_function(report["files"][report["files"].size() - 2], "best_move").at("play");
  EXPECT_EQ(by_worst_case["games"], 1296);
  EXPECT_EQ(by_worst_case["total"], report["yardsticks"]["knuth-consistent"]["total"]);
}

TEST(Fixtures, EveryKnownMistakeIsNamed) {
  const Json report = graded({fixture_path("wrong")});
  expect_as_announced(report);
  // games_test.cpp holds the games to the mistakes that they announce.
  const std::string games = fixture_text("../games/kinds.txt") + fixture_text("../games/pupils.txt");
  for (const std::string_view name : names_of(classroom::Mistake{})) {
    const bool is_of_game = games.find(" fail " + std::string(name)) != std::string::npos;
    EXPECT_TRUE(is_of_game || report.dump().find("\"mistake\":\"" + std::string(name) + '"') != std::string::npos)
        << name;
  }
}

TEST(Fixtures, AProblemSpoilsOnlyItsOwnFunction) {
  const std::string broken = fixture_path("broken/");
  expect_as_announced(graded({broken + "exits.py", broken + "runaways.py", broken + "odd_results.py",
                              broken + "syntax_error.py", broken + "lone_solver.py", broken + "greedy_top_level.py",
                              broken + "syntax_elsewhere.py", broken + "draws.py"}));
}

TEST(Fixtures, TheTableOfGetPegsHidesNoMistakeAndAddsNone) {
  const TemporaryFolder folder;
  const std::string player = R"(
def best_move(solutions):
    pegs = get_pegs(solution=solutions[0], candidate=solutions[-1])
    pegs.append(0)
    return solutions[pegs[2] if len(pegs) == 3 and pegs[0] + pegs[1] <= 4 else len(solutions)]
)";
  const std::string scorer = R"(
def get_pegs(candidate, solution):
    red = sum(c == s for c, s in zip(candidate, solution))
    return [red, sum(min(candidate.count(c), solution.count(c)) for c in set(candidate)) - red)";
  folder.write("1.py", player + scorer + "]");
  folder.write("2.py", player + scorer + " + 5 * (candidate == [6, 6, 6, 6] or solution == [1, 1, 1, 1])]");
  const Json files = graded({folder.path()})["files"];
  EXPECT_EQ(graded_function(files[0], "best_move")["play"]["total"], 7471);  // the total of the strategy `first`
  EXPECT_EQ(graded_function(files[1], "best_move")["verdict"], "error");
}

TEST(Fixtures, EndlessLoopsAreEnded) {
  const Json report =
      graded({"--time", "0.5", fixture_path("broken/endless.py"), fixture_path("broken/endless_top_level.py")});
  expect_as_announced(report);
  EXPECT_EQ(report["files"][1]["cut_short"][1],
            Json::parse(R"({"kind":"timeout","message":"line 3: still running at the time limit","line":3})"));
}

}  // namespace
}  // namespace mastermind
