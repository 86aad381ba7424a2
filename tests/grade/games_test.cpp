#include <filesystem>
#include <map>
#include <sstream>

#include "grade/grading.hpp"

namespace mastermind {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string letters_functions = fixture_text("../games/letters.txt");

const std::string letters_game = R"(secret = code_aleatoire()
while (essai := input("> ")) != secret:
    print(test_code(secret, essai))
)";

const std::string colors_functions = fixture_text("../games/colors.txt");

/// The game's verdict, after those of the functions that are written and do not pass.
std::string game_outcome(const Json& file) {
  std::string outcome;
  for (const Json& function : file.at("functions")) {
    const std::string name = function.at("name");
    const bool is_game = name == "game" || name == "jouer";
    if (function.at("verdict") == "missing" || (function.at("verdict") == "pass" && !is_game)) continue;
    outcome += (outcome.empty() ? " " : "; ") + name + ' ' + string_field(function, "verdict");
    if (function.contains("mistake")) outcome += ' ' + string_field(function, "mistake");
    if (function.contains("problem")) outcome += ' ' + string_field(function["problem"], "kind");
  }
  return outcome;
}

/// Grades the programs of a fixture, each of which follows a line "=== NAME: OUTCOME".
void expect_games_as_announced(const std::string& fixture) {
  std::map<std::string, std::pair<std::string, std::string>> programs;  // the outcome and the code, by name
  std::string unused;
  std::string* code = &unused;
  std::istringstream lines(fixture_text("../games/" + fixture));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("=== ")) {
      auto& program = programs[line.substr(4, line.find(':') - 4)];
      program.first = line.substr(line.find(':') + 1);
      code = &program.second;
    } else if (line == "#letters" || line == "#colors") {
      *code += line == "#letters" ? letters_functions : colors_functions;
    } else {
      *code += line + '\n';
    }
  }
  const TemporaryFolder folder;
  std::vector<std::string> arguments;
  for (const auto& [name, program] : programs) arguments.push_back(folder.write(name, program.second));
  const Json files = graded(arguments).at("files");
  ASSERT_EQ(files.size(), programs.size());
  for (const Json& file : files) {
    const std::string name = std::filesystem::path(string_field(file, "path")).filename();
    EXPECT_EQ(game_outcome(file), programs.at(name).first) << name;
  }
}

Json game_in(const std::string& code, const std::string& name, std::vector<std::string> options = {}) {
  const TemporaryFolder folder;
  options.push_back(folder.write("pupil.py", code));
  return graded_function(graded(options).at("files").at(0), name);
}

TEST(Games, EachKindOfDialogueIsPlayedAndEachKindOfFaultIsFound) { expect_games_as_announced("kinds.txt"); }

TEST(Games, WholeProgramsAreJudgedAsTheirWriterLabelledThem) { expect_games_as_announced("pupils.txt"); }

TEST(Games, TheTranscriptHasOnlyTheGuessesThatTheFaultNeeds) {
  const Json stale = game_in(letters_functions + R"(secret = code_aleatoire()
first = essai = input("> ")
while essai != secret:
    print(test_code(secret, first))
    essai = input("> ")
)",
                             "game");
  EXPECT_EQ(stale.at("mistake"), "wrong-answer");
  EXPECT_EQ(stale.at("counterexample").at("args").size(), 2U);
  EXPECT_EQ(stale.at("transcript").size(), 3U);

  const Json anagram = game_in(letters_functions + R"(secret = code_aleatoire()
while "0" in (answer := test_code(secret, input("> "))):
    print(answer)
)",
                               "game");
  EXPECT_EQ(anagram.at("mistake"), "stops-early");
  EXPECT_EQ(anagram.at("counterexample").at("args").size(), 1U);
}

