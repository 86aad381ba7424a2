#include <gmock/gmock.h>

#include "cli/options/common.hpp"
#include "cli/options/work.hpp"
#include "support/boards.hpp"
#include "support/program.hpp"

namespace mastermind::cli {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

Arguments one_option(const Option& option, const std::string& value) {
  Arguments arguments;
  arguments.add(option, value);
  return arguments;
}

TEST(Options, AMistakeIsNamedAndExitsWithTwo) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
      {{"scroe"}, R"(There is no command "scroe". Did you mean "score"?)"},
      {{"letters"}, R"(Did you mean "--rules letters"?)"},
      {{"--rulse", "letters"}, R"("--rulse" is not known here. Did you mean "--rules"?)"},
      {{"score", "-explain"}, R"(Did you mean "--explain"?)"},
      {{"score", "--colour=never"}, R"(Did you mean "--color"?)"},
      {{"score", "--color", "8"}, R"(Did you mean "--colors 8"?)"},
      {{"score", "--rules", "leters"}, R"(Did you mean "letters"?)"},
      {{"score", "--pegs"}, "--pegs needs a value."},
      {{"score", "--json=yes"}, "--json takes no value."},
      {{"score", "--pegs", "17"}, R"(from 1 to 16, not "17")"},
      {{"score", "--pegs", "4x"}, R"(not "4x")"},
      {{"score", "--pegs", "4294967300"}, R"(not "4294967300")"},
      {{"score", "--lang", "de"}, "--lang takes en or fr"},
      {{"score", "1234"}, "An argument is missing. Usage: mastermind score [OPTIONS] SECRET GUESS"},
      {{"score", "1", "2", "3"}, R"("3" is one argument too many.)"},
      {{"score", "1", "2", "--pegs=7", "--repeats=none"}, "needs at least 7 colours"},
      {{"\x1b[2J" + std::string(10'000, 'x')}, "\"\uFFFD[2J" + std::string(36, 'x') + "…\""},
  };
  for (const auto& [words, cause] : mistakes) {
    const ProgramResult result = run_program(words);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

TEST(Options, AMistakeIsToldInALanguageChosenAfterIt) {
  for (const char* mistake : {"scroe", "--rulse", "-xyz", "--pegs=0", "--help=1"}) {
    EXPECT_THAT(run_program({mistake, "score", "--lang", "fr"}).err, HasSubstr("\nVoir «")) << mistake;
  }
}

TEST(Options, OneThatTakesAListKeepsEveryValue) {
  const Option weight = text_option("weight", "", "");
  Arguments arguments = one_option(weight, "a=2");
  arguments.add(weight, "b=3");
  EXPECT_EQ(arguments.texts("weight"), (std::vector<std::string>{"a=2", "b=3"}));
}

TEST(Options, MayStandAnywhereAndTheLastOneCounts) {
  EXPECT_EQ(run_program({"--pegs", "3", "score", "12", "--pegs=2", "21"}).out, "0,2\n");
  EXPECT_EQ(run_program({"--palette", "score,x", "--pegs", "1", "score", "score", "x"}).out, "0,0\n");
  EXPECT_EQ(run_program({"score", "--rules", "CLASSIC", "--", "6123", "-&é\""}).out, "4,0\n");
}

TEST(Options, TheLocaleVariablesChooseTheLanguage) {
  const auto usage = [](const std::map<std::string, std::string>& variables) {
    return run_program({"--help"}, {.environment = variables}).out;
  };
  EXPECT_THAT(usage({}), StartsWith("Usage"));
  EXPECT_THAT(usage({{"LANG", "fr_CA.UTF-8"}, {"LC_ALL", ""}}), StartsWith("Utilisation"));
  EXPECT_THAT(usage({{"LANG", "fr_FR"}, {"LC_MESSAGES", "de_DE"}}), StartsWith("Usage"));
  EXPECT_THAT(usage({{"LC_ALL", "fr_BE@euro"}, {"LC_MESSAGES", "en_GB"}}), StartsWith("Utilisation"));
  EXPECT_THAT(usage({{"LANGUAGE", "br::fr:en"}, {"LANG", "en_GB"}}), StartsWith("Utilisation"));
  EXPECT_THAT(usage({{"LANGUAGE", "fr"}, {"LC_ALL", "C"}}), StartsWith("Usage"));
}

TEST(Options, APipeHasColourOnlyWhenAskedFor) {
  EXPECT_THAT(run_program({"--help"}).out, testing::Not(HasSubstr("\x1b")));
  EXPECT_THAT(run_program({"--help", "--color=always"}, {.environment = {{"NO_COLOR", "1"}}}).out, HasSubstr("\x1b["));
}

TEST(Options, ASeedTakesAllSixtyFourBits) {
  EXPECT_EQ(chosen_seed(one_option(seed_option(), "18446744073709551615")), UINT64_MAX);
  for (const char* value : {"18446744073709551616", "-1", "", "1.5"}) {
    EXPECT_THAT(refusal([&] { one_option(seed_option(), value); }), HasSubstr("--seed takes")) << value;
  }
  EXPECT_NE(chosen_seed({}), chosen_seed({}));
}

TEST(Options, TimeIsAPositiveNumberOfSeconds) {
  EXPECT_EQ(one_option(time_option(), "0,5").seconds(), 0.5);
  for (const char* value : {"0", "-1", "nan", "inf", "1e99", "2s"}) {
    EXPECT_THAT(refusal([&] { one_option(time_option(), value); }), HasSubstr("--time takes")) << value;
  }
}

TEST(Options, WorkFollowsTimeAndThreads) {
  EXPECT_FALSE(chosen_work({}).stop_requested());
  EXPECT_FALSE(chosen_work(one_option(time_option(), "1000000000")).stop_requested());
  EXPECT_TRUE(chosen_work(one_option(time_option(), "1e-30")).stop_requested());
  EXPECT_EQ(chosen_work(one_option(threads_option(), "3")).threads, 3);
}

TEST(Options, RuleOptionsAreToldFromTheOthers) {
  EXPECT_FALSE(has_rule_options(one_option(seed_option(), "1")));
  EXPECT_TRUE(has_rule_options(one_option(rule_options().back(), "0")));
}

}  // namespace
}  // namespace mastermind::cli
