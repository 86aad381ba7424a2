#include <gmock/gmock.h>

#include <filesystem>

#include "mastermind/protocol/engine.hpp"
#include "support/program.hpp"

// Tests of `web`, and of the commands that share the web page's engine and its game IDs.

namespace mastermind {
namespace {

using testing::HasSubstr;

TEST(EngineCommand, RepliesToEachLineAndOutlivesBadOnes) {
  const std::string too_long(max_request_bytes + 9, 'x');
  const ProgramResult result = run_program(
      {"engine"}, {.input = "oops\r\n\n" + too_long + '\n' + R"({"type":"score","secret":"1234","guess":"1122"})"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, testing::MatchesRegex("[^\n]*not valid JSON[^\n]*\n[^\n]*longer than the limit[^\n]*\n"
                                                R"(\{"id":null,"ok":true,"feedback":\{"text":"1,1"[^)"
                                                "\n]*\n"));
}

TEST(EngineCommand, RepliesAtOnceToTheExampleBot) {
  const ProgramResult result =
      run_program({MASTERMIND_SOURCE_DIR "/examples/bot.py", MASTERMIND_PROGRAM, "42"}, {.program = "python3"});
  EXPECT_THAT(result.out, testing::EndsWith("2211=4,0\n")) << result;
}

TEST(GameOption, StandsForTheRulesAndTheSeed) {
  const ProgramResult by_options =
      run_program({"play", "--rules", "colors", "--pegs", "5", "--seed", "8"}, {.input = "/giveup\n"});
  EXPECT_THAT(by_options.out, HasSubstr("yellow orange red blue white"));
  EXPECT_EQ(run_program({"play", "--game", "colors-p5-8"}, {.input = "/giveup\n"}).out, by_options.out);
  EXPECT_EQ(run_program({"puzzle", "--game", "hard-bulls-8"}).out,
            run_program({"puzzle", "--rules", "bulls", "--level", "hard", "--seed", "8"}).out);

  EXPECT_THAT(run_program({"play", "--game", "classic-8", "--pegs", "5"}).err, HasSubstr("--pegs cannot go with it"));
  EXPECT_THAT(run_program({"play", "--game", "easy-classic-8"}).err, HasSubstr("mastermind puzzle --game easy-"));
  EXPECT_THAT(run_program({"puzzle", "--game", "classic-8"}).err, HasSubstr("mastermind play --game classic-"));
}

TEST(WebCommand, FindsThePageOfAnInstalledCopyAndHandsItToTheBrowser) {
  const TemporaryFolder prefix;
  for (const char* folder : {"bin", "share/mastermind"}) std::filesystem::create_directories(prefix.path(folder));
  std::filesystem::copy_file(MASTERMIND_PROGRAM, prefix.path("bin/mastermind"));
  const auto web = [&](const std::string& browser) {
    return run_program({"web"}, {.environment = {{"BROWSER", browser}}, .program = prefix.path("bin/mastermind")});
  };
  EXPECT_THAT(web("").err, HasSubstr("scripts/build-web"));

  const std::string page = prefix.write("share/mastermind/mastermind.html", "");
  const ProgramResult without_desktop = web("");
  EXPECT_EQ(without_desktop.status, 0);
  EXPECT_EQ(without_desktop.out, page + '\n');
  EXPECT_THAT(without_desktop.err, HasSubstr("No browser"));
  EXPECT_THAT(web("no-such-browser").err, HasSubstr("No browser"));

  EXPECT_EQ(web("rm").err, "");  // with `rm` as the browser, the page's removal shows that it was opened
  EXPECT_FALSE(std::filesystem::exists(page));
}

/// An installed copy of the program, with stub browsers that record their name and arguments.
class WebBrowser : public testing::Test {
 protected:
  void install(const std::string& place) {
    for (const char* part : {"/bin", "/share/mastermind"})
      std::filesystem::create_directories(folder.path(place + part));
    program = folder.path(place + "/bin/mastermind");
    std::filesystem::copy_file(MASTERMIND_PROGRAM, program);
    page = folder.write(place + "/share/mastermind/mastermind.html", "");
  }

  void SetUp() override {
    for (const char* name : {"good", "broken", "xdg-open", "my browser (x86)"}) {
      const std::string script = R"(#!/bin/sh
          printf '<%s>' "${0##*/}$BROWSER" "$@" >>"$LOG"
          test "${0##*/}" != broken)";
      std::filesystem::permissions(folder.write(name, script), std::filesystem::perms::owner_all);
    }
  }

  /// Runs `web` with these values of BROWSER and DISPLAY, and returns what the stub browsers recorded.
  std::string browse(const std::string& browser, const std::string& display = ":0") {
    result = run_program({"web"}, {.environment = {{"BROWSER", browser},
                                                   {"DISPLAY", display},
                                                   {"PATH", folder.path()},
                                                   {"LOG", folder.write("log", "")}},
                                   .program = program});
    EXPECT_EQ(result.status, 0);
    return folder.read("log");
  }

  TemporaryFolder folder;
  std::string program;
  std::string page;
  ProgramResult result;
};

TEST_F(WebBrowser, TheListIsTriedInOrderAndThenXdgOpen) {
  install("plain");
  const std::string given = '<' + page + '>';
  EXPECT_EQ(browse("missing::broken -x:good:xdg-open"), "<broken><-x>" + given + "<good>" + given);
  EXPECT_EQ(result.err, "");
  EXPECT_EQ(browse("good %s 'two words' 100%%s"), "<good>" + given + "<two words><100%s>");
  EXPECT_EQ(browse("good --app=%s"), "<good><--app=" + page + '>');
  EXPECT_EQ(browse("missing:" + folder.path("my browser (x86)")), "<my browser (x86)>" + given);
  EXPECT_EQ(browse("good 'unclosed:good $(good):good; good"), "<xdg-open>" + given);
  EXPECT_EQ(browse(""), "<xdg-open>" + given);
  EXPECT_EQ(browse("broken", ""), "<broken>" + given);
  EXPECT_THAT(result.err, HasSubstr("No browser"));
}

TEST_F(WebBrowser, ThePathStaysText) {
  install("é %s;$(good)'");
  EXPECT_EQ(browse("good"), "<good><" + page + '>');
  EXPECT_EQ(browse("good %s"), "<good><" + page + '>');
  EXPECT_THAT(browse("/bin/sh -c 'good %s'"),
              testing::MatchesRegex("<good><file:///[^<]*/%C3%A9%20%25s%3B%24%28good%29%27/share/[^<]*>"));
}

TEST_F(WebBrowser, APageThatASnapCannotReadComesWithAdvice) {
  install(".local");
  EXPECT_EQ(browse("good"), "<good><" + page + '>');
  EXPECT_THAT(result.err, HasSubstr("copy it into your home folder"));
  EXPECT_EQ(run_program({"web", "--print"}, {.program = program}).err, "");
}

}  // namespace
}  // namespace mastermind