TEST(Games, AGameThatCannotBeJudgedLosesNothingAndGoesToTheTeacher) {
  const TemporaryFolder folder;
  const std::string odd = "secret = code_aleatoire()\nwhile input('Sésame ? ') != '<' + secret:\n    print('non')\n";
  const Json report = graded({folder.write("odd.py", letters_functions + odd)});
  EXPECT_THAT(marks_of(report), ElementsAre("odd 20?"));
  const Json game = graded_function(report.at("files").at(0), "game");
  EXPECT_EQ(game.at("verdict"), "unsure");
  EXPECT_THAT(game.at("transcript").dump(), HasSubstr("Sésame"));
}

TEST(Games, AGameMayBeSpreadOverFiles) {
  const Json report = graded_zip({{"a/outils.py", letters_functions},
                                  {"a/main.py", "from outils import *\n" + letters_game},
                                  {"b/jeu.py", letters_functions + letters_game},
                                  {"b/main.py", "import jeu\n"},
                                  {"c/tp.py", letters_functions}});
  const std::vector<std::string> marks = marks_of(report);
  EXPECT_THAT(marks, ElementsAre("a 20", "b 20", testing::Not("c 20")));
}

TEST(Games, TheTeacherIsToldOfAGameThatCannotStartAndOfOneWithNoFunctions) {
  const std::string alone = R"(import random
secret = random.choices("ABCDEFGH", k=5)
while (essai := list(input("> "))) != secret:
    reste = [s for s, e in zip(secret, essai) if s != e]
    print(*[2 if s == e else 0 if e not in reste else reste.remove(e) or 1 for s, e in zip(secret, essai)])
)";
  const Json report = graded_zip({{"a/outils.py", letters_functions}, {"a/jeu.py", letters_game}, {"b/tp.py", alone}});
  EXPECT_THAT(report["pupils"][0]["doubts"].dump(), HasSubstr("stops before it asks for a guess"));
  EXPECT_THAT(report["pupils"][1]["doubts"].dump(), HasSubstr("The game is right"));
}

TEST(Games, AGameOfAnotherExerciseIsNotJudgedByTheChosenRules) {
  const TemporaryFolder folder;
  const Json report = graded({"--rules", "letters", folder.write("tp.py", colors_functions + "jouer()\n")});
  EXPECT_EQ(game_outcome(report.at("files").at(0)), "");
}

TEST(Games, ANotebookIsPlayedPastItsFailingCells) {
  const TemporaryFolder folder;
  const std::string path = folder.write("tp.ipynb", notebook_of({letters_functions, "test_code(1)", letters_game}));
  EXPECT_EQ(graded_function(graded({path}).at("files").at(0), "game").at("verdict"), "pass");
}

TEST(Games, TheTeachersBoardAndNamesAreUsed) {
  std::string code = letters_functions + letters_game;
  code.replace(code.find("\"ABCDEFGH\", k=5"), 15, "\"PQRS\", k=3");
  EXPECT_EQ(game_in(code, "game", {"--rules", "letters", "--pegs", "3", "--palette", "P,Q,R,S"}).at("verdict"), "pass");
  EXPECT_EQ(
      game_in(letters_functions + "code_aleatoire = lambda: ''.join(random.choices('ABCDEFGH', k=4))\n" + letters_game,
              "game")
          .at("verdict"),
      "pass");  // the generator is blamed, and the game is played with a right one

  std::string renamed = colors_functions;
  renamed.replace(renamed.find("def jouer"), 9, "def partie");
  EXPECT_EQ(game_in(renamed, "jouer", {"--name", "jouer=partie"}).at("verdict"), "pass");
}

TEST(Games, TheClassicGameIsTheTeachersAndIsNotPlayed) {
  const Json report =
      graded_zip({{"a/state.py", right_scorer},
                  {"a/main.py", "from state import *\nwhile True:\n    print(get_pegs(input(), [1]))"}});
  EXPECT_THAT(marks_of(report), ElementsAre("a 20"));
  EXPECT_THAT(report.dump(), testing::Not(HasSubstr("\"game\"")));
}

}  // namespace
}  // namespace mastermind
