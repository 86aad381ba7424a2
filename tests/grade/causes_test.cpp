#include <regex>
#include <sstream>

#include "classroom/check/right_versions.hpp"
#include "grade/grading.hpp"

// Tests of the ways in which pupils' work goes wrong, and of how the report explains each. The pupils' code is
// model-written.

namespace mastermind {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Runs `grade` on one file.
class Graded {
 public:
  Graded(const std::string& name, const std::string& source, std::vector<std::string> options = {})
      : words_(std::move(options)) {
    words_.push_back(folder_.write(name, source));
    report = graded(words_);
  }

  [[nodiscard]] Json function(const std::string& name) const { return graded_function(report["files"][0], name); }
  [[nodiscard]] Json marked(const std::string& name) const { return graded_function(report["pupils"][0], name); }
  /// The terminal's report, with its lines joined.
  [[nodiscard]] std::string text(const char* language = "en") const {
    std::vector<std::string> words{"grade", "--lang", language};
    words.insert(words.end(), words_.begin(), words_.end());
    std::string joined;
    std::istringstream lines(run_program(words).out);
    for (std::string word; lines >> word;) joined += word + ' ';
    return joined;
  }

  Json report;

 private:
  TemporaryFolder folder_;
  std::vector<std::string> words_;
};

TEST(Causes, ANotebookIsReadCellByCell) {
  const Graded pupil("a.ipynb",
                     notebook_of({"def get_pegs(a, b):\n    return 0, 0", "!pip install x\n%matplotlib inline",
                                  "%%bash\nls -l | wc", "%%time\nn = (7\n     %4)\n" + scorer_named("get_pegs"),
                                  "get_pegs?\ndef all_solutions(size, colors):\n    return [][n]"}));
  EXPECT_EQ(pupil.function("get_pegs")["verdict"], "pass");
  EXPECT_FALSE(pupil.report["files"][0].contains("problem"));
  const Json problem = pupil.function("all_solutions")["problem"];
  EXPECT_EQ(problem["message"], "cell 5, line 3: IndexError: list index out of range");
  EXPECT_THAT(pupil.text("fr"), testing::AllOf(HasSubstr("return [][n]"), HasSubstr("Un indice dépasse la fin")));
}

TEST(Causes, ANotebookRunsAsInJupyter) {
  const std::string indented = "\n  " + std::regex_replace(right_scorer, std::regex("\n"), "\n  ");
  const std::string pasted = ">>> " + std::regex_replace(right_scorer, std::regex("\n"), "\n... ");
  const std::string caller = "def get_pegs(a, b):\n    return score(a, b)";
  const std::vector<std::vector<std::string>> notebooks{
      {"import random", "from __future__ import annotations\n" + right_scorer},
      {indented},
      {"ls", "cd /content", "print(_)", "from IPython.display import clear_output\nclear_output()", right_scorer},
      {pasted},
      {right_scorer, "%time r = get_pegs([1, 2], \\\n    [2, 1])", "!echo a \\\n  b c", "pip install x", "display(r)"},
      {right_scorer, "def get_pegs(candidate, solution):\n    # Write here.\n    pass"},
      {"%%file tools.py\n" + scorer_named("other"), "from tools import other as score", caller},
      {"async def one(): return 1\nn = await one()\nassert n == 1", right_scorer},
      {"import asyncio\nawait asyncio.sleep(1)", right_scorer},
  };
  for (const std::vector<std::string>& cells : notebooks) {
    EXPECT_THAT(marks_of(Graded("a.ipynb", notebook_of(cells)).report), ElementsAre("a 20")) << Json(cells);
  }
  const std::string odd = R"({"metadata": )" + std::string(50, '[') + "NaN" + std::string(50, ']') + ',';
  EXPECT_THAT(marks_of(Graded("a.ipynb", odd + notebook_of({right_scorer}).substr(1)).report), ElementsAre("a 20"));
  // A string that is left open in one cell does not continue in the next.
  EXPECT_THAT(marks_of(Graded("a.ipynb", notebook_of({"'''", right_scorer, "'''"})).report), ElementsAre("a 20?"));
}

TEST(Causes, AProgramThatDoesNotRunIsPointedOutAndNotPraised) {
  const TemporaryFolder reports;
  for (const char* rest : {"print('Gagné'", "x = misspelt()", "name = input()\nx = misspelt()",
                           "if __name__ == '__main__':\n    misspelt()", "from __future__ import annotations"}) {
    const Graded pupil("a.py", right_scorer + rest, {"--reports", reports.path()});
    EXPECT_THAT(marks_of(pupil.report), ElementsAre("a 20?")) << rest;
    EXPECT_THAT(reports.read("a.html"), testing::AllOf(HasSubstr("mend the error"), Not(HasSubstr("Well done"))))
        << rest;
    EXPECT_THAT(pupil.text(), testing::AllOf(HasSubstr("To check"), HasSubstr("0 with no fault"))) << rest;
  }
  for (const char* game : {"name = input()\nprint(name)\nexit()", "if __name__ == '__main__':\n    print(input())"}) {
    EXPECT_THAT(marks_of(Graded("a.py", right_scorer + game, {"--reports", reports.path()}).report),
                ElementsAre("a 20"));
    EXPECT_THAT(reports.read("a.html"), HasSubstr("Well done! The rest of the program, such as its game, was not"));
  }
}

TEST(Causes, AFunctionOutOfReachIsPointedOutWithTheReason) {
  for (const char* holder : {"class Board:", "def jeu():"}) {
    const Graded pupil("a.py", holder + std::regex_replace('\n' + right_scorer, std::regex("\n"), "\n    "), {});
    EXPECT_THAT(marks_of(pupil.report), ElementsAre("a 0?"));
    EXPECT_THAT(run_program({"grade", pupil.report["files"][0]["path"], "--marks", "-"}).out,
                HasSubstr("get_pegs: line 2 defines get_pegs inside a function or a class"));
  }
}

TEST(Causes, AHelpersNameDoesNotChooseTheExercise) {
  for (const char* helper : {"def code_aleatoire(): return [1, 2, 3, 4]\n", "def test_code(a, b): return a == b\n"}) {
    EXPECT_THAT(marks_of(Graded("a.py", helper + right_scorer).report), ElementsAre("a 20")) << helper;
  }
  EXPECT_THAT(marks_of(Graded("a.py", scorer_named("test_code"), {"--name", "get_pegs=test_code"}).report),
              ElementsAre("a 20"));
}

TEST(Causes, TheScaleAndWhatItLeavesOutGoWithTheMark) {
  const TemporaryFolder out;
  const Graded pupil("a.py", right_scorer, {"--marks", out.path("a.csv"), "--reports", out.path()});
  for (const std::string& text : {pupil.text(), out.read("a.csv"), out.read("a.html"), pupil.report["scale"].dump()}) {
    EXPECT_THAT(text, HasSubstr("20 for get_pegs. The mark leaves out all_solutions, filter_solutions and best_move."));
  }
}

TEST(Causes, APaletteChangesTheCodesOfClassic) {
  const std::string solver = R"(
import itertools
def get_pegs(a, b):
    assert all(color in COLORS for color in a + b)
    red = sum(x == y for x, y in zip(a, b))
    return red, sum(min(a.count(color), b.count(color)) for color in COLORS) - red
def all_solutions(size, colors):
    return [list(code) for code in itertools.product(COLORS[:colors], repeat=size)]
def filter_solutions(solutions, candidate, pegs):
    return [code for code in solutions if get_pegs(candidate, code) == pegs]
def best_move(solutions):
    return min(solutions, key=lambda code: COLORS.index(code[0]))
)";
  EXPECT_THAT(marks_of(Graded("a.py", "COLORS = 'WQS'" + solver, {"--palette", "W,Q,S"}).report), ElementsAre("a 20"));
  EXPECT_THAT(marks_of(Graded("a.py", "COLORS = 0, 1, 2" + solver, {"--palette", "0,1,2"}).report),
              ElementsAre("a 20"));
}

