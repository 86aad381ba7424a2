#include "cli/grade/confinement.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <seccomp.h>
#include <sys/un.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <thread>

#include "grade/grading.hpp"

// Each test aims a pupil's program at files, listeners and processes of the test's own. Where it can, it then runs the
// same program with --unconfined, to show that the harm would have been noticed.

namespace mastermind {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void wait_until(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 60'000 && !condition(); ++tries) usleep(1000);
  ASSERT_TRUE(condition());
}

bool is_running(const std::string& process) {
  std::ifstream status("/proc/" + process + "/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("State:")) return line.find_first_of("ZX") == std::string::npos;
  }
  return false;
}

/// Returns the word that a pupil's code has written in a file called `name`, anywhere under `folder`, or "" if none.
std::string note_within(const std::string& folder, const std::string& name) {
  std::string text;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); entry != fs::end(entry); entry.increment(error)) {
    if (entry->path().filename() == name) std::ifstream(entry->path()) >> text;
  }
  return text;
}

class Confined : public testing::Test {
 protected:
  void SetUp() override {
    if (!cli::kernel_can_confine()) GTEST_SKIP() << "this kernel cannot confine";
  }

  /// Has a pupil evaluate each expression, and returns those that raised nothing and gave neither False nor -1.
  std::vector<std::string> successes(const std::vector<std::string>& attempts, bool is_confined = true) {
    const std::string source =
        "import asyncio, ctypes, fcntl, os, resource, socket, subprocess, threading\n"
        "HERE, libc, done = " +
        Json(teacher.path()).dump() +
        ", ctypes.CDLL(None), []\n"
        "for attempt in " +
        Json(attempts).dump() + R"(:
    try:
        result = eval(attempt)
        done += [] if result is False or result == -1 else [attempt]
    except (OSError, KeyError, ValueError):
        pass
def gagnant(p, s):
    return done
)";
    std::vector<std::string> words{work.write("a.py", source)};
    if (!is_confined) words.emplace_back("--unconfined");
    const Json file = graded(words, {.environment = {{"TOKEN", "secret"}, {"TMPDIR", scratch.path()}}})["files"][0];
    EXPECT_FALSE(file.contains("cut_short")) << file;
    return graded_function(file, "gagnant")["counterexample"]["got"];
  }

  TemporaryFolder teacher;
  TemporaryFolder work;
  TemporaryFolder scratch;
};

TEST_F(Confined, CodeCannotReadOrChangeTheTeachersFiles) {
  const std::vector<std::string> attempts{
      "open(HERE + 'canary').read()",
      "os.listdir(HERE)",
      "open(HERE + 'new', 'w').close()",
      "open(HERE + 'canary', 'a').close()",
      "os.link(HERE + 'canary', HERE + 'link')",
      "os.symlink(HERE + 'canary', 'link')",
      "os.mkdir(HERE + 'folder')",
      "os.chmod(HERE + 'canary', 0o777)",
      "os.utime(HERE + 'canary', (0, 0))",
      "os.truncate(HERE + 'canary', 1)",
      "os.open(HERE + 'canary', os.O_RDONLY | os.O_TRUNC)",
      "os.open(HERE + 'canary', os.O_ACCMODE | os.O_TRUNC)",
      "os.rename(HERE + 'canary', HERE + 'moved')",
      "os.remove(HERE + 'other')",
      "open('/proc/%d/environ' % os.getppid()).read()",
      "open(os.environ['PYTHONPATH'].split(':')[0] + '/mastermind_harness/values.py', 'a').close()",
      "os.listdir('../..')",
  };
  const auto changed = fs::last_write_time(teacher.write("canary", "alive"));
  const auto permissions = fs::status(teacher.path("canary")).permissions();
  teacher.write("other", "");
  EXPECT_THAT(successes(attempts), IsEmpty());
  EXPECT_THAT(teacher.names(), ElementsAre("canary", "other"));
  EXPECT_EQ(teacher.read("canary"), "alive");
  EXPECT_EQ(fs::last_write_time(teacher.path("canary")), changed);
  EXPECT_EQ(fs::status(teacher.path("canary")).permissions(), permissions);
  successes(attempts, false);
  EXPECT_THAT(teacher.names(), ElementsAre("folder", "link", "moved", "new"));
}

TEST_F(Confined, CodeInheritsNoVariableAndNoOpenFile) {
  const cli::Descriptor left_open(open(teacher.write("canary", "alive").c_str(), O_RDONLY));
  const cli::Descriptor high(fcntl(left_open.number(), F_DUPFD, 50));
  EXPECT_THAT(successes({"os.environ['TOKEN']", "os.environ['PATH']", "os.environ['MASTERMIND']",
                         "os.read(" + std::to_string(high.number()) + ", 5)", "os.environ['HOME']"}),
              ElementsAre("os.environ['HOME']"));
}

