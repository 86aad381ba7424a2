#include "mastermind/text/read_board.hpp"

#include <gmock/gmock.h>

#include "support/boards.hpp"

namespace mastermind {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Reads a board, and returns its rows in canonical text or else the refusal.
std::string rows_in(const std::string& file, Preset preset = Preset::classic) {
  const Rules rules = make_rules(preset);
  std::string text;
  const std::string refused = refusal([&] {
    for (const Row& read : read_rows(rules, {file}, Language::english)) text += to_text(rules, read) + ' ';
  });
  return refused.empty() ? text : refused;
}

TEST(ReadRows, TakesEveryFormOfARow) {
  const Rules rules;
  for (const char* typed :
       {"1122=1,0",        "1122 1 0",       "1 1 2 2 : 1 0",    "1122 -> 1B0W",         "1. 1122 (1,0)",
        "1122;1;0",        "1122\t1\t0",     "1,1,2,2,1,0",      "1 1 2 2 1 0",          "[1, 2, 2, 2]=1 0 # no",
        "1122 → ●",        "1) 1 1 2 2 1 0", "Guess 1: 1122 10", "Essai 3 : 1122 1 0",   "| 1 | 1122 | 1 | 0 |",
        R"("1122","1,0")", "1122 1 rouge",   "&&éé=&à",          "\u00A01122\u00A01 0 ", "1122=1,0 (my first try)",
        "1122 - 1 - 0",    "1122=>1/0",      R"(="1122";1;0)",   "1 1122=1,0",           "| **1122** | 1 | 0 |"}) {
    const Row expected = row(rules, typed[0] == '[' ? "1222=1,0" : "1122=1,0");
    EXPECT_EQ(
        refusal([&] { EXPECT_EQ(read_rows(rules, {.rows = {typed}}, Language::english).at(0), expected) << typed; }),
        "")
        << typed;
    EXPECT_EQ(rows_in(typed), to_text(rules, expected) + ' ') << typed;
  }
}

TEST(ReadRows, TakesAGuessTypedWithoutShift) { EXPECT_EQ(rows_in("&é\"' &à\n (-'' : 0 2"), "1234=1,0 5644=0,2 "); }

TEST(ReadRows, TakesTheOtherPresets) {
  EXPECT_EQ(rows_in("caafg 02112\n2;C;A;A;F;G;0;2;1;1;2\nCAAFG ⬛🟩🟨🟨🟩", Preset::letters),
            "CAAFG=02112 CAAFG=02112 CAAFG=02112 ");
  EXPECT_EQ(rows_in("Rouge, vert, jaune, orange : 3 1\n2 r v j o 1 bien placée, 3 présentes\nrvjo 3 1", Preset::colors),
            "rouge vert jaune orange=3,1 rouge vert jaune orange=3,1 rouge vert jaune orange=3,1 ");
  EXPECT_EQ(rows_in("0123 1A2B", Preset::bulls), "0123=1,2 ");
}

TEST(ReadRows, LeavesImpossibleAnswersToTheCoach) {
  EXPECT_EQ(rows_in("1234=3,1\n1234 4 2"), "1234=3,1 1234=4,2 ");
  EXPECT_EQ(rows_in("rvjo 1 3", Preset::colors), "rouge vert jaune orange=1,3 ");
}

TEST(ReadRows, TakesFilesAsTheyAreSaved) {
  for (const char* file : {
           "1122=1,0\n1344=0,1\n",
           "\uFEFF1122 1 0\r\n\r\n1344 0 1",
           "1122 1 0\r1344 0 1\r",
           "#1 1122 1 0\n#2: 1 3 4 4 = 0 1 # at last\n#3 was never played\n#1111 0 0\n# 3 1111 0 0\n",
           "Guess #1: 1122 1 0\nEssai #2 1344=0,1\n",
           "#;guess;white;black\n#1;1122;0;1\n#2;1344;1;0\n",
           "# Sunday\n1122 1 0  # Knuth\n\n# 1111 0 0\n1344 0 1\n",
           "Partie du 12/03/2024\nEssai;Bien plac\xE9s;Mal plac\xE9s\n1122;1;0\n;;\n1344;0;1\n",
           "sep=,\nGame 3\nguess,feedback\n1122,\"1,0\"\nguess,feedback\n1344,\"0,1\"\n",
           "#\tguess\twhite\tblack\n1\t1122\t0\t1\n2\t1344\t1\t0\n",
           "guess  misplaced  well placed\n1122  0  1\n1344  1  0\n",
           "1;2;3;4;black;white\n1;1;2;2;1;0\n1;3;4;4;0;1\n",
           "Row,Peg 1,Peg 2,Peg 3,Peg 4,B,W\n1,1,1,2,2,1,0\n2,1,3,4,4,0,1\n",
           "date,white,Guess,black,notes\n2024-03-12,0,1122,1,\"so, 2 left\"\n,1,1344,0,\n",
           "Essai;P1;P2;P3;P4;Noirs;Blancs\n1;1;1;2;2;1;0\n2;1;3;4;4;0;1\n",
           "| Guess | Answer |\n|:---|---:|\n| 1122 | ● |\n| 1344 | ○ |\n",
       }) {
    EXPECT_EQ(rows_in(file), "1122=1,0 1344=0,1 ") << file;
  }
  std::string utf16 = "\xFF\xFE";
  for (const char character : std::string("1122\t1\t0\r\n")) utf16 += {character, '\0'};
  EXPECT_EQ(rows_in(utf16), "1122=1,0 ");
  EXPECT_EQ(rows_in("# nothing yet\n"), "");
}

TEST(ReadRows, ReadsBackWhatAGamePrints) {
  EXPECT_EQ(rows_in("Find the secret code: 4 pegs from 1–6. Colours may repeat.\n1296 codes are possible.\n"
                    "Guess 1: the computer plays 1122\n1. 1122=2,0 (2 well placed, 0 misplaced)\n"
                    "1. \x1B[1;38;5;16m1\x1B[0m122=1,0 (1 bien placé, 0 mal placé)\n256 codes are possible.\n1344 0 1"),
            "1122=1,0 1344=0,1 ");
  EXPECT_EQ(rows_in("╭────┬────╮\n│    │  ?   ?   ?   ?  │ │\n│  1 │  1   1   2   2  │ ● ○ · ·  1,1 │ 208 left\n"
                    "│    │  │ │\n│  2 │  1   3   4   4  │ ? │\n│  3 │  ·   ·   ·   ·  │  │\n╰────┴────╯\n"
                    " 1   2   3   4   5   6    ● well placed  ○ misplaced\n"),
            "1122=1,1 ");
  EXPECT_THAT(rows_in("↑ 3 more rows (/board)\n│  4 │ 1122 │ 1,1 │"), HasSubstr("hidden"));
}

TEST(ReadRows, NamesALineThatLooksLikeARow) {
  for (const char* line : {"1127 1 0",     "112 1 0",     "l122 1 0",           "abcd 1 0",
                           "7789 10",      "1122",        "1122 foo",           "1122=",
                           "1 1 2 : 1 0",  "1 1 2 1 0",   "1 2 3 4 5 = 1 0",    "1;234;1;0",
                           "1234;;4",      "1122 1 0 0",  "1122 -1 0",          "#REF!,1,0",
                           "not sure;1;0", "1122=N/A",    "1122 1 0 first try", "1. 11x2 (1,0)",
                           "1;11x2;1;0",   "#1 1127 1 0", "Guess #1: 112 1 0",  "Guess 1: 1128 1 0"}) {
    EXPECT_THAT(rows_in(std::string("Title\n") + line + "\n1344=0,1"), HasSubstr("Line 2, \"" + std::string(line)));
  }
  EXPECT_THAT(rows_in("rouje bleu vert blanc 3 1", Preset::colors), AllOf(HasSubstr("Line 1"), HasSubstr("red?")));
  EXPECT_THAT(rows_in("CAAFZ 02112", Preset::letters), AllOf(HasSubstr("Line 1"), HasSubstr("\"Z\"")));
  for (const char* line : {"1122,,0", "1122,4,", "1122,,4"}) {
    EXPECT_THAT(rows_in(std::string("guess,black,white\n") + line), AllOf(HasSubstr("Line 2"), HasSubstr("missing")));
  }
  EXPECT_THAT(rows_in("Dear diary\n"), HasSubstr("no row"));
}

TEST(ReadRows, RefusesWhatIsPastItsLimits) {
  std::string rows;
  for (std::size_t i = 0; i < max_rows; ++i) rows += "1122=1,0\n";
  EXPECT_EQ(read_rows({}, {rows}, Language::english).size(), max_rows);
  EXPECT_THAT(rows_in(rows + "1122=1,0"), HasSubstr("limit of 1000"));
  EXPECT_THAT(rows_in(std::string(max_row_file_lines + 1, '\n')), HasSubstr("limit of 10000"));
  EXPECT_THAT(rows_in(std::string(max_row_file_bytes + 1, ' ')), HasSubstr("limit of 1048576"));
  EXPECT_THAT(rows_in(std::string("PK\3\4\0\0\0abcdefgh", 15)), HasSubstr("CSV"));
}

}  // namespace
}  // namespace mastermind
