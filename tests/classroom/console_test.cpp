#include "classroom/console.hpp"

#include "cli/grade/confinement.hpp"
#include "cli/grade/python.hpp"
#include "grade/grading.hpp"

namespace mastermind::classroom {
namespace {

class PupilConsole : public testing::Test {
 protected:
  /// Returns what the program prints, with `|` for each typed line and `~` for each pause.
  std::string play(const std::string& code, const std::vector<std::string>& lines = {}) {
    std::string shown;
    auto line = lines.begin();
    for (Json request{{"code", code}};;) {
      reply = console.run(request, python);
      for (const Json& piece : reply["output"]) shown += piece.is_string() ? piece.get<std::string>() : "~";
      request = Json::object();
      if (reply["state"] == "running") continue;
      if (reply["state"] == "ended" || line == lines.end()) return shown;
      request = {{"line", *line++}, {"waited", 100}};
      shown += '|';
    }
  }

  std::string ending() { return reply["ending"]["words"][0]["en"].get<std::string>(); }

  StartPython python = cli::child_python({}, cli::kernel_can_confine());
  Console console;
  Json reply;
};

TEST_F(PupilConsole, EachRunDrawsAnewAndNoReplayDoes) {
  for (const std::string draw :
       {"random.random()", "random.seed() or random.random()", "random.seed(time.time()) or random.random()",
        "random.Random().random()", "secrets.token_hex()", "os.urandom(8).hex()", "time.time_ns()",
        "datetime.datetime.now()"}) {
    const std::string code = "import datetime, os, random, secrets, time\nsecret = " + draw +
                             "\nprint(secret, end='')\ninput()\ninput()\nprint(secret, end='')";
    const std::string shown = play(code, {"", ""});
    const std::string secret = shown.substr(0, shown.find('|'));
    EXPECT_EQ(shown, std::string(secret).append("||").append(secret)) << draw;
    EXPECT_NE(play(code), secret) << draw;
  }
}

TEST_F(PupilConsole, WaitingForALineRunsNoHandler) {
  EXPECT_EQ(play(R"(
while True:
    try:
        print(int(input("?")), end="")
        break
    except:
        print("bad", end="")
    finally:
        print(".", end="")
quit("bye"))",
                 {"x", "4"}),
            "?|bad.?|4.bye\n");
  EXPECT_EQ(ending(), "The program has ended.");
}

TEST_F(PupilConsole, TheClockCountsPausesAndTyping) {
  EXPECT_EQ(play(R"(
import logging, time
from datetime import datetime
start, date = time.time(), datetime.now()
for _ in range(3):
    time.sleep(100)
    print(end=".")
input()
print(int(time.time() - start) // 100, end="")
input()
print((datetime.now() - date).seconds // 100, logging.Formatter().converter(0).tm_year // 100, end=""))",
                 {"", ""}),
            "~.~.~.|4|5 19");
}

TEST_F(PupilConsole, AFileIsAppendedToOnceInEachRun) {
  const std::string code = R"(
scores = open("scores.txt", "a")
scores.write(input())
input()
print(open("scores.txt").read(), end=""))";
  EXPECT_EQ(play(code, {"a", ""}), "||");
  EXPECT_EQ(play(code, {"b", ""}), "||a");
  EXPECT_EQ(play("print(open('scores.txt').read())"), "ab\n");
}

TEST_F(PupilConsole, AReplayThatDiffersEndsTheRun) {
  const std::string counting = "import string\nstring.runs = getattr(string, 'runs', 0) + 1\n";
  for (const char* rest : {"print(string.runs)\ninput()\nprint(0)", "print(1)\nif string.runs == 1: input()"}) {
    EXPECT_EQ(play(counting + rest, {""}), "1\n|");
    EXPECT_THAT(ending(), testing::HasSubstr("cannot go on"));
  }
  EXPECT_THAT(
      play(counting + "string.all = [object()] + getattr(string, 'all', [])\nprint(string.all[0])\ninput()", {""}),
      testing::HasSubstr("<object"));
  EXPECT_EQ(ending(), "The program has ended.");
}

TEST_F(PupilConsole, ARequestOutOfTurnIsRefused) {
  EXPECT_THROW(console.run(Json::object(), python), Error);
  play("input()");
  EXPECT_THROW(console.run(Json::object(), python), Error);
  EXPECT_EQ(console.run({{"line", ""}, {"waited", 0}}, python)["state"], "ended");
  EXPECT_THROW(console.run({{"line", ""}, {"waited", 0}}, python), Error);
}

}  // namespace
}  // namespace mastermind::classroom