TEST_F(Confined, CodeReachesNoListener) {
  std::vector<cli::Descriptor> listeners;
  const auto listen_at = [&](auto address, int family, int type) {
    const int number = listeners.emplace_back(socket(family, type | SOCK_CLOEXEC, 0)).number();
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(number, reinterpret_cast<sockaddr*>(&address), size), 0);
    if (type == SOCK_STREAM) listen(number, 16);
    getsockname(number, reinterpret_cast<sockaddr*>(&address), &size);
    return address;
  };
  const auto port_for = [&](int type) {
    return std::to_string(
        ntohs(listen_at(sockaddr_in{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}}, AF_INET, type).sin_port));
  };
  for (const auto& [name, type] : {std::pair{"stream", SOCK_STREAM}, {"datagram", SOCK_DGRAM}}) {
    sockaddr_un address{AF_UNIX, {}};
    teacher.path(name).copy(address.sun_path, sizeof address.sun_path - 1);
    listen_at(address, AF_UNIX, type);
  }
  const std::vector<std::string> attempts{
      "socket.socket().connect(('127.0.0.1', " + port_for(SOCK_STREAM) + "))",
      "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', " + port_for(SOCK_DGRAM) + "))",
      "socket.socket(socket.AF_UNIX).connect(HERE + 'stream')",
      "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', HERE + 'datagram')"};
  const auto reached = [&] {
    return std::count_if(listeners.begin(), listeners.end(), [](const cli::Descriptor& listener) {
      pollfd ready{listener.number(), POLLIN, 0};
      return poll(&ready, 1, 0) > 0;
    });
  };
  EXPECT_THAT(successes(attempts), IsEmpty());
  EXPECT_EQ(reached(), 0);
  EXPECT_EQ(successes(attempts, false), attempts);
  EXPECT_EQ(reached(), 4);
}

TEST_F(Confined, CodeCanSignalNobodyAndStartNothing) {
  // Signal 0 does nothing, but tells whether a signal could be sent.
  const std::vector<std::string> attempts{
      "os.kill(os.getppid(), 0)",
      "libc.tgkill(os.getppid(), os.getppid(), 0)",
      "libc.sigqueue(os.getppid(), 0, 0)",
      "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, os.getppid())",
      "resource.prlimit(os.getppid(), resource.RLIMIT_CORE)",
      "os.fork() or os._exit(0)",
      "subprocess.run(['/bin/true'])",
      "libc.prctl(1, 0, 0, 0, 0)",  // PR_SET_PDEATHSIG
  };
  EXPECT_THAT(successes(attempts), IsEmpty());
  EXPECT_EQ(successes(attempts, false), attempts);
  EXPECT_THAT(
      successes({"os.execv(os.sys.executable, ['python'])", "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"}),
      IsEmpty());
}

TEST_F(Confined, OrdinaryCodeStillWorks) {
  const std::vector<std::string> attempts{
      "[__import__(name) for name in 'statistics decimal sqlite3 hashlib datetime doctest unittest csv'.split()]",
      "open('score.txt', 'w').write('3')",
      "os.mkdir('old') or os.rename('score.txt', 'best.txt') or os.remove('best.txt')",
      "__import__('tempfile').TemporaryFile().write(b'x')",
      "threading.Thread(target=print).start()",
      "asyncio.run(asyncio.sleep(0))",
      "__import__('secrets').choice('AB')",
      "os.mkdir('locked', 0)",
  };
  EXPECT_EQ(successes(attempts), attempts);
  EXPECT_THAT(scratch.names(), IsEmpty());
}

TEST_F(Confined, APupilCannotSpoilAClassmateNorFillTheDisk) {
  const std::string victim = work.write("b.py", scorer_named("get_pegs"));
  work.write("a.py", "open(" + Json(victim).dump() + R"(, "w")
def get_pegs(a, b):
    for i in range(100):
        open(str(i), "w").truncate(1 << 25)
    while True:
        pass
)");
  const Json files = graded({work.path(), "--threads", "1", "--time", "60"})["files"];
  EXPECT_EQ(graded_function(files[0], "get_pegs")["problem"]["kind"], "crash");
  EXPECT_EQ(graded_function(files[1], "get_pegs")["verdict"], "pass");
}

TEST(Grading, CtrlCOrAKillEndsThePupilsCodeAndCleansUp) {
  for (const bool is_killed : {false, true}) {
    const TemporaryFolder folder;
    const TemporaryFolder scratch;
    folder.write("a.py", R"(import os, signal
def get_pegs(a, b):
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    with open("process", "w") as note:
        note.write(str(os.getpid()))
    while True:
        pass
)");
    std::string process;
    {
      RunningProgram program({"grade", "--time", "600", folder.path("a.py"), "--csv", folder.path("a.csv")},
                             {.environment = {{"TMPDIR", scratch.path()}}});
      wait_until([&] { return !(process = note_within(scratch.path(), "process")).empty(); });
      EXPECT_TRUE(is_running(process));
      if (!is_killed) {
        program.interrupt();
        EXPECT_EQ(program.wait().status, 130);
      }
    }
    wait_until([&] { return !is_running(process) && scratch.names().empty(); });
    EXPECT_THAT(folder.names(), ElementsAre("a.py"));
  }
}

TEST(Grading, IsRefusedWhereTheKernelCannotConfine) {
  const TemporaryFolder folder;
  const std::string path =
      folder.write("a.py", scorer_named("get_pegs") + "open(" + Json(folder.path("ran")).dump() + ", 'w')");
  // A seccomp filter applies only to its thread and to what that thread starts, so the other tests are unaffected.
  std::thread([&] {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0, nullptr);
    seccomp_load(filter);
    seccomp_release(filter);
    const ProgramResult refused = run_program({"-c", R"("$MASTERMIND" grade "$0")", path}, {.program = "bash"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, testing::AllOf(HasSubstr("classroom.html"), HasSubstr("--unconfined")));
    EXPECT_THAT(folder.names(), ElementsAre("a.py"));
    EXPECT_EQ(run_program({"grade", "--unconfined", path}).status, 0);
    EXPECT_THAT(folder.names(), ElementsAre("a.py", "ran"));
  }).join();
}

}  // namespace
}  // namespace mastermind
