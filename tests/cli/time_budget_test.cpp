#include "cli/strategy/time_budget.hpp"

#include <gmock/gmock.h>

#include "cli/options/common.hpp"
#include "support/boards.hpp"
#include "support/program.hpp"

namespace mastermind::cli {
namespace {

using testing::HasSubstr;

TEST(TimeBudget, IsCutShortForASearchAlone) {
  Arguments arguments;
  arguments.add(time_option(), "14");
  const TimeBudget time(arguments, board(7, 10), {});
  ProgressBar bar;
  EXPECT_FALSE(time.solving(Strategy::first, bar).stop_requested());
  EXPECT_TRUE(time.solving(Strategy::optimal, bar).stop_requested());
}

TEST(TimeBudget, ARefusalInAdvanceSaysSoAndHowMuchToAllow) {
  const ProgramResult result =
      run_program({"solve", "--pegs=8", "--colors=8", "--strategy=optimal", "--memory=16G", "--time=24"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, AllOf(HasSubstr("too short for this board"), HasSubstr("Allow at least 76 s")));
}

}  // namespace
}  // namespace mastermind::cli
