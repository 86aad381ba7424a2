#include "classroom/work/file_names.hpp"
#include "grade/grading.hpp"
#include "terminal/layout.hpp"

// Tests of what near misses earn, and of what must earn nothing. The pupils' code is model-written.

namespace mastermind {
namespace {

using testing::HasSubstr;
using testing::Not;

struct NearMiss {
  std::string source;
  int percent;
};

/// Grades the sources as one class, and checks what each earns for this function.
void expect_percents(const std::string& function, const std::string& start, const std::vector<NearMiss>& misses) {
  const TemporaryFolder folder;
  for (std::size_t i = 0; i < misses.size(); ++i) {
    folder.write("pupil-" + std::to_string(i) + ".py", start + misses[i].source + '\n');
  }
  const Json pupils = graded({folder.path()})["pupils"];
  ASSERT_EQ(pupils.size(), misses.size());
  for (std::size_t i = 0; i < misses.size(); ++i) {
    EXPECT_EQ(graded_function(pupils[i], function)["percent"], misses[i].percent) << misses[i].source;
  }
}

TEST(NearMisses, OfARandomCode) {
  expect_percents("code_aleatoire", "from random import *\nL = 'ABCDEFGH'\ndef code_aleatoire():\n    ",
                  {{"return choices(L, k=5)", 100},
                   {"return ''.join(choices(L[:7], k=5))", 50},
                   {"return sample(L, 5)", 50},
                   {"return choices(L, k=4)", 50},
                   {"return choices(L + 'I', k=5)", 50},
                   {"return ''.join(choices(L, k=5)).lower()", 50},
                   {"return ''.join(L[randint(0, 8)] for _ in range(5))", 50},
                   {"print(''.join(choices(L, k=5)))", 50},
                   {"return 'ABCDE'", 0},
                   {"return choice(L)", 0},
                   {"return choice(L) * 5", 0},
                   {"return randint(0, 99999)", 0},
                   {"return L[9]", 0},
                   {"pass", 0}});
  expect_percents("creer_combinaison_solution", "from random import *\ndef creer_combinaison_solution(l, n):\n    ",
                  {{"return choices(l, k=n)", 50}, {"return sample(l, 4)", 50}, {"return l[:n]", 0}, {"return l", 0}});
}

TEST(NearMisses, OfAScorer) {
  expect_percents("test_code", "def test_code(a, b):\n    ",
                  {{"return ''.join('2' if x == y else '0' for x, y in zip(a, b))", 30},
                   {"return [2 if x == y else int(y in a) for x, y in zip(a, b)]", 30},
                   {"return '22222' if a == b else '00000'", 0},
                   {"return '00000'", 0},
                   {"return '22222'", 0}});
  expect_percents("get_pegs", "def get_pegs(a, b):\n    red = sum(x == y for x, y in zip(a, b))\n    ",
                  {{"return red, 0", 30}, {"return red", 30}, {"return red, 4 - red", 30}, {"return 0, 0", 0}});
  expect_percents("nombre_couleurs_présentes", "def nombre_couleurs_présentes(p, s):\n    ",
                  {{"return sum(x != y and x in s for x, y in zip(p, s))", 30}, {"return 0", 0}, {"return 4", 0}});
}

TEST(NearMisses, OfAListOfCodes) {
  expect_percents("all_solutions", "from itertools import product\ndef all_solutions(size, colors):\n    ",
                  {{"return list(product(range(colors), repeat=size))", 50},
                   {"return list(product(range(1, colors + 1), repeat=size)) if size else []", 50},
                   {"return [[]]", 0}});
}

TEST(NearMisses, ASlipEarnsMostOfWhatTheMendedFunctionWould) {
  expect_percents(
      "gagnant", "def gagnant(p, s)",
      {{"\n    return p == s", 80},
       {":\n    if p == s  # won?\n        return True\n    else\n        return False", 80},
       {":\n    if p = s:\n        return True\n    return False", 80},
       {":\n    return p = s", 80},
       {":\n    return all(x == y for x, y in zip(p, s)", 80},
       {":\n    for i in range(len(p):\n        if p[i] =! s[i]:\n            return False\n    return True", 80},
       {":\n    return (p == s))", 80},
       {":\n    won = p == s\n     return won", 80},
       {":\n    print('C'est fini')\n    return p == s", 80},
       {":\n    print(\"Fini)\n    return p == s", 80},
       {":\n    Return p == s", 80},
       {":\n    return\u00A0p == s", 80},
       {"\n    print(p == s)", 40},
       {"\n    return False", 0},
       {"\n    pass", 0},
       {":\n    if the two lists are equal then it is won", 0}});
  expect_percents("creer_combinaison_solution", "def creer_combinaison_solution(l, n):\n    ",
                  {{"return random.sample(l, n)", 80}, {"return sample(l, n)", 80}, {"return draw(l, n)", 0}});
}

TEST(NearMisses, AMendedFunctionKeepsItsVerdictAndIsToldTheMend) {
  const TemporaryFolder folder;
  const std::string broken = "def gagnant(p, s)\n    return p == s\n";
  for (const auto& [name, source] :
       Entries{{"a.py", "x = 1 2 3\n" + broken}, {"b.ipynb", notebook_of({"%ls", broken})}}) {
    const std::string path = folder.write(name, source);
    const Json report = graded({path});
    const Json function = graded_function(report["files"][0], "gagnant");
    EXPECT_EQ(function["verdict"], "error");
    ASSERT_EQ(function["mends"].size(), 1) << name;
    EXPECT_EQ(function["mends"][0]["code"], "def gagnant(p, s):");
    EXPECT_EQ(function["mends"][0]["line"], function["problem"]["line"]);
    EXPECT_EQ(graded_function(report["pupils"][0], "gagnant")["credit"], "mended");
    EXPECT_THAT(run_program({"grade", path}).out, HasSubstr("def gagnant(p, s):\n      They then pass."));
    EXPECT_EQ(graded({path, "--credit", "mended=0"})["pupils"][0]["mark"], 0);
  }
}

TEST(ClassTable, FitsTheTerminalAndLeavesDetailsToAnOption) {
  const TemporaryFolder folder;
  folder.write("Léa " + std::string(60, 'x') + ".py", "def gagnant(p, s):\n    return p == s\n");
  folder.write("Noé.py", "def gagnant(p, s):\n    return True\n");
  const std::string weights = "premier_affichage=1 afficher_gagnant=1 choix_joueur=1 verifications=1 jouer=1";
  const std::string table = run_program({"grade", folder.path(), "--weight", weights}).out;
  EXPECT_THAT(table, testing::AllOf(testing::ContainsRegex("Noé +0\\* +- +- +- +0% +- +- +- +- +-\n"),
                                    HasSubstr("9\u00A0jouer"), Not(HasSubstr("expected"))));
  for (const std::string& line : classroom::split(table, '\n')) EXPECT_LE(cli::display_width(line), 80) << line;

  EXPECT_THAT(run_program({"grade", folder.path(), "--details", "noe"}).out,
              testing::AllOf(HasSubstr("expected"), Not(HasSubstr("x.py"))));
  EXPECT_THAT(run_program({"grade", folder.path(), "--details", "all"}).out,
              testing::AllOf(HasSubstr("expected"), HasSubstr("x.py")));
  for (const auto& [option, value] :
       {std::pair{"--details", "no"}, {"--credit", "full=50"}, {"--credit", "close=101"}, {"--name", "game=jeu"}}) {
    EXPECT_EQ(run_program({"grade", folder.path(), option, value}).status, 2) << value;
  }
}

}  // namespace
}  // namespace mastermind