TEST(Causes, AFunctionGetsWhatTheMainProgramSetsUp) {
  const std::string start = "def init():\n    global N\n    N = 4\ndef gagnant(p, s):\n    return p[:N] == s[:N]\n";
  EXPECT_EQ(Graded("a.py", start + "if __name__ == '__main__':\n    init()").function("gagnant")["verdict"], "pass");
  const Graded deeper("a.py", start + "def play():\n    input()\n    init()\nplay()");
  EXPECT_THAT(deeper.report["pupils"][0]["doubts"].dump(), HasSubstr("gagnant may be right"));
}

TEST(Causes, ANoBreakSpaceIsNamed) {
  EXPECT_THAT(Graded("a.py", "def gagnant(p, s):\n    return\u00A0p == s\n").text(), HasSubstr("no-break space"));
}

TEST(Causes, ASyntaxErrorElsewhereIsShownAndCostsNothing) {
  const Graded pupil("a.py", scorer_named("get_pegs") + "def show()\n    print('end')\n");
  EXPECT_EQ(pupil.function("get_pegs")["verdict"], "pass");
  EXPECT_EQ(pupil.report["pupils"][0]["mark"], 20);
  EXPECT_THAT(pupil.text(),
              testing::AllOf(HasSubstr("line 4: syntax error"), HasSubstr("def show()"), Not(HasSubstr("newer"))));
}

