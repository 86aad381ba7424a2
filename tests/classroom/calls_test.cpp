#include "classroom/check/cases.hpp"
#include "cli/grade/confinement.hpp"
#include "cli/grade/python.hpp"
#include "grade/grading.hpp"

namespace mastermind::classroom {
namespace {

/// Checks a function `f(n)` with this body, which should return n for every n below 100.
FunctionResult checked_identity(const std::string& body) {
  const RunSettings settings{.python = cli::child_python({}, cli::kernel_can_confine()), .call_seconds = 0.5};
  Program program;
  program.main = "a.py";
  program.files[program.main] = "def f(n):\n" + body + "\n    return n\n";
  PythonSession session(settings, program);
  std::vector<TestCase> cases;
  for (int n = 0; n < 100; ++n) cases.push_back({{Value::integer(n)}, Value::integer(n)});
  return check_cases(session, "f", cases);
}

std::string printed_by_failure(const std::string& body) {
  const FunctionResult result = checked_identity(body);
  EXPECT_FALSE(result.passes());
  EXPECT_LE(result.transcript.size(), 1);
  return result.transcript.empty() ? "nothing" : result.transcript.front().printed;
}

TEST(FailingCall, KeepsOnlyWhatItPrintedItself) {
  EXPECT_EQ(printed_by_failure("    print('n =', n)\n    if n == 40: return 0"), "n = 40\n");
  EXPECT_EQ(printed_by_failure("    if n == 40: print('é', end=''); return 0"), "é");
  EXPECT_EQ(printed_by_failure("    if n == 40: return 0\n    print(n)"), "nothing");
}

TEST(FailingCall, KeepsWhatItPrintedBeforeAProblem) {
  EXPECT_EQ(printed_by_failure("    print(n)\n    1 / (n - 40)"), "40\n");
  EXPECT_EQ(printed_by_failure("    print(n)\n    while n == 40: pass"), "40\n");
  EXPECT_THAT(printed_by_failure("    while n == 40: print('x' * 500)"), testing::EndsWith("x…"));
}

TEST(FailingCall, ShowsTwentyLinesOfPlainText) {
  EXPECT_EQ(printed_by_failure("    print('\\n' * 19); return"), std::string(20, '\n'));
  EXPECT_EQ(printed_by_failure("    print('\\n' * 20); return"), std::string(20, '\n') + "…");
  EXPECT_EQ(printed_by_failure("    print('\\x1b[1;31mred\\x1b[0m\\t\\a\\r'); return"), "red \uFFFD\n");
}

TEST(FailingCall, IsNotSaidToPrintItsResultBecauseAnotherPrinted) {
  EXPECT_EQ(checked_identity("    if n == 40: return\n    print(n)").mistake, Mistake::no_return);
}

TEST(Batch, TellsApartResultsThatPythonFindsEqual) {
  const RunSettings settings{.python = cli::child_python({}, cli::kernel_can_confine())};
  Program program;
  program.main = "a.py";
  program.files[program.main] = R"(from fractions import Fraction
kept = []
def f(n):
    kept[:] = [n]
    return [0, 1, True, Fraction(1), (1, 1), (1, True), (1, Fraction(1)), kept, kept][n]
)";
  PythonSession session(settings, program);
  std::vector<TestCase> cases(6, {{Value::integer(0)}});  // these fill the first batches, so that the rest share one
  for (int n = 1; n < 9; ++n) cases.push_back({{Value::integer(n)}});
  std::string seen;
  session.first_failure("f", cases, [&](std::size_t index, const Value& got) {
    if (index >= 6) seen += python_text(got) + ';';
    return true;
  });
  EXPECT_EQ(seen, "1;True;Fraction(1, 1);(1, 1);(1, True);(1, Fraction(1, 1));[7];[8];");
}

}  // namespace
}  // namespace mastermind::classroom