TEST(Causes, NewerSyntaxIsNotHeldAgainstThePupil) {
  const Graded pupil("a.py", "def gagnant(p, s):\n    print(f\"{dict(a=1)[\"a\"]}\")\n    return p == s\n");
  const std::string version = pupil.report["python"];
  if (std::stoi(version.substr(2)) >= 12) {
    EXPECT_EQ(pupil.function("gagnant")["verdict"], "pass");
  } else {
    EXPECT_THAT(pupil.text(), HasSubstr("Python " + version + "; a newer one may accept this line"));
    EXPECT_THAT(pupil.report["pupils"][0]["doubts"].dump(), HasSubstr("gagnant may be right"));
  }
}

TEST(Causes, AMisspeltFunctionIsMissingButTried) {
  const Graded pupil("a.py", scorer_named("getpegs"));
  EXPECT_EQ(pupil.function("get_pegs")["verdict"], "missing");
  EXPECT_THAT(pupil.text(), HasSubstr("getpegs behaves like get_pegs: it would pass"));
  EXPECT_THAT(pupil.report["pupils"][0]["doubts"].dump(), HasSubstr("getpegs would pass"));
  EXPECT_THAT(Graded("a.py", "def getpegs(a, b):\n    return 4, 0\n").text(), Not(HasSubstr("would pass")));
}

TEST(Causes, ATeacherMayHaveChosenOtherNames) {
  EXPECT_THAT(Graded("a.py", scorer_named("évaluer")).text(), HasSubstr("évaluer behaves like get_pegs"));
  for (const char* name : {"évaluer", "get_pegs"}) {
    const Graded pupil("a.py", scorer_named(name), {"--name", "get_pegs=evaluer"});
    EXPECT_EQ(pupil.function("get_pegs")["verdict"], "pass");
    EXPECT_EQ(pupil.function("get_pegs")["defined_as"], name);
  }
}

TEST(Causes, ATeacherMayHaveChosenAnotherBoard) {
  const std::string draws = "import random\ndef code_aleatoire():\n    return ''.join(random.choices('ABCDEF', k=4))\n";
  const auto verdict = [&](std::vector<std::string> options) {
    return Graded("a.py", draws, std::move(options)).function("code_aleatoire")["verdict"];
  };
  EXPECT_EQ(verdict({"--pegs", "4"}), "fail");
  EXPECT_EQ(verdict({"--pegs", "4", "--colors", "6"}), "pass");
  EXPECT_EQ(verdict({"--pegs", "4", "--palette", "F,E,D,C,B,A"}), "pass");

  const std::string solver = scorer_named("get_pegs") + R"(
def filter_solutions(solutions, candidate, pegs):
    assert len(candidate) == 7 and max(candidate) <= 3
    return [code for code in solutions if get_pegs(candidate, code) == pegs]
def best_move(solutions):
    return solutions[0][:7]
)";
  const Graded pupil("a.py", solver, {"--pegs", "7", "--colors", "3"});
  for (const char* name : {"get_pegs", "filter_solutions", "best_move"})
    EXPECT_EQ(pupil.function(name)["verdict"], "pass") << name;
  EXPECT_FALSE(pupil.report.contains("yardsticks"));
  const Graded four("a.py", "def gagnant(p, s):\n    return p[:5] == s[:5]\n", {"--pegs", "6", "--colors", "8"});
  EXPECT_EQ(four.function("gagnant")["verdict"], "fail");
}

TEST(Causes, AValueFromTheKeyboardIsTracedToItsInput) {
  const Graded pupil("a.py",
                     "size = int(input())\nlast = size - 1\ndef gagnant(p, s):\n    return p[:last + 1] == s\n");
  EXPECT_THAT(pupil.text(), HasSubstr("last comes from an input() that was skipped"));
  EXPECT_TRUE(pupil.report["pupils"][0].contains("doubts"));
}

TEST(Causes, RightValuesFromChangedListsEarnMostOfTheMarks) {
  const std::string crossing_out = R"(def get_pegs(candidate, solution):
    red = sum(a == b for a, b in zip(candidate, solution))
    found = 0
    while candidate:
        color = candidate.pop()
        if color in solution:
            found += 1
            solution.remove(color)
    return red, found)";
  const Graded pupil("a.py", crossing_out + " - red\n");
  EXPECT_THAT(pupil.text(), testing::AllOf(HasSubstr("Every result is right, but the function changes a list"),
                                           Not(HasSubstr("expected"))));
  EXPECT_EQ(pupil.report["pupils"][0]["mark"], 16);
  EXPECT_EQ(Graded("a.py", crossing_out).report["pupils"][0]["mark"], 6);
}

TEST(Causes, AFunctionIsNotBlamedForItsHelper) {
  const Graded pupil("a.py", fixture_text("wrong/wrong_helper.py"));
  EXPECT_THAT(pupil.text(), HasSubstr("test_code (fails through replace_at_index)"));
  EXPECT_EQ(pupil.marked("test_code")["percent"], 80);
  const Graded filter("a.py", fixture_text("wrong/wrong_scorer.py"));
  EXPECT_EQ(filter.marked("filter_solutions")["credit"], "through-helper");

  const std::string winner = "def gagnant(p, s):\n    return nombre_couleurs_bien_placees(p, s) == len(s)\n";
  for (const char* body : {": return 0", " return 0", ": return s.pop()", ": input()", ":\n    while True: pass"}) {
    const Graded one("a.py", "def nombre_couleurs_bien_placees(p, s)" + (body + ('\n' + winner)), {"--time", "0.5"});
    EXPECT_EQ(one.marked("gagnant")["credit"], "through-helper") << body;
  }
  const std::string own_fault = "def gagnant(p, s):\n    return nombre_couleurs_bien_placees(p, s) > 2\n";
  EXPECT_EQ(Graded("a.py", own_fault + "def nombre_couleurs_bien_placees(p, s): return 0").marked("gagnant")["credit"],
            "none");

  const Graded spoilt("a.py", R"(def get_pegs(a, b):
    a.clear()
def filter_solutions(solutions, candidate, pegs):
    return [code for code in solutions if get_pegs(candidate, code) == pegs])");
  EXPECT_EQ(spoilt.marked("filter_solutions")["credit"], "through-helper");
}

TEST(Causes, NorForWhatAnotherFunctionLeftBehind) {
  const Graded pupil("a.py", R"(colors = ["bleu", "rouge", "vert", "blanc", "jaune", "orange"]
def creer_combinaison_solution(l, n):
    return [colors.pop() for _ in range(n)]
def nombre_couleurs_presentes(p, s):
    return sum(color in p and color in s for color in colors))");
  EXPECT_EQ(pupil.function("nombre_couleurs_présentes")["verdict"], "pass");
}

TEST(Causes, TheVersionsThatReplaceAHelperAreRight) {
  std::string source;
  for (const classroom::ExerciseFunction& function : classroom::exercise_functions) {
    const std::string right = classroom::right_version_of(function, make_rules(function.exercise, {}));
    if (!right.empty() && !function.is_played()) source += std::string(function.name) + " = " + right + '\n';
  }
  EXPECT_EQ(Graded("a.py", source).report["files"][0]["passed"], 9);
}

TEST(Causes, EachIsNamed) {
  const std::vector<std::pair<std::string, std::string>> causes{
      {R"(def get_pegs(candidate, solution):
    ours, theirs = [[code.count(c) for c in range(6)] for code in (candidate, solution)]
    red = sum(a == b for a, b in zip(candidate, solution) if ours[a])
    return red, sum(map(min, ours, theirs)) - red)",
       "Colours go from 1 to 6"},
      {"code = ['bleu'] * 4\ndef gagnant(proposition, solution):\n    return proposition == code",
       "The parameter solution is never read"},
      {"def test_code(a, b):\n    return [2 * (x == y) for x, y in zip(a, b)]",
       "The result is a list of integers, where a string is expected"},
      {"def gagnant(p, s):\n    if p == s:\n        print('!')\n        return True",
       "The return of line 4 is not reached for this call"},
      {R"(def get_pegs(a, b):
    red = sum(x == y for x, y in zip(a, b))
    return len([x for x in a if x in b]) - red, red)",
       "results swapped"},
  };
  for (const auto& [source, cause] : causes) EXPECT_THAT(Graded("a.py", source).text(), HasSubstr(cause));
  EXPECT_THAT(Graded("a.py", "def gagnant(p, s):\n    return [p, s].sort()").text(), Not(HasSubstr("is not reached")));
}

TEST(Causes, PartialCreditIsEarnedByACheckOfItsOwn) {
  const std::string start =
      "def get_pegs(a, b):\n    red = sum(x == y for x, y in zip(a, b))\n"
      "    white = sum(min(a.count(c), b.count(c)) for c in set(a)) - red\n    ";
  const std::vector<std::pair<std::string, std::string>> credits{
      {"return red, sum(x in b for x in a) - red", "without-repeats"},
      {"return white, red", "other-form"},
      {"print(red, 'rouges et', white, 'blancs')", "other-form"},
      {"return str(red), str(white)", "other-form"},
      {"if red < 4: return red, white", "nearly"},
      {"return red, 0", "one-part"},
      {"print(red)", "one-part"},
      {"return 4, 0", "none"},
  };
  for (const auto& [end, credit] : credits)
    EXPECT_EQ(Graded("a.py", start + end).marked("get_pegs")["credit"], credit) << end;
  EXPECT_EQ(Graded("a.py", "def gagnant(p, s):\n    return False").marked("gagnant")["credit"], "none");
}

TEST(Causes, APupilsOwnModuleComesFirstButHidesNoUsualOne) {
  const TemporaryFolder folder;
  folder.write("code.py", "def joined(*parts):\n    return ''.join(parts)\n");
  folder.write("token.py", "STEP = 1\n");
  folder.write("random.py", "raise SystemExit\n");
  const std::string path = folder.write("a.py", R"(import code, random, token
def replace_at_index(s, c, i):
    return code.joined(s[:i], random.choice([c]), s[i + token.STEP:])
)");
  EXPECT_EQ(graded_function(graded({path})["files"][0], "replace_at_index")["verdict"], "pass");
}

}  // namespace
}  // namespace mastermind
